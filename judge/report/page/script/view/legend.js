// A switch for each variable that lights anything, with how many places it holds.

import { byId, colourOf, grouped, html, symbol } from "./dom.js";

export class Legend {
  /**
   * @param {import("../lights/lights.js").Lamp[]} lamps
   * @param {() => void} onSwitch
   */
  constructor(lamps, onSwitch) {
    this.amounts = lamps.map((lamp) => {
      const box = /** @type {HTMLInputElement} */ (html("input", { type: "checkbox", name: lamp.name }));
      box.checked = lamp.isOn;
      box.addEventListener("change", () => {
        lamp.isOn = box.checked;
        onSwitch();
      });
      const element = html("span", { class: "amount" });
      const amount = lamp.role === "pointer" ? [] : [element];
      const classes = `switch ${colourOf(lamp.look)}`;
      byId("legend").append(html("label", { class: classes }, box, symbol(lamp.look), lamp.name, ...amount));
      return { lamp, element };
    });
    if (lamps.length === 0) {
      byId("legend").append(html("p", { class: "quiet" }, "No variable was seen to hold a part of the drawing."));
    }
  }

  /** @param {import("../lights/lights.js").Light[]} lights */
  show(lights) {
    for (const { lamp, element } of this.amounts) {
      const light = lights.find((own) => own.lamp === lamp);
      element.textContent = light ? grouped(light.held.size) + (light.isCut ? "+" : "") : "–";
      element.title = light?.isCut ? "The trace kept only the start of this value" : "";
    }
  }
}

// A switch for each variable that lights anything, with how many places it holds.

import { byId, colourOf, grouped, html, symbol } from "./dom.js";

export class Legend {
  /**
   * @param {import("../lights/lights.js").Lamp[]} lamps
   * @param {boolean} recurses
   * @param {() => void} onSwitch
   */
  constructor(lamps, recurses, onSwitch) {
    this.amounts = lamps.map((lamp) => {
      const box = /** @type {HTMLInputElement} */ (
        html("input", { type: "checkbox", name: lamp.name })
      );
      box.checked = lamp.isOn;
      box.addEventListener("change", () => {
        lamp.isOn = box.checked;
        onSwitch();
      });
      const element = html("span", { class: "amount" });
      const amount = lamp.role === "pointer" ? [] : [element];
      const classes = `switch ${colourOf(lamp.look)}`;
      byId("legend").append(
        html("label", { class: classes }, box, symbol(lamp.look), lamp.name, ...amount),
      );
      return { lamp, element };
    });
    const remark = (/** @type {string} */ text) =>
      byId("legend").append(html("p", { class: "quiet" }, text));
    if (lamps.length === 0) remark("No variable was seen to hold a part of the drawing.");
    if (recurses && lamps.some((lamp) => lamp.role === "pointer"))
      remark("A dashed ring is a call that is still open.");
  }

  /** @param {import("../lights/lights.js").Light[]} lights */
  show(lights) {
    for (const { lamp, element } of this.amounts) {
      const light = lights.find((own) => own.lamp === lamp);
      element.textContent = light ? grouped(light.held.size) + (light.isCut ? "+" : "") : "–";
    }
  }
}

// Joins the run, its lights and the panels.

import { readData } from "./data.js";
import { Lights } from "./lights/lights.js";
import { Run } from "./run/replay.js";
import { Source } from "./run/source.js";
import { Listing } from "./view/code.js";
import { byId, grouped, html, inputById } from "./view/dom.js";
import { Drawing } from "./view/drawing.js";
import { Legend } from "./view/legend.js";
import { Player } from "./view/player.js";
import { addNotice, noticeText, showSummary } from "./view/summary.js";
import { showStack, showVariables } from "./view/variables.js";

const data = readData();
showSummary(data);
const source = new Source(data.source, data.language);
const run = new Run(data.steps, data.texts, source);
const moving = new Set(
  [...run.integers, ...run.others].filter((own) => own.varies).map(({ name }) => name),
);
const drawing = new Drawing(data.scene);
const lights = findLights();
const legend = new Legend(lights.lamps, run.recurses, render);
const listing = new Listing(run, goToLine);
const player = new Player(run.frames.length, (from, way) => lights.nextChange(from, way), render);

inputById("path").addEventListener("change", render);
player.keys.a = () => byId("path").click();
if (data.parting) markParting(data.parting);
document.querySelector("footer")?.toggleAttribute("hidden", run.frames.length === 0);
player.go(0);

function findLights() {
  const { scene, twin } = data;
  const drawn = new Set(drawing.places.keys());
  if (!twin) return new Lights(run, scene, drawn);
  if (twin.steps.length < data.steps.length) {
    const reason = "nodes that have the same value cannot be told apart.";
    addNotice("The lights go out early.", `After step ${grouped(twin.steps.length)}, ${reason}`);
  }
  const { values } = twin;
  const relabelled = scene.kind === "list" ? { ...scene, cells: [values] } : { ...scene, values };
  return new Lights(new Run(twin.steps, data.texts, source), relabelled, drawn);
}

function render() {
  const frame = run.frames[player.step];
  const all = lights.at(player.step);
  const shining = all.filter(({ lamp }) => lamp.isOn);
  drawing.show(shining, inputById("path").checked);
  legend.show(all);
  if (!frame) return;
  byId("parting-here").hidden = player.step !== data.parting?.step;
  listing.show(run.stack(player.step));
  showVariables(frame, shining, moving);
  showStack(frame);
  if (!player.isPlaying) byId("announcement").textContent = inWords(frame);
}

/** @param {import("./run/replay.js").Frame} frame */
function inWords({ step, line, changes, variables }) {
  const changed = [...changes.keys()].map(
    (name) => `${name} is ${variables.get(name)?.text.slice(0, 80)}`,
  );
  const parting = step === data.parting?.step ? [data.parting.text] : [];
  return [`Line ${line}`, ...changed, ...parting].join(". ");
}

/** @param {number} line */
function goToLine(line) {
  const visits = run.frames.filter((frame) => frame.line === line);
  player.go((visits.find((frame) => frame.step > player.step) ?? visits[0]).step);
}

/** @param {{ step: number, text: string }} parting */
function markParting({ step, text }) {
  const jump = () => player.go(step);
  const link = html("button", { id: "parting-link" }, "Go there");
  addNotice(`◆ The runs part at step ${grouped(step + 1)}.`, text).append(" ", link);
  byId("parting-here").append(...noticeText("◆ The runs part here.", text));
  const mark = byId("parting-mark");
  mark.hidden = false;
  mark.style.setProperty("--share", String(step / Math.max(1, player.last)));
  [link, mark].forEach((button) => button.addEventListener("click", jump));
  player.keys.p = jump;
}

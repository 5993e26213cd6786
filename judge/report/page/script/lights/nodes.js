// The layers of variables that hold LeetCode's nodes, which a trace names by their values.

import { placeLayer } from "./words.js";

/**
 * @param {import("../run/replay.js").Run} run
 * @param {(value: string) => string | null} keyOfValue
 */
export function nodeLayers(run, keyOfValue) {
  const holdsNodes = (/** @type {{ text: string }} */ { text }) => /Node\(-?\d/.test(text);
  return run.others
    .filter((variable) => variable.history.some(holdsNodes))
    .map((own) =>
      placeLayer(own, (value) => (value.kind === "node" ? keyOfValue(value.text) : null)),
    );
}

/**
 * Finds a node's place by its value. Of two with one value, neither can be told from the other.
 * @param {string[]} values
 */
export function placeByValue(values) {
  /** @type {Map<string, string | null>} */
  const places = new Map();
  values.forEach((value, place) => places.set(value, places.has(value) ? null : String(place)));
  return (/** @type {string} */ value) => places.get(value) ?? null;
}

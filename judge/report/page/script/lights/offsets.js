// Directions, such as `(0, 1)`, which look just like cells near the corner.

import { namesDirections, namesSearch } from "./names.js";
import { whole } from "../run/source.js";

/** @typedef {import("../run/replay.js").Run} Run */
/** @typedef {import("../run/replay.js").Variable} Variable */

/**
 * By its name, or because it is a constant list of short moves, none of which stays put.
 * @param {Variable} variable
 */
export function isDirectionTable({ bare, varies, samples }) {
  if (namesDirections(bare)) return true;
  if (varies || namesSearch(bare)) return false;
  const moves = samples[0].value.items.map(({ items }) => items.map(({ text }) => text).join());
  return (
    moves.length > 1 && moves.every((move) => /^-?[012],-?[012]$/.test(move) && move !== "0,0")
  );
}

/**
 * Whether a loop takes it from a table of directions, be it named or written out.
 * @param {Run} run
 * @param {Variable} variable
 */
export function loopsOverOffsets(run, variable) {
  const { source } = run;
  return source.lines.some(
    (line, at) => source.loopsOver(at + 1, variable.bare) && hasOffsets(run, line),
  );
}

/**
 * @param {Run} run
 * @param {string} header A loop's.
 */
export function hasOffsets(run, header) {
  const [, ...rest] = header.split(/\b(?:in|of|range)\b|:(?!$)/);
  const over = rest.join(" ");
  const isWrittenOut = /^[\s=]*(zip|pairwise)?[[({]+-?[01],-?[01]\b/.test(over);
  const isNamed = /^[\s=&]*\w*(dir|delta|offset|moves)\w*(\.iter\(\))?[):{]*$/i.test(over);
  const isOver = (/** @type {Variable} */ { bare }) =>
    new RegExp(String.raw`^[\s=&]*${whole(bare)}`).test(over);
  return isWrittenOut || isNamed || run.others.some((own) => isOver(own) && isDirectionTable(own));
}

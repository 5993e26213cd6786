// Collections of numbers or of tuples of them. `(2, 0, 1)` could be a cell and a distance, or a
// distance and a cell, so each reading is tried against what the code puts in and takes out.

import { collectionLayer, holding, labelOf, valueLayer } from "./layer.js";
import {
  namesCount,
  namesDirections,
  namesFrontier,
  namesHeap,
  namesSearch,
  namesTable,
} from "./names.js";
import { isDirectionTable, loopsOverOffsets } from "./offsets.js";
import { whole } from "../run/source.js";
import { entriesOf, isInteger, isScalar, parse } from "../run/value.js";

/** @typedef {import("./layer.js").Layer} Layer */
/** @typedef {import("../run/replay.js").Run} Run */
/** @typedef {import("../run/replay.js").Variable} Variable */
/** @typedef {import("../run/value.js").Value} Value */

/** @typedef {{ field: string, number: number }} Part */

/**
 * One way to find a place among an entry's parts.
 * @typedef {object} Reading
 * @property {(parts: Part[]) => string | null} keyOf
 * @property {(parts: Part[]) => boolean} fits A search may queue a cell just off the grid.
 * @property {boolean} isNamed Whether the fields' own names say so.
 * @property {boolean} [needsProof] Whether it is too unusual to be assumed.
 */

/** @typedef {(parts: Part[]) => Reading[]} Readings */

/** The share of its entries that must be seen to be places, where its name says nothing. */
const LEAST_AGREEMENT = 0.6;
/** An entry is taken apart within this many steps of leaving its collection. */
const UNPACKING_STEPS = 3;

/**
 * The scalars in an entry, however they are nested. A string such as "2,3" has two.
 * @param {Value} entry
 * @returns {Part[]}
 */
export function partsOf(entry, field = "") {
  if (!isScalar(entry))
    return entry.items.flatMap((item, at) => partsOf(item, entry.keys[at]?.text));
  const joined = entry.kind === "string" && /^\(?(-?\d+)[,;:_|# -]+?(-?\d+)\)?$/.exec(entry.text);
  const texts = joined ? joined.slice(1) : [entry.text];
  return texts.map((text) => ({ field, number: isInteger(text) ? Number(text) : NaN }));
}

/**
 * The layers of the collections that hold places, and of the variables that hold one entry.
 * @param {Run} run
 * @param {Variable[]} variables
 * @param {Readings} readingsOf
 * @param {Layer[]} pointers The integers that are known to be places.
 */
export function entryLayers(run, variables, readingsOf, pointers) {
  const chosen = variables.flatMap((variable) => {
    const entries = variable.samples.flatMap(({ value }) => entriesOf(value));
    const reading = chooseReading(run, variable, entries, readingsOf, pointers);
    return reading
      ? [{ variable, reading, texts: new Set(entries.map((entry) => entry.text)) }]
      : [];
  });
  return variables.flatMap((variable) => {
    const values = variable.samples.map(({ value }) => value).filter((own) => own.kind !== "word");
    const isTakenFrom = (/** @type {typeof chosen[0]} */ { texts }) =>
      values.filter((value) => texts.has(value.text)).length > values.length * LEAST_AGREEMENT;
    const origin =
      !namesDirections(variable.bare) &&
      !loopsOverOffsets(run, variable) &&
      chosen.find(isTakenFrom);
    if (origin) return [entryPointer(variable, origin.reading)];
    const own = chosen.find((choice) => choice.variable === variable);
    return own ? [entriesLayer(variable, own.reading)] : [];
  });
}

/**
 * @param {Variable} variable
 * @param {Reading} reading
 */
export function entryPointer(variable, reading) {
  return valueLayer(variable, "pointer", (value) => holding([reading.keyOf(partsOf(value))]));
}

/**
 * @param {Variable} variable
 * @param {Reading} reading
 */
function entriesLayer(variable, reading) {
  return collectionLayer(variable, (value) => {
    /** @type {import("./layer.js").Held} */
    const held = new Map();
    entriesOf(value).forEach((entry, at) => {
      const key = reading.keyOf(partsOf(entry));
      if (key !== null) held.set(key, value.kind === "map" ? labelOf(value.items[at]) : "");
    });
    return held;
  });
}

/**
 * @param {Run} run
 * @param {Variable} variable
 * @param {Value[]} entries
 * @param {Readings} readingsOf
 * @param {Layer[]} pointers
 */
function chooseReading(run, variable, entries, readingsOf, pointers) {
  const name = variable.bare;
  const isMap = variable.is("map");
  const isSearch = namesSearch(name) || (isMap && namesTable(name));
  const isCounts = !isMap && !isSearch && namesCount(name);
  if (entries.length === 0 || isDirectionTable(variable) || isCounts || variable.is("record"))
    return null;

  const all = [...new Map(entries.map((entry) => [entry.text, entry])).values()].map((own) =>
    partsOf(own),
  );
  const shortest = all.reduce((best, parts) => (parts.length < best.length ? parts : best));
  const isEven = all.every((parts) => parts.length === shortest.length);
  if (!isEven && !isSearch) return null;
  // A mistaken search strays off the drawing, and is all the more worth seeing.
  const readings = readingsOf(shortest).flatMap((reading) => {
    if (all.every(reading.fits)) return [reading];
    return isSearch && all.some(reading.fits) ? [{ ...reading, needsProof: true }] : [];
  });
  const named = readings.find((reading) => reading.isNamed);
  if (named) return variable.varies || isSearch ? named : null;

  const moves = movesOf(run, variable, pointers);
  const scores = readings.map(
    ({ keyOf }) => moves.filter((move) => move.keys.has(keyOf(move.parts))).length,
  );
  const best = Math.max(0, ...scores);
  const likeliest = readings.filter(
    (own, at) => scores[at] === best && (best > 0 || !own.needsProof),
  );
  const proved = readings.filter(
    (_, at) => scores[at] > 0 && scores[at] >= moves.length * LEAST_AGREEMENT,
  );
  const isUsed = proved.length > 0 || isKeyedBy(run, variable, pointers, shortest.length);
  if (!isSearch && !isUsed) return null;
  // An entry with two places in it is an edge, unless it waits in a queue with its parent.
  const differ = (/** @type {Part[]} */ parts) =>
    new Set(proved.map(({ keyOf }) => keyOf(parts))).size > 1;
  if (!namesFrontier(name) && proved.every((own) => !own.needsProof) && all.some(differ))
    return null;
  // A heap's entries start with their priority.
  return (namesHeap(name) ? likeliest.at(-1) : likeliest[0]) ?? null;
}

/**
 * Whether some line reads like `for r, c in cells`, `cells = [(r, c) for ...]` or `cells[r, c]`.
 * @param {Run} run
 * @param {Variable} variable
 * @param {Layer[]} pointers
 * @param {number} width How many parts an entry has.
 */
function isKeyedBy({ source }, variable, pointers, width) {
  const [own, isMap] = [whole(variable.bare), variable.is("map")];
  return pointers.some(({ variables }) => {
    const place = String.raw`[[(]?${variables.map(({ bare }) => whole(bare)).join(",")}[\])]?`;
    const loop = String.raw`\bfor\b[^,\n]*?${place} ?(in|of|:) ?&?${own}(?![[(.])`;
    const made = String.raw`${own}=\w*[[({]+${place} ?for\b`;
    const looksUp = isMap ? String.raw`|${own}\[${place}\]` : "";
    return variables.length === width && new RegExp(`${loop}|${made}${looksUp}`).test(source.text);
  });
}

/**
 * Each entry that went in or came out alone while the code had places in hand, with those places.
 * @param {Run} run
 * @param {Variable} variable
 * @param {Layer[]} pointers
 */
function movesOf(run, variable, pointers) {
  return variable.samples.flatMap(({ step, value }) => {
    const frame = run.frames[step];
    const before = frame.changes.get(variable.name);
    if (before === undefined || value.isCut) return [];
    const [old, now] = [entriesOf(parse(before)), entriesOf(value)];
    const moved = old.length > now.length ? surplus(old, now) : surplus(now, old);
    if (moved.length !== 1) return [];

    const isTaken = old.length > now.length;
    const nearby = run.frames.slice(
      Math.max(0, step - UNPACKING_STEPS),
      step + UNPACKING_STEPS + 1,
    );
    const line = run.source.line(frame.line);
    /** @type {Set<string | null>} */
    const keys = new Set();
    for (const { variables, read } of pointers) {
      const isOnLine = variables.every(({ bare }) => new RegExp(whole(bare)).test(line));
      const setsIt = (/** @type {typeof frame} */ near) =>
        near.call === frame.call && variables.some((own) => run.sets(near.line, own));
      const inHand = isOnLine ? [frame] : isTaken ? nearby.filter(setsIt) : [];
      inHand.forEach((near) => read(near).forEach((_, key) => keys.add(key)));
    }
    return keys.size > 0 ? [{ parts: partsOf(moved[0]), keys }] : [];
  });
}

/**
 * @param {Value[]} entries
 * @param {Value[]} others
 */
function surplus(entries, others) {
  const unmatched = others.map((other) => other.text);
  return entries.filter((entry) => {
    const at = unmatched.indexOf(entry.text);
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}

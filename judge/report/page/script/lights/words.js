// The layers of a graph whose vertices are strings: words, names, a lock's codes, or boards.

import { collectionLayer, holding, integerLayer, labelOf, valueLayer } from "./layer.js";
import { namesFrontier, namesLetter, namesSearch } from "./names.js";
import { whole } from "../run/source.js";
import { entriesOf, isScalar, isSequence } from "../run/value.js";

/** @typedef {import("../run/replay.js").Run} Run */
/** @typedef {import("../run/replay.js").Variable} Variable */
/** @typedef {import("../run/value.js").Value} Value */
/** @typedef {(value: Value) => string | null} KeyOf */

/**
 * @param {Run} run
 * @param {string} kind
 * @param {Set<string>} drawn
 */
export function wordLayers(run, kind, drawn) {
  const [start = ""] = drawn;
  const isState = (/** @type {string} */ text) => {
    if (kind === "codes") return /^\d{4}$/.test(text);
    if (kind === "boards")
      return text.length === start.length && [...start].every((tile) => text.includes(tile));
    return drawn.has(text);
  };
  /** @type {KeyOf} */
  const keyOf = (value) => {
    const text = spell(value, kind, start.length);
    return text !== null && isState(text) ? text : null;
  };
  // Where a word has one letter, a loop over the alphabet would light them all.
  const mayBeLetter = (/** @type {Variable} */ { bare }) =>
    kind === "words" && start.length === 1 && namesLetter(bare);
  const layers = run.others.filter((own) => !mayBeLetter(own)).map((own) => placeLayer(own, keyOf));
  return kind === "codes" ? [...layers, ...numberedCodes(run)] : layers;
}

/**
 * The layer of a variable whose places can be told by their values alone.
 * @param {Variable} variable
 * @param {KeyOf} keyOf
 * @returns {import("./layer.js").Layer}
 */
export function placeLayer(variable, keyOf) {
  const values = variable.samples.map(({ value }) => value);
  const isQueue = namesFrontier(variable.bare);
  const isEntry = (/** @type {Value} */ value) =>
    isScalar(value) || keyOf(value) !== null || value.kind === "record" || value.kind === "tuple";
  const isSpelling = (/** @type {Value} */ value) =>
    isSequence(value) && value.items.length > 0 && value.items.every(isOneLetter);
  const holdsOne = (/** @type {Value} */ value) =>
    (isEntry(value) && placesIn(value, keyOf, false).length <= 1) ||
    (isSpelling(value) && !value.items.some((item) => keyOf(item) !== null));
  if (values.every(holdsOne)) {
    return valueLayer(variable, "pointer", (value) => holding(placesIn(value, keyOf, false)));
  }
  return collectionLayer(variable, (value) => {
    if (value.kind !== "map") {
      return holding(entriesOf(value).flatMap((entry) => placesIn(entry, keyOf, isQueue)));
    }
    const labelled = value.keys.map((key, at) => ({
      key: keyOf(key),
      label: labelOf(value.items[at]),
    }));
    return new Map(labelled.flatMap(({ key, label }) => (key === null ? [] : [[key, label]])));
  });
}

/**
 * An entry such as `("hot", 2, ["hit", "hot"])` stands for the word that it names outright. In a
 * queue, a path stands for the word that it has reached.
 * @param {Value} entry
 * @param {KeyOf} keyOf
 * @param {boolean} isQueued
 * @returns {string[]}
 */
function placesIn(entry, keyOf, isQueued) {
  const own = keyOf(entry);
  if (own !== null) return [own];
  if (entry.isCut) return [];
  const named = entry.items.flatMap((item) => keyOf(item) ?? []);
  if (named.length === 0) return entry.items.flatMap((item) => placesIn(item, keyOf, isQueued));
  if (!isQueued) return named;
  return entry.kind === "list" && named.length === entry.items.length
    ? named.slice(-1)
    : named.slice(0, 1);
}

/** @param {Value} value */
const isOneLetter = (value) => isScalar(value) && (value.text.length === 1 || isLetterCode(value));

/** @param {Value} value */
const isLetterCode = ({ kind, text }) =>
  kind === "number" && Number(text) >= 48 && Number(text) <= 122;

/**
 * A string, or the letters, bytes or digits that make one up.
 * @param {Value} value
 * @param {string} kind
 * @param {number} length
 */
function spell(value, kind, length) {
  if (value.kind === "string")
    return kind === "boards" ? value.text.replace(/\D/g, "") : value.text;
  if (kind === "names" || !isSequence(value) || value.isCut) return null;
  const isRows = kind === "boards" && value.items.every(isSequence);
  const letters = isRows ? value.items.flatMap((row) => row.items) : value.items;
  // A list of one string is a list of one word.
  const isWordList = length === 1 && letters[0]?.kind === "string";
  if (letters.length !== length || isWordList || !letters.every(isOneLetter)) return null;
  return letters
    .map((own) => (isLetterCode(own) ? String.fromCharCode(Number(own.text)) : own.text))
    .join("");
}

/**
 * A lock's codes, kept as the numbers 0 to 9999 in a queue or a visited set.
 * @param {Run} run
 */
function numberedCodes(run) {
  const codeOf = (/** @type {string} */ text) =>
    /^\d{1,4}$/.test(text) ? text.padStart(4, "0") : null;
  const holders = run.others.filter(({ bare, samples }) => {
    const entries = samples.flatMap(({ value }) => (value.isCut ? [] : entriesOf(value)));
    const areNumbers = entries.every((entry) => entry.kind === "number");
    return namesSearch(bare) && areNumbers && entries.some((entry) => Number(entry.text) > 122);
  });
  const pointers = run.integers.flatMap((variable) => {
    const own = whole(variable.bare);
    const uses = holders.map(
      ({ bare }) =>
        String.raw`${whole(bare)}\.\w+\(${own}\)|${own}=${whole(bare)}\.(pop|poll|front|shift)`,
    );
    const isCode = (/** @type {string} */ code) => uses.some((use) => new RegExp(use).test(code));
    return integerLayer(run, [variable], isCode, ([number]) => codeOf(String(number)));
  });
  const read = (/** @type {Value} */ value) =>
    holding(entriesOf(value).map(({ text }) => codeOf(text)));
  return [...holders.map((variable) => collectionLayer(variable, read)), ...pointers];
}

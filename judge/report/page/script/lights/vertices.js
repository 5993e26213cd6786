// The layers of a graph whose vertices are numbers, as its counters and distances are too.

import { singleReadings } from "./cells.js";
import { entryLayers } from "./entries.js";
import { holding, integerLayer, valueLayer } from "./layer.js";
import { namesCount, namesFrontier, namesSearch, namesSequence, namesTable, namesVertex, namesVisited } from "./names.js";
import { tableLayer } from "./tables.js";
import { whole } from "../run/source.js";
import { isScalar, isSequence } from "../run/value.js";

/** @typedef {import("../data.js").Graph} Graph */
/** @typedef {import("./layer.js").Layer} Layer */
/** @typedef {import("../run/replay.js").Run} Run */
/** @typedef {import("../run/replay.js").Variable} Variable */
/** @typedef {import("../run/value.js").Value} Value */

/**
 * An array with an item for each vertex, and the vertex that its index 0 stands for.
 * @typedef {{ variable: Variable, start: number, length: number, isFlat: boolean }} Indexed
 */

/**
 * @param {Run} run
 * @param {Graph} graph
 */
export function graphLayers(run, graph) {
  const keyOf = (/** @type {number} */ label) =>
    label >= graph.first && label < graph.first + graph.count ? String(label) : null;
  const rows = run.others.filter((variable) => isRowOfInput(variable, graph));
  const indexed = run.others.flatMap((own) => (rows.includes(own) ? [] : asIndexed(run, own, graph)));

  // Code that counts from 0 where the input counts from 1 is one off in its queue as well.
  const isShifted = indexed.some(({ variable, start }) => {
    const subscript = new RegExp(String.raw`${whole(variable.bare)}\[\w+\]`);
    return start !== 0 && subscript.test(run.source.text);
  });
  const ownKey = (/** @type {number} */ number) => keyOf(number + (isShifted ? graph.first : 0));
  const pointers = run.integers.map((variable) => {
    const own = whole(variable.bare);
    const isLabel = variable.history[0].step === 0 || new RegExp(`${own}-1\\b`).test(run.source.text);
    const mayBeLowered = isShifted && new RegExp(`${own}(--|-=1)|--${own}|=.*${own}-1`).test(run.source.text);
    const isVertex = mayBeLowered ? () => false : vertexTest(run, variable, indexed, graph);
    return integerLayer(run, [variable], isVertex, ([number]) => (isLabel ? keyOf : ownKey)(number));
  });

  const isTaken = (/** @type {Variable} */ own) =>
    indexed.some(({ variable }) => variable === own) || isGiven(own) || isFixedBuffer(run, own);
  const readingsOf = (/** @type {import("./entries.js").Part[]} */ parts) =>
    singleReadings(parts, ownKey, (field) => namesVertex(field) && parts.filter((own) => namesVertex(own.field)).length === 1);
  const entries = entryLayers(run, run.others.filter((own) => !isTaken(own)), readingsOf, pointers);
  const loose = rows.filter((own) => entries.every(({ variables }) => variables[0] !== own));
  return [
    ...indexed.filter(({ isFlat }) => isFlat).map((array) => arrayLayer(array, keyOf)),
    ...entries,
    ...pointers,
    ...(graph.notation === "edges" ? loose.map((variable) => edgeLayer(variable, keyOf)) : []),
  ];
}

/** @param {Variable} variable */
const isGiven = (variable) => variable.history[0].step === 0 && !variable.varies;

/**
 * Whether it is an array that is filled from the front, in which a 0 may be no vertex yet.
 * @param {Run} run
 * @param {Variable} variable
 */
function isFixedBuffer(run, variable) {
  const isWritten = new RegExp(String.raw`${whole(variable.bare)}\[[^\]]+\]=(?!=)`).test(run.source.text);
  return isWritten && variable.samples.every(({ value }) => value.kind === "list");
}

/**
 * @param {Variable} variable
 * @param {Graph} graph
 */
function isRowOfInput(variable, graph) {
  const rows = new Set(graph.rows.map(String));
  const isRow = (/** @type {Value} */ value) =>
    isSequence(value) && rows.has(String(value.items.map((item) => item.text)));
  const name = variable.bare;
  return !namesSearch(name) && !namesTable(name) && variable.samples.every(({ value }) => isRow(value));
}

/**
 * @param {Variable} variable
 * @param {(label: number) => string | null} keyOf
 */
function edgeLayer(variable, keyOf) {
  return valueLayer(variable, "pointer", ({ items }) =>
    holding(items.slice(0, 2).map((end) => keyOf(Number(end.text)))),
  );
}

/**
 * @param {Run} run
 * @param {Variable} variable
 * @param {Graph} graph
 * @returns {Indexed[]}
 */
function asIndexed(run, variable, graph) {
  const name = variable.bare;
  const lists = variable.samples.map(({ value }) => value).filter(isSequence);
  const isSubscripted = new RegExp(String.raw`${whole(name)}\[[A-Za-z][^+\]]*\]`).test(run.source.text);
  const isEdgeList = graph.notation === "edges" && isGiven(variable);
  const isQueue = (namesFrontier(name) && !/level/i.test(name)) || namesSequence(name);
  const isMarks = namesVisited(name) || namesTable(name) || /^(on|in)_?[A-Za-z]/.test(name);
  if (lists.length === 0 || !isSubscripted || isEdgeList || (isQueue && !isMarks)) return [];

  const lengths = lists.map((list) => list.items.length);
  const length = Math.max(...lengths);
  const shrinks = lengths.some((own, at) => own < lengths[at - 1] && own > 0);
  const isCut = lists.some((list) => list.isCut);
  const isExact = [graph.count, graph.count + 1].includes(length) && !isCut;
  if (!isCut && (shrinks || !(isExact || (length > graph.count && isMarks)))) return [];
  // Where the end was cut off, only a start from 0 can be told.
  if (isCut && graph.first !== 0 && length <= graph.count) return [];
  const start = length === graph.count ? graph.first : 0;
  return [{ variable, start, length, isFlat: lists.every((list) => list.items.every(isScalar)) }];
}

/**
 * @param {Indexed} array
 * @param {(label: number) => string | null} keyOf
 * @returns {Layer}
 */
function arrayLayer({ variable, start, length }, keyOf) {
  const layer = tableLayer(variable, ({ items, isCut }) => {
    const own = [...items.entries()].filter(([index]) => keyOf(index + start) !== null);
    return isCut || items.length === length ? new Map(own.map(([at, item]) => [String(at), item])) : null;
  });
  return {
    ...layer,
    read: (frame) => new Map([...layer.read(frame)].map(([at, label]) => [String(Number(at) + start), label])),
  };
}

/**
 * Tells whether some code uses an integer as a vertex.
 * @param {Run} run
 * @param {Variable} variable
 * @param {Indexed[]} indexed
 * @param {Graph} graph
 * @returns {(code: string) => boolean}
 */
function vertexTest(run, variable, indexed, graph) {
  if (namesCount(variable.bare)) return () => false;
  const own = whole(variable.bare);
  const uses = indexed.map(({ variable: array, start }) => {
    const subscript = String.raw`\[${own}${start === 0 ? "" : "(-1)?"}\]`;
    const row = graph.notation === "matrix" && isGiven(array) ? String.raw`(\[\w+\])?` : "";
    return whole(array.bare) + row + subscript;
  });
  for (const { bare, samples } of run.others) {
    const other = whole(bare);
    const isMap = samples.some(({ value }) => value.kind === "map");
    if (isMap && (namesTable(bare) || namesVisited(bare) || /graph|adj/i.test(bare))) {
      uses.push(String.raw`${other}\[${own}\]`);
    }
    if (namesSearch(bare) && samples.every(({ value }) => value.items.every(isScalar))) {
      uses.push(String.raw`${other}\.(add|insert|append|push\w*|offer\w*|contains|has|count)\(${own}\)`);
      uses.push(String.raw`${own} (not )?in ${other}`, String.raw`(?<!,)${own}:?=${other}\.(pop|poll|front|top|shift)`);
    }
  }
  const numbers = variable.history.map(({ text }) => Number(text));
  const isInRange = numbers.every((number) => number >= -1 && number < graph.first + graph.count);
  // `v` is also a value, and `V` is how many vertices there are.
  const isNamed = isInRange && namesVertex(variable.bare) && variable.bare !== "V";
  const isPlain = variable.bare.length > 1 || run.integers.some(({ bare }) => bare === "u");
  if (isInRange) uses.push(String.raw`\b(find|union|unite)\w*\((\w+,)*${own}[,)]`);
  const used = new RegExp(uses.join("|") || "(?!)");
  return (code) => (isNamed && isPlain) || used.test(code);
}

// Spells a value for a trace, without running any of the learner's code.
"use strict";

const { isProxy, isTypedArray } = require("node:util").types;
const { Queue } = require("./queue.cjs");
const { PriorityQueue } = require("./queues.cjs");

/** A record inside this many others is not opened, since it may lead round a cycle. */
const DEEPEST_RECORD = 2;
const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const NODE_FIELDS = ["left", "next", "neighbors"];

/**
 * Null for a function or an iterator, which hold nothing to show.
 * @param {unknown} value
 * @param {number} longest
 */
function spell(value, longest) {
  if (typeof value === "function" || isProxy(value)) return null;
  if (Object.prototype.isPrototypeOf.call(ITERATOR, Object(value))) return null;
  let text = "";
  for (const piece of pieces(value, 0)) {
    text += piece;
    if (text.length > longest) return `${text.slice(0, longest)}…`;
  }
  return text;
}

/**
 * @param {any} value
 * @param {number} depth of records
 * @returns {Generator<string>}
 */
function* pieces(value, depth) {
  const inner = (/** @type {unknown} */ item) => pieces(item, depth);
  if (typeof value === "string") yield JSON.stringify(value);
  else if (typeof value === "function" || isProxy(value)) yield "function";
  else if (typeof value !== "object" || value === null) yield String(value);
  else if (Array.isArray(value) || isTypedArray(value)) yield* listed("[]", value, inner);
  else if (value instanceof Set) yield* listed("{}", Set.prototype.values.call(value), inner);
  else if (value instanceof Queue) yield* listed("[]", value.toArray(), inner);
  else if (value instanceof PriorityQueue) yield* listed("[]", PriorityQueue.heapOf(value), inner);
  else if (value instanceof Map) yield* pairs(Map.prototype.entries.call(value), inner, inner);
  else yield* record(value, depth);
}

/**
 * @template Item
 * @param {string} brackets
 * @param {Iterable<Item>} items
 * @param {(item: Item) => Iterable<string>} piecesOf
 */
function* listed(brackets, items, piecesOf) {
  yield brackets[0];
  let separator = "";
  for (const item of items) {
    yield separator;
    yield* piecesOf(item);
    separator = ", ";
  }
  yield brackets[1];
}

/**
 * @param {Iterable<[any, unknown]>} entries
 * @param {(key: any) => Iterable<string>} ofKey
 * @param {(value: unknown) => Iterable<string>} ofValue
 */
function pairs(entries, ofKey, ofValue) {
  return listed("{}", entries, function* ([key, value]) {
    yield* ofKey(key);
    yield ": ";
    yield* ofValue(value);
  });
}

/**
 * A plain object is as often a map as a record, so it has no name.
 * @param {object} value
 * @param {number} depth
 */
function* record(value, depth) {
  const name = Object.getPrototypeOf(value)?.constructor?.name ?? "";
  if (name !== "Object") yield name;
  const val = Object.getOwnPropertyDescriptor(value, "val");
  if (val && NODE_FIELDS.some((field) => Object.hasOwn(value, field))) {
    yield* listed("()", [val.value], (label) => pieces(label, DEEPEST_RECORD));
  } else if (depth === DEEPEST_RECORD) {
    yield "{...}";
  } else {
    const ofKey = (/** @type {string} */ key) => [/^[\w$]+$/.test(key) ? key : JSON.stringify(key)];
    yield* pairs(fieldsOf(value), ofKey, (field) => pieces(field, depth + 1));
  }
}

/**
 * Those that hold data, and not getters or methods.
 * @param {object} value
 * @returns {Generator<[string, unknown]>}
 */
function* fieldsOf(value) {
  for (const key of Object.keys(value)) {
    const field = Object.getOwnPropertyDescriptor(value, key);
    if (field && "value" in field && typeof field.value !== "function") yield [key, field.value];
  }
}

module.exports = { spell };

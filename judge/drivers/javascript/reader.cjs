// Turns the judge's bytes into arguments. A type is its layers, such as ["list", "string"].
"use strict";

const { CannotJudge } = require("./failures.cjs");
const nodes = require("./nodes.cjs");

const [NULL, TRUE, FALSE, INTEGER, DOUBLE, TEXT, LIST] = Buffer.from("ntfidsl");
const FIRST_NON_ASCII = 0x80;

class Reader {
  /**
   * @param {Buffer} bytes
   * @param {Record<string, nodes.MakeNode>} makers
   */
  constructor(bytes, makers) {
    this.bytes = bytes;
    this.makers = makers;
    this.offset = 0;
    /** @type {nodes.Linked[]} */
    this.graphNodes = [];
  }

  /**
   * @param {string[]} type
   * @returns {any}
   */
  read(type, layer = 0) {
    const name = type[layer];
    switch (name) {
      case "int":
      case "long":
        return this.integer();
      case "bigint":
        return BigInt(this.integer());
      case "double":
        return this.double();
      case "bool":
        return this.takes(TRUE) || !this.expect(FALSE, name);
      case "char":
      case "string":
        return this.text();
      case "list":
        return this.list(type, layer + 1);
      case "set":
        return new Set(this.list(type, layer + 1));
      case "slot":
        return this.takes(NULL) ? null : this.integer();
      default:
        return this.takes(NULL) ? null : this.structure(name);
    }
  }

  /** @param {string} name */
  structure(name) {
    const make = this.makers[name];
    if (name === "tree") return nodes.buildTree(this.list(["slot"], 0), make);
    if (name === "linked-list") return nodes.buildList(this.list(["int"], 0), make);
    const graph = nodes.buildGraph(this.list(["list", "int"], 0), make);
    for (const node of graph) this.graphNodes.push(node);
    return graph[0] ?? null;
  }

  /** @param {number} tag */
  takes(tag) {
    const isThere = this.bytes[this.offset] === tag;
    if (isThere) this.offset += 1;
    return isThere;
  }

  /**
   * @param {number} tag
   * @param {string} name
   */
  expect(tag, name) {
    if (!this.takes(tag)) throw new CannotJudge(`an argument is not the ${name} that it takes`);
    return true;
  }

  /** A BigInt only where a number would lose digits. */
  integer() {
    this.expect(INTEGER, "integer");
    const { bytes, offset } = this;
    this.offset += 8;
    const number = bytes.readInt32LE(offset + 4) * 2 ** 32 + bytes.readUInt32LE(offset);
    // V8 keeps the result of `| 0` as a small integer, which arrays hold without boxing.
    if (number === (number | 0)) return number | 0;
    return Number.isSafeInteger(number) ? number : bytes.readBigInt64LE(offset);
  }

  double() {
    if (!this.takes(DOUBLE)) return Number(this.integer());
    this.offset += 8;
    return this.bytes.readDoubleLE(this.offset - 8);
  }

  length() {
    this.offset += 4;
    return this.bytes.readUInt32LE(this.offset - 4);
  }

  text() {
    this.expect(TEXT, "string");
    return this.untaggedText();
  }

  untaggedText() {
    const length = this.length();
    const start = this.offset;
    this.offset += length;
    const first = this.bytes[start];
    if (length === 1 && first < FIRST_NON_ASCII) return String.fromCharCode(first);
    return this.bytes.toString("utf8", start, this.offset);
  }

  /**
   * @param {string[]} type
   * @param {number} layer that of the items
   */
  list(type, layer) {
    this.expect(LIST, "list");
    const items = [];
    for (let left = this.length(); left > 0; left--) items.push(this.read(type, layer));
    return items;
  }
}

module.exports = { Reader };

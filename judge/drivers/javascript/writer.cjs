// Turns whatever a solution returns into the judge's bytes.
"use strict";

const { shown } = require("./failures.cjs");
const nodes = require("./nodes.cjs");

const MOST_DEPTH = 16;
/** Past this the judge reads no answer. */
const MOST_BYTES = 33 << 20;

class Writer {
  /** @param {nodes.Linked[]} inputGraphNodes */
  constructor(inputGraphNodes) {
    this.inputGraphNodes = inputGraphNodes;
    this.bytes = Buffer.allocUnsafe(256);
    this.length = 0;
  }

  /**
   * @param {unknown} value
   * @param {string[]} type
   */
  encode(value, type) {
    this.write(value, type, 0);
    return this.bytes.subarray(0, this.length);
  }

  /**
   * @param {unknown} value
   * @param {string[]} type its layers, of which `type[depth]` is wanted here
   * @param {number} depth
   */
  write(value, type, depth) {
    const wanted = type[depth];
    const wantsNodes = wanted === "tree" || wanted === "linked-list" || wanted === "graph";
    const isNothing = value === undefined && (wantsNodes || depth === 0);
    if (value === null || isNothing) this.begin("n", 0);
    else if (typeof value === "boolean") this.begin(value ? "t" : "f", 0);
    else if (wantsNodes) this.writeNodes(value, wanted);
    else if (typeof value === "string") this.writeText("s", value);
    else if (typeof value === "number") this.writeNumber(value, wanted === "double");
    else if (typeof value === "bigint") this.writeBigInt(value);
    else if (depth < MOST_DEPTH && isSequence(value)) this.writeList(value, type, depth + 1);
    else if (value instanceof Set && wanted === "set") this.writeList([...value], type, depth + 1);
    else this.writeText("x", shown(value));
  }

  /**
   * Writes a tag, and gives the offset of the room that it has made after it.
   * @param {string} tag
   * @param {number} room
   */
  begin(tag, room) {
    const start = this.length;
    this.length += 1 + room;
    if (this.length > this.bytes.length) {
      const larger = Buffer.allocUnsafe(2 * this.length);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes[start] = tag.charCodeAt(0);
    return start + 1;
  }

  /**
   * @param {number} number
   * @param {boolean} wantsDouble
   */
  writeNumber(number, wantsDouble) {
    if (!Number.isFinite(number)) return this.writeText("x", String(number));
    const isInteger = !wantsDouble && Number.isInteger(number) && Math.abs(number) < 2 ** 63;
    const offset = this.begin(isInteger ? "i" : "d", 8);
    if (isInteger) {
      this.bytes.writeUInt32LE(number >>> 0, offset);
      this.bytes.writeInt32LE(Math.floor(number / 2 ** 32), offset + 4);
    } else {
      this.bytes.writeDoubleLE(number, offset);
    }
  }

  /** @param {bigint} number */
  writeBigInt(number) {
    if (BigInt.asIntN(64, number) !== number) return this.writeText("x", shown(number));
    const offset = this.begin("i", 8);
    this.bytes.writeBigInt64LE(number, offset);
  }

  /**
   * @param {string} tag
   * @param {string} text
   */
  writeText(tag, text) {
    const length = Buffer.byteLength(text);
    const offset = this.begin(tag, 4 + length);
    this.bytes.writeUInt32LE(length, offset);
    this.bytes.write(text, offset + 4);
  }

  /**
   * @param {ArrayLike<unknown>} items
   * @param {string[]} type
   * @param {number} depth that of the items
   */
  writeList(items, type, depth) {
    const offset = this.begin("l", 4);
    this.bytes.writeUInt32LE(items.length, offset);
    for (let index = 0; index < items.length && this.length < MOST_BYTES; index++) {
      this.write(items[index], type, depth);
    }
  }

  /**
   * @param {unknown} value
   * @param {string} wanted
   */
  writeNodes(value, wanted) {
    try {
      this.writeList(nodes.flatten(value, wanted, this.inputGraphNodes), [], 1);
    } catch (failure) {
      if (!(failure instanceof nodes.Malformed)) throw failure;
      this.writeText("x", failure.message);
    }
  }
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
function isSequence(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

module.exports = { Writer };

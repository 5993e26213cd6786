// The driver's end of the judge's three pipes.
"use strict";

const { readSync } = require("node:fs");
const { writeAll } = require("./streams.cjs");

const END_OF_CASE = Buffer.from("\0end of case\0");
const HEADER_BYTES = 9;

class Channel {
  /**
   * @param {number} requests
   * @param {number} replies
   * @param {number} prints
   */
  constructor(requests, replies, prints) {
    this.requests = requests;
    this.replies = replies;
    this.prints = prints;
  }

  /** Null once the judge has no more. */
  nextRequest() {
    const header = this.read(4);
    return header && this.read(header.readUInt32LE(0));
  }

  /** @param {number} length */
  read(length) {
    const bytes = Buffer.allocUnsafe(length);
    for (let filled = 0; filled < length;) {
      const count = readSync(this.requests, bytes, filled, length - filled, null);
      if (count === 0) return null;
      filled += count;
    }
    return bytes;
  }

  /**
   * @param {string} kind
   * @param {Buffer | string} payload
   */
  send(kind, payload = "", cpuMicroseconds = 0) {
    const body = typeof payload === "string" ? Buffer.from(payload) : payload;
    const reply = Buffer.allocUnsafe(HEADER_BYTES + body.length);
    reply[0] = kind.charCodeAt(0);
    reply.writeUInt32LE(Math.min(cpuMicroseconds, 0xffffffff), 1);
    reply.writeUInt32LE(body.length, 5);
    reply.set(body, HEADER_BYTES);
    writeAll(this.replies, reply);
  }

  /**
   * @param {string} kind
   * @param {Buffer | string} payload
   */
  endCase(kind, payload = "", cpuMicroseconds = 0) {
    writeAll(this.prints, END_OF_CASE);
    this.send(kind, payload, cpuMicroseconds);
  }
}

module.exports = { Channel };

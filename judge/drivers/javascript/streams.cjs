// Prints that reach the judge at once. Node's own streams leave some of their work to the event
// loop, which never turns here.
"use strict";

const { writeSync } = require("node:fs");
const { format } = require("node:util");

const STDOUT = 1;
const STDERR = 2;

/**
 * @param {number} descriptor
 * @param {Uint8Array} bytes
 */
function writeAll(descriptor, bytes) {
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (failure) {
      // A child of the solution's may have made the pipe non-blocking.
      if (/** @type {NodeJS.ErrnoException} */ (failure).code !== "EAGAIN") throw failure;
    }
  }
}

/** @param {number} descriptor */
function streamTo(descriptor) {
  const { Writable } = require("node:stream");
  const stream = new Writable();
  stream.write = (chunk) => {
    writeAll(descriptor, Buffer.from(chunk));
    return true;
  };
  stream._write = (chunk, _encoding, done) => {
    writeAll(descriptor, chunk);
    done();
  };
  return Object.assign(stream, { fd: descriptor });
}

/**
 * @param {string} name
 * @param {number} descriptor
 */
function replaceStream(name, descriptor) {
  /** @type {object | undefined} */
  let stream;
  Object.defineProperty(process, name, { get: () => (stream ??= streamTo(descriptor)) });
}

/**
 * @param {number} descriptor
 * @returns {(...values: unknown[]) => void}
 */
function printer(descriptor) {
  return (...values) => writeAll(descriptor, Buffer.from(`${format(...values)}\n`));
}

function unbufferPrints() {
  replaceStream("stdout", STDOUT);
  replaceStream("stderr", STDERR);
  // These cost a third of the console's own, which keeps them within the time that is refunded.
  console.log = console.info = console.debug = printer(STDOUT);
  console.error = console.warn = printer(STDERR);
}

module.exports = { unbufferPrints, writeAll };

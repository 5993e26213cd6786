// A `Math.random` that repeats, since V8's own cannot be seeded again between cases.
"use strict";

const GOLDEN_RATIO = 0x9e3779b9;

let state = 0;

/** A Weyl sequence, scrambled by MurmurHash3's finaliser. */
function random() {
  state = (state + GOLDEN_RATIO) | 0;
  let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** @param {number} seed */
function seedRandom(seed) {
  state = seed;
  Math.random = random;
}

module.exports = { seedRandom };

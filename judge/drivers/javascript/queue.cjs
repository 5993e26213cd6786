// The first-in, first-out queue that LeetCode has from the datastructures-js packages.
"use strict";

class Queue {
  #items;
  #head = 0;

  /** @param {any[]} [items] */
  constructor(items) {
    this.#items = Array.isArray(items) ? items : [];
  }

  /** @param {any[]} items */
  static fromArray(items) {
    return new Queue(items);
  }

  /** @param {any} item */
  enqueue(item) {
    this.#items.push(item);
    return this;
  }

  dequeue() {
    if (this.isEmpty()) return null;
    const item = this.#items[this.#head++];
    // Copying the rest is paid for by the items that have left.
    if (2 * this.#head >= this.#items.length) {
      this.#items = this.toArray();
      this.#head = 0;
    }
    return item;
  }

  front() {
    return this.isEmpty() ? null : this.#items[this.#head];
  }

  back() {
    return this.isEmpty() ? null : this.#items[this.#items.length - 1];
  }

  /** @param {any} wanted an item, or a test of one */
  contains(wanted) {
    return this.toArray().some((item) =>
      typeof wanted === "function" ? wanted(item) : item === wanted,
    );
  }

  size() {
    return this.#items.length - this.#head;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return this.#items.slice(this.#head);
  }

  clone() {
    return new Queue(this.toArray());
  }

  clear() {
    this.#items = [];
    this.#head = 0;
  }
}

module.exports = { Queue };

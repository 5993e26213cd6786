// The queues that LeetCode has from the datastructures-js packages.
//
// Up to their version 5, a priority queue gave back entries, `{ priority, element }`, unless it had
// a `compare` option. From version 6 it gives back the elements. A solution's own calls mostly
// show which it was written for.
"use strict";

const { Queue } = require("./queue.cjs");

/** @typedef {(a: any, b: any) => number} Compare Positive if `b` comes out first. */

/** Whether the solution reads a property `element` or `priority` anywhere. */
let readsEntries = false;

/** A binary heap. */
class PriorityQueue {
  /** @type {any[]} */
  #heap = [];
  /** @type {Compare} */
  #compare;

  /**
   * @param {Compare | {compare: Compare}} order
   * @param {any[]} [items]
   */
  constructor(order, items) {
    this.#compare = typeof order === "function" ? order : order?.compare;
    if (typeof this.#compare !== "function") {
      throw new TypeError("a PriorityQueue needs a function that compares two elements");
    }
    if (Array.isArray(items)) {
      this.#heap = items;
      this.fix();
    }
  }

  /**
   * @param {any[]} items
   * @param {any} order
   */
  static fromArray(items, order) {
    return new this(order, items);
  }

  /**
   * For a trace, which must not call the learner's comparison. The first is the next to come out.
   * @param {PriorityQueue} queue
   */
  static heapOf(queue) {
    return queue.#heap;
  }

  /** @param {any} item */
  enqueue(item) {
    const heap = this.#heap;
    let hole = heap.length;
    while (hole > 0 && this.#compare(heap[(hole - 1) >> 1], item) > 0) {
      heap[hole] = heap[(hole - 1) >> 1];
      hole = (hole - 1) >> 1;
    }
    heap[hole] = item;
    return this;
  }

  dequeue() {
    const first = this.front();
    const last = this.#heap.pop();
    if (!this.isEmpty()) this.#sink(0, last);
    return first;
  }

  /**
   * @param {number} hole
   * @param {any} item
   */
  #sink(hole, item) {
    const heap = this.#heap;
    for (let child; (child = 2 * hole + 1) < heap.length; hole = child) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child += 1;
      if (!(this.#compare(item, heap[child]) > 0)) break;
      heap[hole] = heap[child];
    }
    heap[hole] = item;
  }

  /** Restores the order after the elements have been changed in place. */
  fix() {
    for (let index = (this.size() >> 1) - 1; index >= 0; index--) {
      this.#sink(index, this.#heap[index]);
    }
    return this;
  }

  front() {
    return this.isEmpty() ? null : this.#heap[0];
  }

  back() {
    if (this.isEmpty()) return null;
    return this.#heap.reduce((last, item) => (this.#compare(item, last) > 0 ? item : last));
  }

  /** @param {(item: any) => boolean} isWanted */
  contains(isWanted) {
    return this.#heap.some((item) => isWanted(item));
  }

  /** @param {(item: any) => boolean} isUnwanted */
  remove(isUnwanted) {
    const removed = [];
    for (const item of [...this]) {
      if (isUnwanted(item)) removed.push(item);
      else this.#heap.push(item);
    }
    return removed;
  }

  size() {
    return this.#heap.length;
  }

  isEmpty() {
    return this.#heap.length === 0;
  }

  toArray() {
    return [...new PriorityQueue(this.#compare, [...this.#heap])];
  }

  clear() {
    this.#heap = [];
  }

  /** It empties the queue. */
  *[Symbol.iterator]() {
    for (let left = this.size(); left > 0; left--) yield this.dequeue();
  }
}

/** A priority queue that orders by a key of each element. */
class KeyedQueue extends PriorityQueue {
  #style;

  /**
   * @param {number} sign 1 if the least key comes out first, and else -1
   * @param {any} options a function that gives the key, `{ priority }`, `{ compare }` or nothing
   * @param {any[]} [items]
   */
  constructor(sign, options, items) {
    const keyOf = typeof options === "function" ? options : options?.priority;
    const style = {
      keyOf: keyOf ?? ((/** @type {any} */ element) => element),
      holdsEntries: options?.priority !== undefined,
      isUndecided: !keyOf && !options?.compare && !items,
    };
    /** @type {Compare} */
    const byKey = (a, b) => {
      if (style.holdsEntries) return sign * (a.priority - b.priority);
      const [first, second] = [style.keyOf(a), style.keyOf(b)];
      return first < second ? -sign : first > second ? sign : 0;
    };
    super(options?.compare ?? byKey, items);
    this.#style = style;
  }

  /** @param {Iterable<[any, number]>} entries */
  static from(entries) {
    const queue = Reflect.construct(this, [{ priority: Number }]);
    for (const [element, priority] of entries) queue.enqueue(element, priority);
    return queue;
  }

  /**
   * @param {any} element
   * @param {number} [priority]
   */
  enqueue(element, priority) {
    const style = this.#style;
    if (style.isUndecided) {
      style.holdsEntries = readsEntries && (priority !== undefined || typeof element !== "object");
      style.isUndecided = false;
    }
    if (!style.holdsEntries) return super.enqueue(element);
    return super.enqueue({ priority: Number(priority ?? style.keyOf(element)), element });
  }
}

class MinPriorityQueue extends KeyedQueue {
  /**
   * @param {any} [options]
   * @param {any[]} [items]
   */
  constructor(options, items) {
    super(1, options, items);
  }
}

class MaxPriorityQueue extends KeyedQueue {
  /**
   * @param {any} [options]
   * @param {any[]} [items]
   */
  constructor(options, items) {
    super(-1, options, items);
  }
}

for (const { prototype } of [Queue, PriorityQueue, KeyedQueue]) {
  Object.assign(prototype, { push: prototype.enqueue, pop: prototype.dequeue });
}

/** @param {boolean} solutionReadsEntries */
function classes(solutionReadsEntries) {
  readsEntries = solutionReadsEntries;
  return { Queue, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
}

module.exports = { PriorityQueue, classes };

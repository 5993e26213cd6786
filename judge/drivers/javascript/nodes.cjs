// LeetCode's node classes, and their forms as lists.
"use strict";

const { shown } = require("./failures.cjs");

/** @typedef {Record<string, any>} Linked A node of any class. */
/** @typedef {(value: number) => Linked} MakeNode */

const MOST_NODES = 2_500_000;

class TreeNode {
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

class ListNode {
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class _Node {
  /** @param {_Node[]} neighbors */
  constructor(val = 0, neighbors = []) {
    this.val = val;
    this.neighbors = neighbors;
  }
}

/**
 * For each type: the class that is supplied, and the fields that link one node to others.
 * @type {Record<string, {Supplied: new (value: number) => Linked, links: string[]}>}
 */
const CLASSES = {
  tree: { Supplied: TreeNode, links: ["left", "right"] },
  "linked-list": { Supplied: ListNode, links: ["next"] },
  graph: { Supplied: _Node, links: ["neighbors"] },
};

/** Says what the solution returned in place of a sound tree, list or graph. */
class Malformed extends Error {}

/**
 * Uses the learner's class, unless that is a helper which only shares the name.
 * @param {string} type
 * @param {(() => any)[]} candidates each gives what one of the class's names means in the file
 * @returns {MakeNode}
 */
function maker(type, candidates) {
  const { Supplied, links } = CLASSES[type];
  for (const candidate of candidates) {
    try {
      const Own = candidate();
      const sample = new Own(1);
      if (Own !== Supplied && sample.val === 1 && links.every((link) => link in sample)) {
        return (value) => new Own(value);
      }
    } catch {
      // It is no class, or it takes other arguments.
    }
  }
  return (value) => new Supplied(value);
}

/**
 * @param {(number | null)[]} levels
 * @param {MakeNode} make
 */
function buildTree(levels, make) {
  /** @type {Linked[]} */
  const nodes = [];
  levels.forEach((value, index) => {
    if (value === null) return;
    const node = make(value);
    node.left = node.right = null;
    nodes.push(node);
    if (index > 0) nodes[(index - 1) >> 1][index % 2 ? "left" : "right"] = node;
  });
  return nodes[0] ?? null;
}

/**
 * @param {number[]} values
 * @param {MakeNode} make
 */
function buildList(values, make) {
  let head = null;
  for (const value of values.reverse()) {
    const node = make(value);
    node.next = head;
    head = node;
  }
  return head;
}

/**
 * @param {number[][]} adjacency
 * @param {MakeNode} make
 */
function buildGraph(adjacency, make) {
  const nodes = adjacency.map((_, index) => make(index + 1));
  nodes.forEach((node, index) => {
    node.neighbors = adjacency[index].map((label) => nodes[label - 1]);
  });
  return nodes;
}

/**
 * @param {unknown} value
 * @returns {Linked}
 */
function asNode(value) {
  if (typeof value === "object" && value !== null && "val" in value) return value;
  throw new Malformed(`${shown(value)} in place of a node`);
}

/**
 * A subtree that hangs in two places is no cycle.
 * @param {Linked} root
 */
function hasCycle(root) {
  const isFinished = new Map();
  const pending = [{ node: root, isLeaving: false }];
  for (let step; (step = pending.pop());) {
    const { node, isLeaving } = step;
    if (isLeaving) {
      isFinished.set(node, true);
    } else if (!isFinished.has(node)) {
      isFinished.set(node, false);
      pending.push({ node, isLeaving: true });
      for (const child of [node.left, node.right]) {
        if (child != null) pending.push({ node: asNode(child), isLeaving: false });
      }
    } else if (!isFinished.get(node)) {
      return true;
    }
  }
  return false;
}

/** @param {Linked} root */
function levelsOf(root) {
  if (hasCycle(root)) throw new Malformed("a tree with a cycle");
  const slots = [root];
  for (const node of slots) {
    if (node) slots.push(node.left, node.right);
    if (slots.length > 2 * MOST_NODES) throw new Malformed(`a tree of over ${MOST_NODES} nodes`);
  }
  while (!slots[slots.length - 1]) slots.pop();
  return slots.map((node) => (node ? node.val : null));
}

/** @param {Linked} head */
function valuesOf(head) {
  const visited = new Set();
  for (let node = head; node != null; node = node.next) {
    if (visited.has(node)) {
      throw new Malformed(`a linked list with a cycle back to the value ${shown(node.val)}`);
    }
    visited.add(asNode(node));
  }
  return [...visited].map((node) => node.val);
}

/**
 * @param {Linked} start
 * @param {Set<Linked>} given
 */
function adjacencyOf(start, given) {
  const visited = new Set([start]);
  /** @type {Map<unknown, Linked[]>} */
  const byLabel = new Map();
  for (const node of visited) {
    const { val, neighbors } = node;
    if (given.has(node)) throw new Malformed(`a graph that shares node ${val} with the input`);
    if (byLabel.has(val)) {
      throw new Malformed(`a graph in which two nodes have the value ${shown(val)}`);
    }
    if (!Array.isArray(neighbors)) {
      throw new Malformed(`a graph in which node ${shown(val)} has no array of neighbors`);
    }
    byLabel.set(val, neighbors);
    for (const neighbor of neighbors) visited.add(asNode(neighbor));
  }
  const lists = [...visited].map((_, index) => {
    const neighbors = byLabel.get(index + 1);
    if (!neighbors) throw new Malformed(`a graph whose values are not 1 to ${visited.size}`);
    return neighbors.map((neighbor) => neighbor.val);
  });
  if (start.val !== 1) throw new Malformed(`node ${start.val} of a graph, and not node 1`);
  return lists;
}

/**
 * A tree, a linked list or a graph, as a case would have it.
 * @param {unknown} value
 * @param {string} type
 * @param {Linked[]} inputGraphNodes
 * @returns {unknown[]}
 */
function flatten(value, type, inputGraphNodes) {
  if (type === "tree") return levelsOf(asNode(value));
  if (type === "linked-list") return valuesOf(asNode(value));
  return adjacencyOf(asNode(value), new Set(inputGraphNodes));
}

module.exports = {
  ListNode,
  Malformed,
  TreeNode,
  _Node,
  buildGraph,
  buildList,
  buildTree,
  flatten,
  maker,
};

// What LeetCode gives a solution beside the language, and a clear refusal for what we lack of it.
"use strict";

const { CannotJudge, lackingNames } = require("./failures.cjs");
const { ListNode, TreeNode, _Node } = require("./nodes.cjs");

/** @import { Copy, Plan } from "./loader.cjs" */

const QUEUES = ["Queue", "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"];
const QUEUE_PACKAGES = /^(@datastructures-js\/(priority-)?queue|datastructures-js)$/;
/** The packages that a solution may use without an import, and their names for what they hold. */
const LIBRARIES = Object.entries({
  lodash: ["_"],
  "@datastructures-js/binary-search-tree": ["BinarySearchTree", "AvlTree"],
  "@datastructures-js/deque": ["Deque"],
  "@datastructures-js/graph": ["Graph", "DirectedGraph"],
  "@datastructures-js/heap": ["Heap", "MinHeap", "MaxHeap"],
  "@datastructures-js/linked-list": ["LinkedList", "DoublyLinkedList"],
  "@datastructures-js/set": ["EnhancedSet"],
  "@datastructures-js/stack": ["Stack"],
  "@datastructures-js/trie": ["Trie"],
});
const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
/** @type {[object, string][]} */
const SINCE_NODE_22 = [
  [Set.prototype, "union intersection difference symmetricDifference"],
  [Set.prototype, "isSubsetOf isSupersetOf isDisjointFrom"],
  [ITERATOR, "map filter take drop flatMap reduce toArray forEach some every find"],
  [Object, "groupBy"],
  [Map, "groupBy"],
];

class Environment {
  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
  }

  /** As globals, so that the learner's own declarations hide them. */
  supplyGlobals() {
    const { globals, parameters, returns } = this.plan;
    Object.assign(globalThis, { TreeNode, ListNode });
    if ([...parameters, returns].some((type) => type.includes("graph"))) {
      Object.assign(globalThis, { Node: _Node, _Node });
    }
    if (QUEUES.some((name) => globals.includes(name))) Object.assign(globalThis, this.queues());
    for (const [library, names] of LIBRARIES) {
      for (const name of names) {
        if (globals.includes(name)) this.supply(name, library);
      }
    }
    refuseNewerMethods();
  }

  /**
   * @param {string} name
   * @param {string} library
   */
  supply(name, library) {
    try {
      const installed = requireBeside(this.plan.copies[0], library);
      Object.assign(globalThis, { [name]: installed[name] ?? installed });
    } catch {
      const cause = `\`${name}\` is not defined. On LeetCode it comes from ${library}`;
      lackingNames.set(name, `${cause}, which the judge lacks. ${howToInstall(library)}`);
    }
  }

  queues() {
    return require("./queues.cjs").classes(this.plan.readsEntries);
  }

  /**
   * For all but the local files.
   * @param {Copy} importer
   * @param {string} specifier
   */
  require(importer, specifier) {
    try {
      return requireBeside(importer, specifier);
    } catch {
      const isPackage = /^(@\w[\w.-]*\/)?\w[\w.-]*(\/|$)/.exec(specifier);
      const advice = isPackage ? howToInstall(isPackage[0].replace(/\/$/, "")) : "Put it in place";
      const cause = `it needs the module "${specifier}", which cannot be loaded. ${advice}`;
      if (QUEUE_PACKAGES.test(specifier)) return withMissingRest(this.queues(), cause);
      // A local file may import it for a function that the solution never calls.
      if (importer !== this.plan.copies[0]) return missing(cause);
      throw new CannotJudge(cause);
    }
  }
}

/**
 * @param {Copy} importer
 * @param {string} specifier
 */
function requireBeside(importer, specifier) {
  return require("node:module").createRequire(importer.path)(specifier);
}

/** @param {string} library */
function howToInstall(library) {
  return `Install it beside the file: npm install ${library}`;
}

/**
 * Stands in for a module, and for all that is in it, until one of them is used.
 * @param {string} cause
 * @returns {unknown}
 */
function missing(cause) {
  function refuse() {
    throw new CannotJudge(cause);
  }
  return new Proxy(refuse, {
    get(_, name) {
      if (name === Symbol.toPrimitive || name === Symbol.iterator) refuse();
      return name === "prototype" ? refuse.prototype : missing(cause);
    },
  });
}

/**
 * @param {Record<string | symbol, unknown>} members
 * @param {string} cause
 */
function withMissingRest(members, cause) {
  const isProbe = (/** @type {string | symbol} */ name) =>
    typeof name === "symbol" || name === "__esModule";
  return new Proxy(members, {
    get: (_, name) => members[name] ?? (isProbe(name) ? undefined : missing(cause)),
  });
}

/** Without this, a solution that LeetCode accepts would get a TypeError from an older Node. */
function refuseNewerMethods() {
  for (const [owner, names] of SINCE_NODE_22) {
    for (const name of names.split(" ")) {
      if (name in owner) continue;
      const value = () => {
        const cause = `Node ${process.version} lacks this \`${name}\`, which LeetCode has`;
        throw new CannotJudge(`${cause}. Install Node 22 or later`);
      };
      Object.defineProperty(owner, name, { value, writable: true, configurable: true });
    }
  }
}

module.exports = { Environment };

// What people's names for their variables suggest. A name is evidence, and never enough alone
// against the values.

/**
 * `nextRow2` and `next_row2` both have the words next, row and 2.
 * @param {string} name
 * @returns {string[]}
 */
function wordsOf(name) {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}

/** @param {string} list */
function anyWordOf(list) {
  const words = new Set(list.split(/\s+/));
  return (/** @type {string} */ name) => wordsOf(name).some((word) => words.has(word));
}

export const namesHeap = anyWordOf("heap pq minheap maxheap priority");
export const namesFrontier = anyWordOf(
  `q qu que queue deque dq stack stk st heap pq minheap frontier fringe level layer todo pending
  ready waiting worklist bfs wave`,
);
export const namesVisited = anyWordOf(
  "visited visit vis seen explored done settled reached marked used unvisited visiting closed",
);
/** Filled from the front, so that an index is no vertex. */
export const namesSequence = anyWordOf("order ordering topo path route res result ans answer out");
export const namesTable = anyWordOf(
  `dist dists distance distances cost costs parent parents prev pred color colors colour colours
  state states status indegree indegrees degree rank depth best`,
);
export const namesDirections = anyWordOf(
  `dir dirs direction directions delta deltas offset offsets dx dy dr dc di dj dxy drow dcol diff
  diffs`,
);
export const namesCount = anyWordOf(
  `count counts cnt num total size sizes len length lengths steps dist distance cost costs price
  weight weights time times stops depth sum max min`,
);
export const namesIndex = anyWordOf("index idx level color colour side head tail front rear");
export const namesVertex = anyWordOf(
  `node vertex u v nei neigh neighbor neighbour nb nbr src dst source dest city course prereq
  child`,
);
export const namesPlace = anyWordOf(
  "cell pos position point coord start end goal target source src cur curr current next nxt",
);
export const namesLetter = anyWordOf(
  "c ch char chr letter letters alphabet original orig old saved x y l",
);

/** @param {string} name */
export const namesSearch = (name) =>
  (namesFrontier(name) || namesVisited(name)) && !/count|size|len/i.test(name);

/** @type {[RegExp, string[]][]} */
const AXES = [
  [/^(n|s|e|c|t|new|next|cur|curr)?row$/, ["col", "column"]],
  [/^(n|s|e|c|t|r|new|next|cur)?r$/, ["c"]],
  [/^(n|s|c|i|new|next|cur)?i$/, ["j"]],
  [/^(n|s|c|t|x|new|next|cur)?x$/, ["y"]],
];

/**
 * Whether two names differ only as a row's does from a column's, as `nr` and `nc` do.
 * @param {string} first
 * @param {string} second
 */
export function namePair(first, second) {
  const [own, other] = [wordsOf(first), wordsOf(second)];
  const differing = own.flatMap((word, at) => (word === other[at] ? [] : [[word, other[at]]]));
  if (own.length !== other.length || differing.length !== 1) return false;
  const [[rowWord, columnWord]] = differing;
  return AXES.some(([pattern, endings]) => {
    const match = pattern.exec(rowWord);
    const prefix = match?.[1] ?? "";
    return match && endings.some((end) => [prefix + end, end + end].includes(columnWord));
  });
}

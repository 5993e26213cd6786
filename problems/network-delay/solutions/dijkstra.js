// Dijkstra's algorithm, on the priority queue that LeetCode supplies.
//
// Idea: of the vertices that are not settled, the one reached first has no quicker path.
// Time: O(m log m) for m edges. Space: O(n + m) for n vertices.

/**
 * @param {number[][]} times
 * @param {number} n
 * @param {number} k
 * @return {number}
 */
var networkDelayTime = function (times, n, k) {
    // Trap: the vertices count from 1.
    /** @type {number[][][]} */
    const adjacency = Array.from({ length: n + 1 }, () => []);
    for (const [from, to, delay] of times) adjacency[from].push([to, delay]);

    // Trap: give it a key. Without one, two arrays are compared as strings, and "10" < "9".
    const queue = new MinPriorityQueue((/** @type {number[]} */ [time]) => time);
    queue.enqueue([0, k]);
    const settled = new Set();
    // Invariant: the times that leave the queue never fall.
    while (!queue.isEmpty()) {
        const [time, vertex] = queue.dequeue();
        // Trap: settle a vertex as it leaves the queue. As it joins, a quicker way may remain.
        if (settled.has(vertex)) continue;
        settled.add(vertex);
        if (settled.size === n) return time;
        for (const [next, delay] of adjacency[vertex]) queue.enqueue([time + delay, next]);
    }
    return -1;
};

// Bellman-Ford: relax every edge, round after round, until nothing improves.
//
// Idea: a quickest path has fewer than n edges, and each round gets one more of them right.
// Time: O(n * m) for n vertices and m edges. Space: O(n).

function networkDelayTime(times: number[][], n: number, k: number): number {
    // Infinity plus a delay is still Infinity, so an unreached vertex needs no special case.
    const arrivals = new Array<number>(n).fill(Infinity);
    // Trap: the vertices count from 1.
    arrivals[k - 1] = 0;
    // Invariant: after r rounds, no path of r edges or fewer is quicker than `arrivals` says.
    for (let hasImproved = true; hasImproved; ) {
        hasImproved = false;
        for (const [from, to, delay] of times) {
            if (arrivals[from - 1] + delay < arrivals[to - 1]) {
                arrivals[to - 1] = arrivals[from - 1] + delay;
                hasImproved = true;
            }
        }
    }
    // Trap: `Math.max` takes numbers. Given the array itself, it gives NaN.
    const last = Math.max(...arrivals);
    return last === Infinity ? -1 : last;
}

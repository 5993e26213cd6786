//! Bellman-Ford: relax every edge, round after round, until no time improves.
//!
//! Idea: to relax an edge is to ask whether it gives a faster way to its far end. A fastest route
//! needs at most V - 1 edges, and each round gets at least one more of them right, in whatever
//! order the edges come. It needs no heap and no adjacency list, and unlike Dijkstra's algorithm it
//! would still be right with negative weights, as long as no cycle is negative.
//!
//! Time: O(V * E). Space: O(V).

/// Trap: `i32::MAX` would overflow when a delay is added. A small stand-in is wrong too, since a
/// real time can be as late as 99 * 100.
const NEVER: i32 = i32::MAX / 2;

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut earliest: Vec<i32> = vec![NEVER; n as usize + 1];
        earliest[k as usize] = 0;

        // Invariant: after r rounds, a vertex's time is that of a real route, and no route of at
        // most r edges is faster.
        // Trap: one round is not enough. A route's edges may be listed from last to first.
        for _round in 1..n {
            let mut has_improved = false;
            for edge in &times {
                let (from, to, delay) = (edge[0] as usize, edge[1] as usize, edge[2]);
                if earliest[from] + delay < earliest[to] {
                    earliest[to] = earliest[from] + delay;
                    has_improved = true;
                }
            }
            if !has_improved {
                break;
            }
        }
        // Trap: labels start at 1, so leave out the spare slot 0.
        let latest = earliest[1..].iter().copied().max().unwrap_or(NEVER);
        if latest == NEVER { -1 } else { latest }
    }
}

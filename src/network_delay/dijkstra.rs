//! Dijkstra's algorithm: settle the vertices in the order in which the signal reaches them.
//!
//! Idea: this is breadth-first search with a min-heap in place of the queue. The earliest arrival
//! in the heap cannot be beaten, because any other route goes through an arrival that is no
//! earlier, and no delay is negative.
//!
//! Time: O(V + E log E), since each edge is pushed at most once. Space: O(V + E).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        // Trap: labels start at 1. Slot 0 is spare, and must not count as a vertex left unreached.
        let mut edges_from: Vec<Vec<(usize, i32)>> = vec![Vec::new(); n as usize + 1];
        for edge in &times {
            edges_from[edge[0] as usize].push((edge[1] as usize, edge[2]));
        }
        let mut settled: Vec<bool> = vec![false; n as usize + 1];
        let mut waiting: i32 = n;
        // Trap: `BinaryHeap` pops its greatest entry, hence `Reverse`. The time must come first in
        // the pair, since pairs are ordered by their first field.
        let mut arrivals: BinaryHeap<Reverse<(i32, usize)>> = BinaryHeap::new();
        arrivals.push(Reverse((0, k as usize)));

        // Invariant: every edge from a settled vertex to an unsettled one has its arrival in the
        // heap, and no arrival there is earlier than the time of a settled vertex.
        while let Some(Reverse((time, vertex))) = arrivals.pop() {
            // Trap: a vertex may be in the heap many times. All but its first entry are stale.
            // Expanding those too takes exponential time when many routes tie.
            if settled[vertex] {
                continue;
            }
            // Trap: settle on the way out of the heap. Breadth-first search may mark a vertex as
            // it is pushed, but here a route that is found later can still be faster.
            settled[vertex] = true;
            waiting -= 1;
            if waiting == 0 {
                return time;
            }
            for &(next, delay) in &edges_from[vertex] {
                if !settled[next] {
                    arrivals.push(Reverse((time + delay, next)));
                }
            }
        }
        // Trap: "never" is -1, because 0 is a real answer: every delay may be 0.
        -1
    }
}

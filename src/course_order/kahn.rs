//! Kahn's algorithm: keep taking a course that waits for nothing.
//!
//! Idea: a course's in-degree counts the prerequisites that it still waits for. Taking a course
//! lowers the counts of those that need it, and the order of taking is a topological order.
//!
//! Time: O(V + E), for V courses and E pairs. Space: O(V + E).

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let mut unlocks: Vec<Vec<usize>> = vec![Vec::new(); count];
        let mut in_degree: Vec<usize> = vec![0; count];
        for pair in prerequisites {
            // Trap: [a, b] puts b first. Edges the other way give the order backwards.
            let (course, needed) = (pair[0] as usize, pair[1] as usize);
            unlocks[needed].push(course);
            in_degree[course] += 1;
        }
        // Trap: look at every course. One that is in no pair belongs in the order too.
        let mut ready: VecDeque<usize> =
            (0..count).filter(|&course| in_degree[course] == 0).collect();
        let mut order: Vec<i32> = Vec::with_capacity(count);

        // Invariant: `in_degree` counts each course's prerequisites that are not yet in `order`.
        while let Some(course) = ready.pop_front() {
            order.push(course as i32);
            for &next in &unlocks[course] {
                in_degree[next] -= 1;
                // Trap: plain breadth-first search queues a vertex at its first edge. This waits
                // for the last.
                if in_degree[next] == 0 {
                    ready.push_back(next);
                }
            }
        }
        // Trap: a cycle holds back only the courses on and behind it. Part of an order is no answer.
        if order.len() == count { order } else { Vec::new() }
    }
}

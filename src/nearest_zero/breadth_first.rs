//! One breadth-first search, outwards from all the zeros at once.
//!
//! Idea: distance is the same in both directions, so search from the zeros and not towards them.
//! It is an ordinary search from one imagined vertex that is joined to every zero.
//!
//! Time: O(R * C) for R rows and C columns, where a search from each 1 takes O((R * C)^2).
//! Space: O(R * C).

use std::collections::VecDeque;

// Trap: the ones cannot stand for "unseen" as they are, because 1 is also a distance.
const UNSEEN: i32 = -1;

pub struct Solution;

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut distances = mat;
        let mut queue: VecDeque<(usize, usize)> = VecDeque::new();
        for (row, line) in distances.iter_mut().enumerate() {
            for (column, cell) in line.iter_mut().enumerate() {
                if *cell == 0 {
                    queue.push_back((row, column));
                } else {
                    *cell = UNSEEN;
                }
            }
        }

        // Invariant: the queue is in order of distance, so a cell is first met from its nearest zero.
        while let Some((row, column)) = queue.pop_front() {
            let one_further = distances[row][column] + 1;
            for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                // A step off the top or the left wraps to a huge index, which `get_mut` refuses.
                let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                let Some(cell) = distances.get_mut(r).and_then(|line| line.get_mut(c)) else {
                    continue;
                };
                // Trap: mark a cell as it joins the queue. If it is marked only as it leaves, it
                // joins once for each shortest route to it, and those multiply at every level.
                if *cell == UNSEEN {
                    *cell = one_further;
                    queue.push_back((r, c));
                }
            }
        }
        distances
    }
}

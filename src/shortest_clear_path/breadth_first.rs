//! Breadth-first search from the top left, with eight neighbours to a cell.
//!
//! Idea: every move costs the same, so the search meets cells in order of distance. A table filled
//! in from the top left will not do, because walls can force a path up or to the left.
//!
//! Time: O(N^2) for a side of N, as V = N^2 and each vertex has at most 8 edges. Space: O(N^2).

use std::collections::VecDeque;

const OPEN: i32 = 0;
const WALL: i32 = 1;

pub struct Solution;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let last = grid.len() - 1;
        // Trap: the loop looks for walls only among neighbours, and the start is not reached as one.
        if grid[0][0] == WALL {
            return -1;
        }
        // A visited cell is walled up, so one test keeps the search out of both.
        grid[0][0] = WALL;
        // Trap: a length counts cells and not moves, so it starts at 1.
        let mut queue: VecDeque<(usize, usize, i32)> = VecDeque::from([(0, 0, 1)]);

        // Invariant: each queued cell carries the length of a shortest path to it.
        while let Some((row, column, length)) = queue.pop_front() {
            // Trap: test on the way out of the queue. In a grid of one cell, the start is the goal.
            if (row, column) == (last, last) {
                return length;
            }
            for (r, c) in around(row, column, last) {
                if grid[r][c] == OPEN {
                    // Trap: mark it now. If that waits until it leaves the queue, each of its
                    // neighbours adds it again, and the copies multiply at every level.
                    grid[r][c] = WALL;
                    queue.push_back((r, c, length + 1));
                }
            }
        }
        -1
    }
}

/// Two ranges cannot forget a direction, as a list of eight can. They include the cell itself,
/// which does no harm, since it is already walled up.
fn around(row: usize, column: usize, last: usize) -> impl Iterator<Item = (usize, usize)> {
    let span = move |middle: usize| middle.saturating_sub(1)..=last.min(middle + 1);
    span(row).flat_map(move |r| span(column).map(move |c| (r, c)))
}

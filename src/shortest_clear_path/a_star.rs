//! A* search: take next the cell whose path so far, plus an estimate of the rest, is shortest.
//!
//! Idea: breadth-first search spreads evenly, even away from the goal. An estimate steers it, and
//! the answer stays exact so long as the estimate is never too high. With no walls a king needs as
//! many moves as the greater of the rows and the columns that are left, and walls only add to that.
//!
//! Time: O(N^2 log N) for a side of N, though on an open grid only the N cells of the diagonal leave
//! the heap. Space: O(N^2).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const OPEN: i32 = 0;

pub struct Solution;

impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        if grid[0][0] != OPEN {
            return -1;
        }
        let last = grid.len() - 1;
        // Trap: the sum of the two (Manhattan distance) is too high, and so is the straight line,
        // since one diagonal move covers a row and a column. Either can lead to a longer path.
        let estimate = |row: usize, column: usize| (last - row).max(last - column) as i32;
        let mut shortest: Vec<Vec<i32>> = vec![vec![i32::MAX; grid.len()]; grid.len()];
        shortest[0][0] = 1;
        // The heap gives its greatest entry: the least total, and among those the longest path so
        // far, which is the nearest to the goal.
        let mut heap = BinaryHeap::from([(Reverse(1 + estimate(0, 0)), 1, (0, 0))]);

        // Invariant: a move lowers the estimate by at most 1, so totals never fall along a path,
        // and a cell first leaves the heap with the length of a shortest path to it.
        while let Some((_, length, (row, column))) = heap.pop() {
            if (row, column) == (last, last) {
                return length;
            }
            // The entry is stale: a shorter path to this cell was found after it was pushed.
            if length > shortest[row][column] {
                continue;
            }
            for r in row.saturating_sub(1)..=last.min(row + 1) {
                for c in column.saturating_sub(1)..=last.min(column + 1) {
                    // Trap: a visited mark is not enough here. Unlike in breadth-first search, the
                    // first path to touch a cell may not be the shortest.
                    if grid[r][c] == OPEN && length + 1 < shortest[r][c] {
                        shortest[r][c] = length + 1;
                        heap.push((Reverse(length + 1 + estimate(r, c)), length + 1, (r, c)));
                    }
                }
            }
        }
        -1
    }
}

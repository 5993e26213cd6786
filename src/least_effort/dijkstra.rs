//! Dijkstra's algorithm, with the steepest step so far in place of the sum of the steps.
//!
//! Idea: Dijkstra's algorithm needs only that one more edge never makes a route better. That holds
//! for `max` as it does for `+`, so the easiest entry in the heap is final.
//!
//! Time: O(V log V), for V = rows * columns cells with at most 4 edges each. Space: O(V).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Trap: all four directions are needed. The easiest route may have to go up or left.
const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub struct Solution;

impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (heights.len(), heights[0].len());
        let mut least: Vec<Vec<i32>> = vec![vec![i32::MAX; columns]; rows];
        least[0][0] = 0;
        let mut heap: BinaryHeap<Reverse<(i32, usize, usize)>> = BinaryHeap::new();
        heap.push(Reverse((0, 0, 0)));

        // Invariant: `least` holds the effort of the easiest route found to each cell, and it is
        // final for every cell that has been popped.
        while let Some(Reverse((effort, row, column))) = heap.pop() {
            // Trap: stop when the corner is popped. The first route to push it may end in a cliff.
            if (row, column) == (rows - 1, columns - 1) {
                break;
            }
            // This entry is stale: an easier route to its cell was found after it was pushed.
            if effort > least[row][column] {
                continue;
            }
            for (down, right) in STEPS {
                // A step off the top or the left wraps round to a huge index, and fails the test.
                let next_row = row.wrapping_add_signed(down);
                let next_column = column.wrapping_add_signed(right);
                if next_row >= rows || next_column >= columns {
                    continue;
                }
                // Trap: a descent counts as much as a climb.
                let steepness = (heights[next_row][next_column] - heights[row][column]).abs();
                let next_effort = effort.max(steepness);
                // Trap: with `<=`, two neighbours would push each other for ever.
                if next_effort < least[next_row][next_column] {
                    least[next_row][next_column] = next_effort;
                    heap.push(Reverse((next_effort, next_row, next_column)));
                }
            }
        }
        least[rows - 1][columns - 1]
    }
}

//! Breadth-first and uphill, from the whole of each ocean's coast.
//!
//! Idea: "which vertices can reach this set?" is one search on the graph with its edges reversed.
//! Water runs down or along, so we climb up or along. The answer is what both climbs reach.
//!
//! Time: O(rows * columns). Space: O(rows * columns).

use std::collections::VecDeque;

type Cell = (usize, usize);

pub struct Solution;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        // Trap: each ocean needs a visited set of its own. The cells that we want are in both.
        let pacific = climb(&heights, 0, 0);
        let atlantic = climb(&heights, rows - 1, columns - 1);
        let mut both: Vec<Vec<i32>> = Vec::new();
        for row in 0..rows {
            for column in 0..columns {
                if pacific[row][column] && atlantic[row][column] {
                    both.push(vec![row as i32, column as i32]);
                }
            }
        }
        both
    }
}

/// Whether each cell drains into the ocean whose coast is the given row and column.
fn climb(heights: &[Vec<i32>], coast_row: usize, coast_column: usize) -> Vec<Vec<bool>> {
    let (rows, columns) = (heights.len(), heights[0].len());
    let mut queue: VecDeque<Cell> = (0..columns).map(|column| (coast_row, column)).collect();
    queue.extend((0..rows).filter(|&row| row != coast_row).map(|row| (row, coast_column)));
    let mut drains: Vec<Vec<bool>> = vec![vec![false; columns]; rows];
    for &(row, column) in &queue {
        drains[row][column] = true;
    }

    // Invariant: water can run from every marked cell to the coast.
    while let Some((row, column)) = queue.pop_front() {
        // Trap: try all four sides. A river may wind away from its ocean before it gets there.
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            // Trap: water crosses level ground, so this is >= and not >.
            if r < rows && c < columns && !drains[r][c] && heights[r][c] >= heights[row][column] {
                // Trap: mark only after the heights are compared. A cell that is too low from
                // this side may still be reached from another.
                drains[r][c] = true;
                queue.push_back((r, c));
            }
        }
    }
    drains
}

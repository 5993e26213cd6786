//! Breadth-first: sink each island level by level, from a queue.
//!
//! Idea: to count components, the order within a search does not matter. A queue visits the same
//! cells as recursion does, and a large island cannot overflow the call stack.
//!
//! Time: O(rows * columns). Space: O(rows * columns) at most, for the queue.

use std::collections::VecDeque;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub struct Solution;

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut islands: i32 = 0;
        for row in 0..grid.len() {
            for column in 0..grid[row].len() {
                if grid[row][column] == '1' {
                    islands += 1;
                    sink(&mut grid, (row, column));
                }
            }
        }
        islands
    }
}

fn sink(grid: &mut [Vec<char>], start: (usize, usize)) {
    let (rows, columns) = (grid.len(), grid[0].len());
    grid[start.0][start.1] = '0';
    let mut queue: VecDeque<(usize, usize)> = VecDeque::from([start]);

    // Invariant: a queued cell has been sunk, and its neighbours have yet to be tried.
    while let Some((row, column)) = queue.pop_front() {
        for (down, right) in STEPS {
            // A step off the top or the left wraps to a huge index, so one test covers both ends.
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if r < rows && c < columns && grid[r][c] == '1' {
                // Trap: mark a cell as it joins the queue. Marked only as it leaves, it is queued
                // once for each shortest path to it, and open land has exponentially many.
                grid[r][c] = '0';
                queue.push_back((r, c));
            }
        }
    }
}

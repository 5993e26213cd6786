//! The same levels without a queue: each orange is stamped with the minute at which it rots.
//!
//! Idea: this answers the follow-up "can you do it in constant space?". The grid itself records
//! the levels, as 2 for minute 0, 3 for minute 1 and so on, and a scan finds the latest one.
//!
//! Time: O((R * C)^2) for R rows and C columns: a winding corridor needs a scan for each of its
//! cells. Space: O(1) beyond the grid.

const FRESH: i32 = 1;
const ROTTEN: i32 = 2;

pub struct Solution;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut minutes = 0;
        // Invariant: an orange that rots at minute m, up to `minutes`, holds ROTTEN + m.
        while spread(&mut grid, ROTTEN + minutes) {
            minutes += 1;
        }
        // Trap: the rot may have stopped because it is cut off, and not because it is done.
        if grid.iter().flatten().any(|&cell| cell == FRESH) { -1 } else { minutes }
    }
}

/// Rots each fresh orange beside one that bears `stamp`, and tells whether there was any.
fn spread(grid: &mut [Vec<i32>], stamp: i32) -> bool {
    let mut has_spread = false;
    for row in 0..grid.len() {
        for column in 0..grid[row].len() {
            if grid[row][column] == FRESH && is_beside(grid, (row, column), stamp) {
                // Trap: with the same stamp, it would pass the rot on later in this very scan.
                grid[row][column] = stamp + 1;
                has_spread = true;
            }
        }
    }
    has_spread
}

fn is_beside(grid: &[Vec<i32>], (row, column): (usize, usize), stamp: i32) -> bool {
    (row > 0 && grid[row - 1][column] == stamp)
        || (column > 0 && grid[row][column - 1] == stamp)
        || (row + 1 < grid.len() && grid[row + 1][column] == stamp)
        || (column + 1 < grid[row].len() && grid[row][column + 1] == stamp)
}

//! Breadth-first search from every rotten orange at once, a level to a minute.
//!
//! Idea: an orange rots at its distance from the nearest rotten one. A search whose level 0 holds
//! all of them finds those distances in one go, and the last level is the answer.
//!
//! Time: O(R * C) for R rows and C columns, since a cell joins one level at most. Space: O(R * C).

const FRESH: i32 = 1;
const ROTTEN: i32 = 2;

pub struct Solution;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut fresh = grid.iter().flatten().filter(|&&cell| cell == FRESH).count();
        // Trap: every source goes in before the search begins. If they take turns, the first one
        // claims oranges that a later one would have reached sooner.
        let mut level: Vec<(usize, usize)> = (0..rows)
            .flat_map(|row| (0..columns).map(move |column| (row, column)))
            .filter(|&(row, column)| grid[row][column] == ROTTEN)
            .collect();
        let mut minutes = 0;

        // Invariant: `level` holds the oranges that rotted at exactly `minutes`.
        // Trap: stop when nothing is fresh. Waiting for an empty level counts one more minute, in
        // which nothing rots.
        while fresh > 0 {
            if level.is_empty() {
                return -1;
            }
            let mut next_level: Vec<(usize, usize)> = Vec::new();
            for (row, column) in level {
                // One less than 0 wraps to the greatest usize, so `<` guards both edges.
                let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
                for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
                    if r < rows && c < columns && grid[r][c] == FRESH {
                        // Trap: rot it now, or a second rotten neighbour will count it again.
                        grid[r][c] = ROTTEN;
                        fresh -= 1;
                        next_level.push((r, c));
                    }
                }
            }
            level = next_level;
            minutes += 1;
        }
        minutes
    }
}

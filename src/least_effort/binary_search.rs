//! Binary search on the answer, with a plain depth-first search to test each guess.
//!
//! Idea: "is there a route with no step steeper than this?" is a question with no weights in it.
//! If a limit is enough then so is every greater one, so halving finds the least that is enough.
//!
//! Time: O(V log H), for V = rows * columns cells and heights up to H. Space: O(V).

pub struct Solution;

impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        // Trap: start from 0, which is the answer for level ground and for a single cell.
        let mut low: i32 = 0;
        let mut high: i32 = heights.iter().flatten().copied().max().unwrap_or(0);

        // Invariant: `high` is enough, and nothing below `low` is.
        while low < high {
            let limit = low + (high - low) / 2;
            if can_cross(&heights, limit) {
                // Trap: not `limit - 1`. This limit may be the answer.
                high = limit;
            } else {
                low = limit + 1;
            }
        }
        high
    }
}

fn can_cross(heights: &[Vec<i32>], limit: i32) -> bool {
    let (rows, columns) = (heights.len(), heights[0].len());
    // Trap: each guess needs a fresh visited set. Within a guess, never unmark a cell: what lies
    // beyond it does not depend on how it was reached, and unmarking would try every route.
    let mut visited: Vec<Vec<bool>> = vec![vec![false; columns]; rows];
    visited[0][0] = true;
    let mut stack: Vec<(usize, usize)> = vec![(0, 0)];
    while let Some((row, column)) = stack.pop() {
        if (row, column) == (rows - 1, columns - 1) {
            return true;
        }
        // A step off the top or the left wraps round to a huge index, which is outside the grid.
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [(above, column), (row, left), (row + 1, column), (row, column + 1)] {
            let is_new = r < rows && c < columns && !visited[r][c];
            // Trap: mark a cell only if the step is allowed. Another side of it may be gentler.
            if is_new && (heights[r][c] - heights[row][column]).abs() <= limit {
                visited[r][c] = true;
                stack.push((r, c));
            }
        }
    }
    false
}

//! Dynamic programming: one sweep from the top left, and one back from the bottom right.
//!
//! Idea: nothing blocks a route, so its steps can be taken in any order. Let a shortest route from
//! a zero take all its steps down and right first, and then all its steps up and left. The first
//! sweep follows the first part, and the second sweep the rest. With walls this would be wrong.
//!
//! Time: O(R * C) for R rows and C columns. Space: O(1) beyond the grid.

pub struct Solution;

impl Solution {
    pub fn update_matrix(mut mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (mat.len(), mat[0].len());
        // Trap: this must be at least any real distance, which the longer side alone is not. It
        // must also survive adding 1, which i32::MAX does not.
        let far = (rows + columns) as i32;

        // Invariant: a swept cell holds its distance to the nearest zero that is neither below it
        // nor to its right, or at least `far` if there is none.
        for row in 0..rows {
            for column in 0..columns {
                if mat[row][column] != 0 {
                    let above = if row > 0 { mat[row - 1][column] } else { far };
                    let left = if column > 0 { mat[row][column - 1] } else { far };
                    mat[row][column] = above.min(left) + 1;
                }
            }
        }

        // Invariant: a swept cell holds its answer.
        for row in (0..rows).rev() {
            for column in (0..columns).rev() {
                let below = if row + 1 < rows { mat[row + 1][column] } else { far };
                let right = if column + 1 < columns { mat[row][column + 1] } else { far };
                // Trap: keep the first sweep's distance when it is the smaller.
                mat[row][column] = mat[row][column].min(below.min(right) + 1);
            }
        }
        mat
    }
}

// Each cell has a search of its own, and where zeros are few each search covers most of the grid.
use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut distances = mat.clone();
        for row in 0..mat.len() {
            for column in 0..mat[0].len() {
                distances[row][column] = nearest(&mat, row, column); // <- the mistake
            }
        }
        distances
    }
}

fn nearest(mat: &[Vec<i32>], row: usize, column: usize) -> i32 {
    let mut seen = HashSet::from([(row, column)]);
    let mut queue = VecDeque::from([(row, column, 0)]);
    while let Some((row, column, steps)) = queue.pop_front() {
        if mat[row][column] == 0 {
            return steps;
        }
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let (r, c) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if r < mat.len() && c < mat[0].len() && seen.insert((r, c)) {
                queue.push_back((r, c, steps + 1));
            }
        }
    }
    -1
}

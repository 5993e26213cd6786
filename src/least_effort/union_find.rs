//! Union-find: allow the steps from gentlest to steepest, until the two corners are connected.
//!
//! Idea: this is Kruskal's algorithm, stopped early. The step that connects the corners completes
//! a route with nothing steeper on it, and the gentler steps alone made no route.
//!
//! Time: O(V log V) to sort the steps, for V = rows * columns cells. Space: O(V).

pub struct Solution;

impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (heights.len(), heights[0].len());
        // A step is its steepness and its two cells. It works both ways, so list it only once.
        let mut steps: Vec<(i32, usize, usize)> = Vec::new();
        for (row, line) in heights.iter().enumerate() {
            for (column, &height) in line.iter().enumerate() {
                // Trap: multiply by the number of columns. With `rows`, cells share a number.
                let cell = row * columns + column;
                if row + 1 < rows {
                    steps.push(((height - heights[row + 1][column]).abs(), cell, cell + columns));
                }
                if column + 1 < columns {
                    steps.push(((height - line[column + 1]).abs(), cell, cell + 1));
                }
            }
        }
        steps.sort_unstable_by_key(|&(steepness, _, _)| steepness);

        let mut parent: Vec<usize> = (0..rows * columns).collect();
        // Invariant: two cells share a root exactly when the steps so far connect them.
        for (steepness, a, b) in steps {
            // Trap: join the roots, not the cells themselves.
            let (root_a, root_b) = (find(&mut parent, a), find(&mut parent, b));
            parent[root_a] = root_b;
            if find(&mut parent, 0) == find(&mut parent, rows * columns - 1) {
                return steepness;
            }
        }
        // Trap: a single cell has no steps, and is both corners.
        0
    }
}

/// The root of a cell's set. Pointing each cell on the way at its grandparent keeps trees shallow.
fn find(parent: &mut [usize], mut cell: usize) -> usize {
    while parent[cell] != cell {
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    cell
}

//! Union-find, with one more vertex that stands for the outside of the board.
//!
//! Idea: keep the cells in sets, each a tree that is named by its root. Join each O to the O cells
//! beside it, and each O on the border to the outside. An O escapes if it ends in the outside's
//! set. No search is needed, and the edges may come in any order.
//!
//! Time: O(V log V) at worst, for V = rows * columns. Space: O(V).

pub struct Solution;

impl Solution {
    #[allow(clippy::ptr_arg, reason = "this is LeetCode's signature")]
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        // Trap: multiply by the number of columns. With rows, two cells of a wide board collide.
        let vertex = |row: usize, column: usize| row * columns + column;
        let outside = rows * columns;
        let mut parents: Vec<usize> = (0..=outside).collect();

        // Invariant: two vertices share a root exactly when the edges seen so far connect them.
        for row in 0..rows {
            for column in (0..columns).filter(|&column| board[row][column] == 'O') {
                let cell = vertex(row, column);
                if row == 0 || row == rows - 1 || column == 0 || column == columns - 1 {
                    join(&mut parents, cell, outside);
                }
                // Up and left are enough here, since each edge is seen from its other end.
                if row > 0 && board[row - 1][column] == 'O' {
                    join(&mut parents, cell, vertex(row - 1, column));
                }
                if column > 0 && board[row][column - 1] == 'O' {
                    join(&mut parents, cell, vertex(row, column - 1));
                }
            }
        }

        // Trap: compare roots. The outside need not be the root of its own set.
        let escaped = root(&mut parents, outside);
        for (vertex, cell) in board.iter_mut().flatten().enumerate() {
            if root(&mut parents, vertex) != escaped {
                *cell = 'X';
            }
        }
    }
}

fn root(parents: &mut [usize], mut vertex: usize) -> usize {
    while parents[vertex] != vertex {
        // Path halving: pointing at the grandparent keeps the trees shallow.
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    vertex
}

fn join(parents: &mut [usize], a: usize, b: usize) {
    // Trap: link the roots. Linking `a` itself would cut it off from the set that it was in.
    let (a, b) = (root(parents, a), root(parents, b));
    parents[a] = b;
}

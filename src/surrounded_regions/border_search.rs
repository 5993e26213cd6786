//! Search inwards from the border, and capture all that the search did not reach.
//!
//! Idea: ask the opposite question. To know that a region is surrounded we must see all of it, but
//! an O on the border escapes at once, and so does any O beside one that escapes. One breadth-first
//! search with many sources finds them all.
//!
//! Time: O(rows * columns). Space: O(rows * columns) at most, for the queue.

use std::collections::VecDeque;

const ESCAPES: char = 'E';

pub struct Solution;

impl Solution {
    #[allow(clippy::ptr_arg, reason = "this is LeetCode's signature")]
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        let mut queue: VecDeque<(usize, usize)> = VecDeque::new();
        // Trap: the border has four sides, and the board need not be square.
        for row in 0..rows {
            reach(board, &mut queue, row, 0);
            reach(board, &mut queue, row, columns - 1);
        }
        for column in 0..columns {
            reach(board, &mut queue, 0, column);
            reach(board, &mut queue, rows - 1, column);
        }

        // Invariant: every marked cell has a path of O cells to the border.
        while let Some((row, column)) = queue.pop_front() {
            // One less than 0 wraps to the greatest `usize`, which `reach` turns away.
            reach(board, &mut queue, row.wrapping_sub(1), column);
            reach(board, &mut queue, row + 1, column);
            reach(board, &mut queue, row, column.wrapping_sub(1));
            reach(board, &mut queue, row, column + 1);
        }

        // Trap: decide each cell once. Restoring the marks first and capturing afterwards would
        // capture the cells that were just restored.
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == ESCAPES { 'O' } else { 'X' };
        }
    }
}

/// Marks and queues the cell, if it is on the board and is an O that has no mark yet.
fn reach(board: &mut [Vec<char>], queue: &mut VecDeque<(usize, usize)>, row: usize, column: usize) {
    if row < board.len() && column < board[row].len() && board[row][column] == 'O' {
        board[row][column] = ESCAPES;
        queue.push_back((row, column));
    }
}

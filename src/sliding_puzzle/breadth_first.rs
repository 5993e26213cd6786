//! Breadth-first search in which each vertex is a whole board.
//!
//! Idea: the graph is not the tray. Its vertices are the 720 ways to fill the tray, and its edges
//! are moves. Every move costs the same, so the level at which the solved board appears is the
//! answer. Half of all boards never lead to it, and for those the search simply runs out.
//!
//! Time: O(V + E), for the V = 360 boards in reach with at most 3 edges each. Space: O(V).

use std::collections::{HashSet, VecDeque};

/// The top row, then the bottom row. An array can be copied and hashed, so it serves as a key.
type Board = [i32; 6];

const SOLVED: Board = [1, 2, 3, 4, 5, 0];

/// The cells that touch each cell.
/// Trap: "one more or less" would join cells 2 and 3, which are at opposite ends of the tray.
const BESIDE: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

pub struct Solution;

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let start: Board = std::array::from_fn(|cell| board[cell / 3][cell % 3]);
        // Trap: remember boards, not places of the gap. The gap returns with the tiles reordered.
        let mut visited: HashSet<Board> = HashSet::from([start]);
        let mut queue: VecDeque<(Board, i32)> = VecDeque::from([(start, 0)]);

        // Invariant: each queued board carries the fewest moves that reach it.
        while let Some((board, moves)) = queue.pop_front() {
            // Trap: test on the way out of the queue, so that a board that starts solved gives 0.
            if board == SOLVED {
                return moves;
            }
            let Some(gap) = board.iter().position(|&tile| tile == 0) else { break };
            for &cell in BESIDE[gap] {
                // Trap: swap in a copy, so that each move starts from the same board.
                let mut next = board;
                next.swap(gap, cell);
                if visited.insert(next) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        -1
    }
}

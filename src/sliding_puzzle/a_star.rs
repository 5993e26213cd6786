//! A* search: try first the board whose moves so far, plus an estimate of the rest, are fewest.
//!
//! Idea: a move shifts one tile by one cell, so the tiles' total distance from their places never
//! overestimates the moves that are left, and changes by exactly 1 with each move. With such an
//! estimate, a board is first popped by a shortest route, as in Dijkstra's algorithm. On a tray
//! this small it saves little, but on larger ones it skips most of the boards.
//!
//! Time: O(E log V) at worst, for the V = 360 boards in reach with at most 3 edges each.
//! Space: O(V).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// The top row, then the bottom row.
type Board = [usize; 6];

const COLUMNS: usize = 3;

pub struct Solution;

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let start: Board =
            std::array::from_fn(|cell| board[cell / COLUMNS][cell % COLUMNS] as usize);
        let mut settled: HashSet<Board> = HashSet::new();
        // An entry is the estimated total, the moves so far, and the board.
        let mut heap: BinaryHeap<Reverse<(usize, usize, Board)>> = BinaryHeap::new();
        heap.push(Reverse((estimate(start), 0, start)));

        // Invariant: the least total in the heap is at most the answer, if there is one.
        while let Some(Reverse((_, moves, board))) = heap.pop() {
            if estimate(board) == 0 {
                return moves as i32;
            }
            // Trap: settle a board when it is popped. A shorter route may follow a push.
            if !settled.insert(board) {
                continue;
            }
            let Some(gap) = board.iter().position(|&tile| tile == 0) else { break };
            for cell in (0..board.len()).filter(|&cell| distance(cell, gap) == 1) {
                let mut next = board;
                next.swap(gap, cell);
                // Trap: ordered by the estimate alone, the search may find a longer solution.
                heap.push(Reverse((moves + 1 + estimate(next), moves + 1, next)));
            }
        }
        -1
    }
}

/// The sum of the tiles' distances from their places. Tile t belongs in cell t - 1.
fn estimate(board: Board) -> usize {
    // Trap: leave out the gap. One move shifts both it and a tile, so the sum could overestimate.
    let tiles = board.into_iter().enumerate().filter(|&(_, tile)| tile != 0);
    tiles.map(|(cell, tile)| distance(cell, tile - 1)).sum()
}

/// The Manhattan distance: rows apart plus columns apart.
fn distance(a: usize, b: usize) -> usize {
    (a / COLUMNS).abs_diff(b / COLUMNS) + (a % COLUMNS).abs_diff(b % COLUMNS)
}

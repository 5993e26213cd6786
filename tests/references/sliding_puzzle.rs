//! Each approach against an independent oracle. There are few enough boards to try them all.

use ladder_judge::sliding_puzzle::{a_star, breadth_first};
use pathfinding::prelude::{Matrix, dijkstra_all};

fn slides(board: &Matrix<i32>) -> Vec<(Matrix<i32>, i32)> {
    let gap = board.keys().find(|&cell| board[cell] == 0).unwrap();
    let slide = |cell| {
        let mut next = board.clone();
        next.swap(gap, cell);
        (next, 1)
    };
    board.neighbours(gap, false).map(slide).collect()
}

fn assert_answer(board: &Matrix<i32>, expected: i32) {
    let rows: Vec<Vec<i32>> = board.iter().map(<[i32]>::to_vec).collect();
    assert_eq!(breadth_first::Solution::sliding_puzzle(rows.clone()), expected, "{rows:?}");
    assert_eq!(a_star::Solution::sliding_puzzle(rows.clone()), expected, "{rows:?}");
}

#[test]
fn every_board() {
    let solved = Matrix::from_rows([[1, 2, 3], [4, 5, 0]]).unwrap();
    let unsolvable = Matrix::from_rows([[2, 1, 3], [4, 5, 0]]).unwrap();
    assert_answer(&solved, 0);
    assert_answer(&unsolvable, -1);

    // A move can be undone, so the distance from the solved board is also the distance to it.
    let (near, apart) = (dijkstra_all(&solved, slides), dijkstra_all(&unsolvable, slides));
    assert_eq!(2 + near.len() + apart.len(), 720);
    near.iter().for_each(|(board, &(_, moves))| assert_answer(board, moves));
    apart.keys().for_each(|board| assert_answer(board, -1));
}

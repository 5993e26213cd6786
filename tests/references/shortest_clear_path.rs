//! Each approach against the `pathfinding` crate's search of its own grid.

use ladder_judge::shortest_clear_path::{a_star, breadth_first};
use pathfinding::prelude::{Matrix, bfs};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

/// Most have open corners, or few would have a path.
fn grids() -> impl Strategy<Value = Vec<Vec<i32>>> {
    (1..16usize, 0.1..0.6, prop::bool::weighted(0.8)).prop_flat_map(|(side, walls, is_opened)| {
        let cell = prop::bool::weighted(walls).prop_map(i32::from);
        vec(vec(cell, side), side).prop_map(move |mut grid| {
            if is_opened {
                (grid[0][0], grid[side - 1][side - 1]) = (0, 0);
            }
            grid
        })
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_path_is_a_shortest_one(grid in grids()) {
        let matrix = &Matrix::from_rows(grid.clone()).unwrap();
        let goal = (matrix.rows - 1, matrix.columns - 1);
        let moves = |&cell: &(usize, usize)| matrix.neighbours(cell, true).filter(|&next| matrix[next] == 0);
        let path = bfs(&(0, 0), moves, |&cell| cell == goal).filter(|_| grid[0][0] == 0);
        let expected = path.map_or(-1, |path| path.len() as i32);
        assert_eq!(breadth_first::Solution::shortest_path_binary_matrix(grid.clone()), expected);
        assert_eq!(a_star::Solution::shortest_path_binary_matrix(grid), expected);
    }
}

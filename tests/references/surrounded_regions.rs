use ladder_judge::surrounded_regions::{border_search, union_find};
use pathfinding::prelude::Matrix;
use proptest::prelude::*;

use crate::flood_fill::grids;
use crate::seeded;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn regions_with_no_border_cell_are_captured(board in grids(&['O', 'X'])) {
        let cells = Matrix::from_rows(board.clone()).unwrap();
        let mut captured = board.clone();
        for (row, column) in cells.keys() {
            let region = cells.bfs_reachable((row, column), false, |cell| cells[cell] == 'O');
            if region.iter().all(|&cell| cells.neighbours(cell, false).count() == 4) {
                captured[row][column] = 'X';
            }
        }
        for solve in [border_search::Solution::solve, union_find::Solution::solve] {
            let mut changed = board.clone();
            solve(&mut changed);
            assert_eq!(changed, captured);
        }
    }
}

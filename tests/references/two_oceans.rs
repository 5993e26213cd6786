use ladder_judge::two_oceans::{breadth_first, depth_first};
use pathfinding::prelude::{Matrix, bfs_reach};
use proptest::prelude::*;

use crate::flood_fill::grids;
use crate::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn climbing_agrees_with_following_the_water_from_each_cell(heights in grids(&[0, 1, 1, 2, 100_000])) {
        let land = &Matrix::from_rows(heights.clone()).unwrap();
        let downhill = |&from: &(usize, usize)| land.neighbours(from, false).filter(move |&to| land[to] <= land[from]);
        let drains_to = |cell, (row, column)| bfs_reach(cell, downhill).any(|(r, c)| r == row || c == column);
        let both: Vec<Vec<i32>> = land
            .keys()
            .filter(|&cell| drains_to(cell, (0, 0)) && drains_to(cell, (land.rows - 1, land.columns - 1)))
            .map(|(row, column)| vec![row as i32, column as i32])
            .collect();
        for solve in [breadth_first::Solution::pacific_atlantic, depth_first::Solution::pacific_atlantic] {
            let mut cells = solve(heights.clone());
            cells.sort();
            assert_eq!(cells, both);
        }
    }
}

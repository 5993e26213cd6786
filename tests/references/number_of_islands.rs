use ladder_judge::number_of_islands::{breadth_first, depth_first};
use pathfinding::prelude::Grid;
use proptest::prelude::*;

use crate::flood_fill::grids;
use crate::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn islands_are_the_components_of_land(grid in grids(&['0', '0', '1', '1', '1'])) {
        let mut land = Grid::new(grid[0].len(), grid.len());
        for (y, row) in grid.iter().enumerate() {
            for x in (0..row.len()).filter(|&x| row[x] == '1') {
                land.add_vertex((x, y));
            }
        }
        let is_first_of_its_island = |cell: &(usize, usize)| land.bfs_reachable(*cell, |_| true).first() == Some(cell);
        let islands = land.iter().filter(is_first_of_its_island).count() as i32;
        assert_eq!(depth_first::Solution::num_islands(grid.clone()), islands);
        assert_eq!(breadth_first::Solution::num_islands(grid), islands);
    }
}

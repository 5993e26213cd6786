//! Each approach against a separate search from every fresh orange to the nearest rotten one.

use ladder_judge::rotting_oranges::{breadth_first, in_place};
use pathfinding::prelude::{Matrix, bfs};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

fn crates() -> impl Strategy<Value = Vec<Vec<i32>>> {
    (1..=10usize, 1..=10usize, 1..30u32).prop_flat_map(|(rows, columns, fresh)| {
        let cell = prop_oneof![2 => Just(0), fresh => Just(1), 1 => Just(2)];
        vec(vec(cell, columns), rows)
    })
}

fn minutes(grid: &Matrix<i32>) -> Option<usize> {
    let oranges_beside =
        |&cell: &(usize, usize)| grid.neighbours(cell, false).filter(|&next| grid[next] != 0);
    grid.keys().filter(|&cell| grid[cell] == 1).try_fold(0, |latest, fresh| {
        let route = bfs(&fresh, oranges_beside, |&cell| grid[cell] == 2)?;
        Some(latest.max(route.len() - 1))
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_last_orange_rots_on_time(grid in crates()) {
        let expected = minutes(&Matrix::from_rows(grid.clone()).unwrap()).map_or(-1, |m| m as i32);
        assert_eq!(breadth_first::Solution::oranges_rotting(grid.clone()), expected);
        assert_eq!(in_place::Solution::oranges_rotting(grid), expected);
    }
}

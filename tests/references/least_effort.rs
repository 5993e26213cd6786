//! Each approach against an independent oracle.

use ladder_judge::least_effort::{binary_search, dijkstra, union_find};
use pathfinding::prelude::{Matrix, bfs};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

fn maps() -> impl Strategy<Value = Vec<Vec<i32>>> {
    (1..8usize, 1..8usize, prop::sample::select(vec![2, 9, 1_000_000]))
        .prop_flat_map(|(rows, columns, highest)| vec(vec(1..=highest, columns), rows))
}

fn has_route(map: &Matrix<i32>, limit: i32) -> bool {
    let onward = |&from: &(usize, usize)| {
        map.neighbours(from, false).filter(move |&to| (map[from] - map[to]).abs() <= limit)
    };
    bfs(&(0, 0), onward, |&cell| cell == (map.rows - 1, map.columns - 1)).is_some()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn efforts(heights in maps()) {
        let map = Matrix::from_rows(heights.clone()).unwrap();
        let effort = dijkstra::Solution::minimum_effort_path(heights.clone());
        assert!(effort >= 0 && has_route(&map, effort));
        assert!(effort == 0 || !has_route(&map, effort - 1));
        assert_eq!(binary_search::Solution::minimum_effort_path(heights.clone()), effort);
        assert_eq!(union_find::Solution::minimum_effort_path(heights), effort);
    }
}

//! Each approach against the least Manhattan distance to any zero, which needs no search.

use ladder_judge::nearest_zero::{breadth_first, two_sweeps};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_cell_has_its_distance(
        (rows, columns, zeros) in (1..14usize, 1..14usize).prop_flat_map(|(rows, columns)| {
            let zero = || (0..rows, 0..columns);
            (Just(rows), Just(columns), prop_oneof![vec(zero(), 1..4), vec(zero(), 1..60)])
        })
    ) {
        let distance = |row: usize, column: usize| {
            zeros.iter().map(|&(r, c)| (r.abs_diff(row) + c.abs_diff(column)) as i32).min().unwrap()
        };
        let expected: Vec<Vec<i32>> =
            (0..rows).map(|row| (0..columns).map(|column| distance(row, column)).collect()).collect();
        let mat: Vec<Vec<i32>> =
            expected.iter().map(|line| line.iter().map(|&steps| steps.min(1)).collect()).collect();
        assert_eq!(breadth_first::Solution::update_matrix(mat.clone()), expected);
        assert_eq!(two_sweeps::Solution::update_matrix(mat), expected);
    }
}

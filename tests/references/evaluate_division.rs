//! Each approach against the numbers that the equations were made from.

use ladder_judge::evaluate_division::{breadth_first, union_find};
use pathfinding::prelude::bfs_reach;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

const VARIABLES: usize = 12;

fn named(pairs: &[[usize; 2]]) -> Vec<Vec<String>> {
    pairs.iter().map(|pair| pair.map(|variable| variable.to_string()).to_vec()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn ratios(
        numbers in vec(1.0..20.0f64, VARIABLES),
        equations in vec([0..VARIABLES, 0..VARIABLES], 1..=20),
        queries in vec([0..VARIABLES, 0..VARIABLES], 1..=20),
    ) {
        let ratio = |&[a, b]: &[usize; 2]| numbers[a] / numbers[b];
        let neighbours = |&variable: &usize| {
            equations.iter().filter(move |pair| pair.contains(&variable)).flatten().copied()
        };
        let is_settled = |&[a, b]: &[usize; 2]| {
            neighbours(&a).next().is_some() && bfs_reach(a, neighbours).any(|other| other == b)
        };
        for calculate in [breadth_first::Solution::calc_equation, union_find::Solution::calc_equation] {
            let values = equations.iter().map(ratio).collect();
            let results = calculate(named(&equations), values, named(&queries));
            assert_eq!(results.len(), queries.len());
            for (query, result) in queries.iter().zip(results) {
                let expected = if is_settled(query) { ratio(query) } else { -1.0 };
                assert!((result / expected - 1.0).abs() < 1e-12, "{query:?} gave {result}");
            }
        }
    }
}

//! Each approach against an independent oracle.

use ladder_judge::network_delay::{bellman_ford, dijkstra};
use pathfinding::prelude::dijkstra_all;
use proptest::collection::btree_map;
use proptest::prelude::*;

use crate::seeded;

fn networks() -> impl Strategy<Value = (Vec<Vec<i32>>, i32, i32)> {
    (2..9, prop::sample::select(vec![2, 100])).prop_flat_map(|(n, slowest)| {
        let times =
            btree_map((1..=n, 1..=n), 0..=slowest, 1..=(n * n / 2) as usize).prop_map(|delays| {
                let edges = delays.into_iter().filter(|((from, to), _)| from != to);
                edges.map(|((from, to), delay)| vec![from, to, delay]).collect::<Vec<_>>()
            });
        (times.prop_shuffle(), Just(n), 1..=n)
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn delays((times, n, k) in networks()) {
        let onward = |&from: &i32| times.iter().filter(move |edge| edge[0] == from).map(|edge| (edge[1], edge[2]));
        let mut others = dijkstra_all(&k, onward);
        others.remove(&k);
        let latest = others.values().map(|&(_, time)| time).max().unwrap_or(0);
        let expected = if others.len() + 1 == n as usize { latest } else { -1 };
        assert_eq!(dijkstra::Solution::network_delay_time(times.clone(), n, k), expected);
        assert_eq!(bellman_ford::Solution::network_delay_time(times, n, k), expected);
    }
}

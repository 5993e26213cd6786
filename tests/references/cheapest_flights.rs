//! Each approach against an independent oracle.

use ladder_judge::cheapest_flights::{bellman_ford, dijkstra};
use proptest::collection::btree_map;
use proptest::prelude::*;

use crate::seeded;

/// Long hops cost more than the short ones that they skip, so that the limit on stops matters.
fn airlines() -> impl Strategy<Value = (i32, Vec<Vec<i32>>, i32)> {
    (2..8i32).prop_flat_map(|n| {
        let flights = btree_map((0..n, 0..n), 1..6, 0..=(n * n / 2) as usize).prop_map(|rates| {
            let flights = rates.into_iter().filter(|((from, to), _)| from != to);
            flights
                .map(|((from, to), rate)| vec![from, to, rate * (to - from).pow(2)])
                .collect::<Vec<_>>()
        });
        (Just(n), flights.prop_shuffle(), 0..n)
    })
}

fn cheapest_of_all_trips(
    flights: &[Vec<i32>],
    from: i32,
    to: i32,
    flights_left: i32,
) -> Option<i32> {
    if from == to {
        return Some(0);
    }
    let onward = flights.iter().filter(|flight| flight[0] == from && flights_left > 0);
    let rest = |city| cheapest_of_all_trips(flights, city, to, flights_left - 1);
    onward.filter_map(|flight| Some(flight[2] + rest(flight[1])?)).min()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn prices((n, flights, src) in airlines()) {
        for dst in (0..n).filter(|&dst| dst != src) {
            for k in 0..n {
                let expected = cheapest_of_all_trips(&flights, src, dst, k + 1).unwrap_or(-1);
                assert_eq!(bellman_ford::Solution::find_cheapest_price(n, flights.clone(), src, dst, k), expected);
                assert_eq!(dijkstra::Solution::find_cheapest_price(n, flights.clone(), src, dst, k), expected);
            }
        }
    }
}

//! Bellman-Ford, stopped early: each round allows one more flight.
//!
//! Idea: the cheapest trip of at most r flights either has at most r - 1, or is such a trip with
//! one more flight on its end. So the prices of one round follow from those of the round before,
//! and the limit on stops is simply the number of rounds.
//!
//! Time: O(k * (V + E)). Space: O(V).

/// Trap: `i32::MAX` would overflow when a price is added. A small stand-in is wrong too, since a
/// real trip can cost 99 * 10,000.
const OUT_OF_REACH: i32 = i32::MAX / 2;

pub struct Solution;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut lowest: Vec<i32> = vec![OUT_OF_REACH; n as usize];
        lowest[src as usize] = 0;

        // Invariant: after r rounds, `lowest` holds the lowest prices with at most r flights.
        // Trap: k stops are k + 1 flights.
        for _round in 0..=k {
            // Trap: read from a copy. A price that was lowered in this round has already used this
            // round's flight, and to fly on from it would slip in an extra stop.
            let before = lowest.clone();
            for flight in &flights {
                let (from, to, price) = (flight[0] as usize, flight[1] as usize, flight[2]);
                // Trap: compare with this round's price, which another flight may have lowered.
                lowest[to] = lowest[to].min(before[from] + price);
            }
            if lowest == before {
                break;
            }
        }
        let price = lowest[dst as usize];
        if price == OUT_OF_REACH { -1 } else { price }
    }
}

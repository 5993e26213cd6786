//! Dijkstra's algorithm over pairs of a city and the number of flights taken to it.
//!
//! Idea: with a limit on stops, the city alone does not say what can happen next, so the count of
//! flights becomes part of the vertex. Trips leave the heap from cheapest to dearest. A later trip
//! to the same city is therefore worth going on with only if it took fewer flights.
//!
//! Time: O(V + k * E log(k * E)), since a city is expanded at most k + 1 times.
//! Space: O(V + k * E).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut flights_from: Vec<Vec<(usize, i32)>> = vec![Vec::new(); n as usize];
        for flight in &flights {
            flights_from[flight[0] as usize].push((flight[1] as usize, flight[2]));
        }
        let mut fewest_flights: Vec<i32> = vec![i32::MAX; n as usize];
        // A trip is its total price, its number of flights, and the city where it ends.
        let mut trips: BinaryHeap<Reverse<(i32, i32, usize)>> = BinaryHeap::new();
        trips.push(Reverse((0, 0, src as usize)));

        // Invariant: every trip in the heap is within the limit, and `fewest_flights` holds the
        // fewest flights of any trip that was expanded at each city, all of which cost no more.
        while let Some(Reverse((total, taken, city))) = trips.pop() {
            if city == dst as usize {
                return total;
            }
            // Trap: k stops are k + 1 flights, so a trip of exactly k flights may still take one.
            if taken > k {
                continue;
            }
            // Trap: a plain visited set would drop the dearer trip that still has stops to spare.
            // With no test at all, the search tries every trip, and there are exponentially many.
            if taken >= fewest_flights[city] {
                continue;
            }
            fewest_flights[city] = taken;
            for &(next, price) in &flights_from[city] {
                if taken + 1 < fewest_flights[next] {
                    trips.push(Reverse((total + price, taken + 1, next)));
                }
            }
        }
        -1
    }
}

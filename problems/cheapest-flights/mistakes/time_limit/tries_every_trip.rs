// The search remembers only the best total, so it explores a city anew on every trip to it.
// The clock is only here to end a run outside the judge.
use std::time::Instant;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let started = Instant::now();
        let mut flights_from = vec![Vec::new(); n as usize];
        for flight in &flights {
            flights_from[flight[0] as usize].push((flight[1], flight[2]));
        }
        let mut best = i32::MAX;
        let mut stack = vec![(src, 0, 0)];
        while let Some((city, total, taken)) = stack.pop() {
            if city == dst {
                best = best.min(total);
            } else if taken <= k && total < best { // <- the mistake
                for &(next, price) in &flights_from[city as usize] {
                    stack.push((next, total + price, taken + 1));
                }
            }
            if started.elapsed().as_secs() >= 30 {
                break;
            }
        }
        if best == i32::MAX { -1 } else { best }
    }
}

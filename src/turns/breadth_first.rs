//! Breadth-first over all 10,000 settings, kept as numbers.
//!
//! Idea: nobody hands us this graph. A setting's eight neighbours are computed, and the input only
//! says which settings to stay out of. A dead end acts just like a setting already visited.
//!
//! Time: O(10,000 · 8) steps. Space: O(10,000).

use std::collections::VecDeque;

pub fn fewest_turns(deadends: &[String], target: &str) -> Option<i32> {
    let target: usize = target.parse().ok()?;
    let mut closed: Vec<bool> = vec![false; 10_000];
    for deadend in deadends {
        closed[deadend.parse::<usize>().ok()?] = true;
    }
    // Trap: 0000 itself may be a dead end, and then the lock never moves.
    if closed[0] {
        return None;
    }
    closed[0] = true;
    let mut queue: VecDeque<(usize, i32)> = VecDeque::from([(0, 0)]);

    // Invariant: each queued setting carries the fewest turns that reach it.
    while let Some((setting, turns)) = queue.pop_front() {
        // Trap: test on the way out of the queue, so that a target of 0000 gives 0.
        if setting == target {
            return Some(turns);
        }
        for wheel in [1, 10, 100, 1000] {
            let digit = setting / wheel % 10;
            // Trap: a wheel wraps both ways, and never carries into the next. One down is nine up.
            for turned in [(digit + 1) % 10, (digit + 9) % 10] {
                let next = setting - digit * wheel + turned * wheel;
                if !closed[next] {
                    closed[next] = true;
                    queue.push_back((next, turns + 1));
                }
            }
        }
    }
    None
}

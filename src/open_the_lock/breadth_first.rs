//! Breadth-first over all 10,000 settings, kept as numbers.
//!
//! Idea: nobody hands us this graph. A setting's eight neighbours are computed, and the input only
//! says which settings to stay out of. A dead end acts just like a setting already visited.
//!
//! Time: O(V + E), for V = 10,000 settings with 8 edges each. Space: O(V).

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let Ok(target) = target.parse::<usize>() else { return -1 };
        let mut closed: Vec<bool> = vec![false; 10_000];
        for deadend in deadends {
            let Ok(setting) = deadend.parse::<usize>() else { return -1 };
            closed[setting] = true;
        }
        // Trap: 0000 itself may be a dead end, and then the lock never moves.
        if closed[0] {
            return -1;
        }
        closed[0] = true;
        let mut queue: VecDeque<(usize, i32)> = VecDeque::from([(0, 0)]);

        // Invariant: each queued setting carries the fewest turns that reach it.
        while let Some((setting, turns)) = queue.pop_front() {
            // Trap: test on the way out of the queue, so that a target of 0000 gives 0.
            if setting == target {
                return turns;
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
        // Trap: "no way" is -1, because 0 is a real answer: the target may be 0000.
        -1
    }
}

//! Each approach against the definition of an order, and the `pathfinding` crate for whether one exists.

use ladder_judge::course_order::{depth_first, kahn};
use proptest::prelude::*;

use crate::course_schedule::{curricula, is_acyclic};
use crate::seeded;

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn orders((count, mut pairs) in curricula()) {
        pairs.retain(|pair| pair[0] != pair[1]);
        for find_order in [kahn::Solution::find_order, depth_first::Solution::find_order] {
            let mut order = find_order(count, pairs.clone());
            if !is_acyclic(count, &pairs) {
                assert_eq!(order, [0; 0]);
                continue;
            }
            let place = |course: i32| order.iter().position(|&other| other == course);
            assert!(pairs.iter().all(|pair| place(pair[1]) < place(pair[0])), "{order:?}");
            order.sort_unstable();
            assert_eq!(order, Vec::from_iter(0..count));
        }
    }
}

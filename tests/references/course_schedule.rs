//! Each approach against the `pathfinding` crate's topological sort.

use ladder_judge::course_schedule::{depth_first, kahn};
use pathfinding::prelude::topological_sort;
use proptest::collection::btree_set;
use proptest::prelude::*;

use crate::seeded;

/// A number of courses, and distinct pairs of them.
pub fn curricula() -> impl Strategy<Value = (i32, Vec<Vec<i32>>)> {
    (1..12).prop_flat_map(|count: i32| {
        let pairs = btree_set((0..count, 0..count), 0..=count as usize * 3 / 2);
        let pairs = pairs.prop_map(|pairs| Vec::from_iter(pairs.iter().map(|&(a, b)| vec![a, b])));
        (Just(count), pairs.prop_shuffle())
    })
}

pub fn is_acyclic(count: i32, pairs: &[Vec<i32>]) -> bool {
    let needs =
        |&course: &i32| pairs.iter().filter(move |pair| pair[0] == course).map(|pair| pair[1]);
    topological_sort(&Vec::from_iter(0..count), needs).is_ok()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn schedules((count, pairs) in curricula()) {
        // A loop would hide what the approaches make of the longer cycles.
        let without_loops = pairs.iter().filter(|pair| pair[0] != pair[1]).cloned().collect();
        for pairs in [without_loops, pairs] {
            let expected = is_acyclic(count, &pairs);
            assert_eq!(kahn::Solution::can_finish(count, pairs.clone()), expected);
            assert_eq!(depth_first::Solution::can_finish(count, pairs), expected);
        }
    }
}

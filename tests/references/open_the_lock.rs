use std::collections::BTreeSet;

use ladder_judge::open_the_lock;
use pathfinding::prelude::bfs;
use proptest::prelude::*;

use crate::seeded;
use crate::words::puzzles;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn locks((target, _, mut deadends) in puzzles(&["[0189]{4}", "[0-9]{4}", "[019]{4}", "0[019]0[0-9]"], 1..60)) {
        deadends.retain(|deadend| *deadend != target);
        let digits = |text: &str| text.bytes().map(|digit| i32::from(digit - b'0')).collect::<Vec<_>>();
        let dead: BTreeSet<_> = deadends.iter().map(|deadend| digits(deadend)).collect();
        let turns = |from: &Vec<i32>| {
            let turned = |turn: usize| (0..4).map(|wheel| (from[wheel] + if wheel == turn / 2 { [1, -1][turn % 2] } else { 0 }).rem_euclid(10)).collect();
            (0..if dead.contains(from) { 0 } else { 8 }).map(turned).collect::<Vec<Vec<i32>>>()
        };
        let goal = digits(&target);
        let fewest = bfs(&vec![0; 4], turns, |setting| *setting == goal).map_or(-1, |path| path.len() as i32 - 1);
        assert_eq!(open_the_lock::breadth_first::Solution::open_lock(deadends.clone(), target.clone()), fewest);
        assert_eq!(open_the_lock::bidirectional::Solution::open_lock(deadends, target), fewest);
    }
}

//! Every approach against an oracle that shares no code with it: the `pathfinding` crate.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use ladder_judge::*;
use pathfinding::prelude::{astar_bag, bfs};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(126),
        failure_persistence: None,
        ..Default::default()
    }
}

fn adjacent(a: &str, b: &str) -> bool {
    a.chars().count() == b.chars().count()
        && a.chars().zip(b.chars()).filter(|(x, y)| x != y).count() == 1
}

fn oracle(begin: &str, end: &str, words: &[String]) -> Vec<Vec<String>> {
    let words: BTreeSet<&str> = words.iter().map(String::as_str).collect();
    let steps = |word: &&str| {
        words
            .iter()
            .filter(|other| adjacent(word, other))
            .map(|other| (*other, 1))
            .collect::<Vec<_>>()
    };
    let Some((ladders, _)) =
        astar_bag(&begin, steps, |_| 0, |word| *word == end).filter(|_| begin != end)
    else {
        return vec![];
    };
    sorted(ladders.map(|ladder| ladder.into_iter().map(String::from).collect()).collect())
}

fn sorted(mut ladders: Vec<Vec<String>>) -> Vec<Vec<String>> {
    ladders.sort();
    ladders
}

macro_rules! assert_ladders {
    ($begin:expr, $end:expr, $words:expr, length: $($length:ident),+; all: $($all:ident),+) => {{
        let (begin, end, words): (&String, &String, &Vec<String>) = ($begin, $end, $words);
        let modern = oracle(begin, end, words);
        let original = oracle(begin, end, &[words.clone(), vec![end.clone()]].concat());
        let length = |ladders: &[Vec<String>]| ladders.first().map_or(0, |ladder| ladder.len() as i32);
        let set = || words.iter().cloned().collect();
        $(
            assert_eq!(word_ladder::$length::Solution::ladder_length(begin.clone(), end.clone(), set()), length(&original), stringify!($length));
            assert_eq!(word_ladder_modern::$length::Solution::ladder_length(begin.clone(), end.clone(), words.clone()), length(&modern), stringify!($length));
        )+
        $(
            assert_eq!(sorted(word_ladder_ii::$all::Solution::find_ladders(begin.clone(), end.clone(), set())), original, stringify!($all));
            assert_eq!(sorted(word_ladder_ii_modern::$all::Solution::find_ladders(begin.clone(), end.clone(), words.clone())), modern, stringify!($all));
        )+
    }};
}

fn assert_every_approach(begin: &String, end: &String, words: &Vec<String>) {
    assert_ladders!(begin, end, words,
        length: pairwise, letter_mutation, wildcard_buckets, bidirectional, tuned;
        all: parent_graph, bidirectional, tuned);
}

/// Start, end and dictionary, all matching one pattern. Repeats and start = end are included.
fn puzzles(
    patterns: &'static [&'static str],
    count: std::ops::Range<usize>,
) -> impl Strategy<Value = (String, String, Vec<String>)> {
    proptest::sample::select(patterns)
        .prop_flat_map(move |word| (word, word, vec(word, count.clone())))
}

fn tree(shape: &[(i32, u32)]) -> (Option<Rc<RefCell<TreeNode>>>, Vec<Vec<i32>>) {
    let mut root = None;
    // Sorting root-to-node paths by length and then by direction is level order, with no walk.
    let mut by_path = BTreeMap::new();
    for &(value, directions) in shape {
        let leaf = Some(Rc::new(RefCell::new(TreeNode::new(value))));
        let mut path = vec![];
        match root.clone() {
            None => root = leaf,
            Some(mut node) => loop {
                let right = (directions >> (path.len() % 32)) & 1 == 1;
                path.push(right);
                let mut parent = node.borrow_mut();
                let slot = if right { &mut parent.right } else { &mut parent.left };
                let Some(child) = slot.clone() else {
                    *slot = leaf;
                    break;
                };
                drop(parent);
                node = child;
            },
        }
        by_path.entry(path.len()).or_insert_with(BTreeMap::new).insert(path, value);
    }
    (root, by_path.into_values().map(|level| level.into_values().collect()).collect())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn few_words((begin, end, words) in puzzles(&["[abz]", "[amz]{2}", "[az]{4}", "[ayz]{3}", "[az]qqqq[ab]qqqqq[az]"], 0..34)) {
        assert_every_approach(&begin, &end, &words);
    }

    #[test]
    fn words_that_reach_the_bitmap((begin, end, words) in puzzles(&["[a-z]{2}", "[a-ew-z]{3}"], 32..200)) {
        assert_every_approach(&begin, &end, &words);
    }

    #[test]
    fn words_that_reach_the_group_index((begin, end, words) in puzzles(&["[abz]{5}", "[az]{8}", "[a-d]qq[a-d]qq[a-d]qq[w-z]"], 32..160)) {
        assert_every_approach(&begin, &end, &words);
    }

    #[test]
    fn words_that_do_not_fit_the_packing((begin, end, words) in puzzles(&["[ab]{3}qqqqqqqqq[ab]{3}", "[aAé語]{3}", "[ab`{]{3}", "[ab]{0,4}", "[abc]{2}[aab0]"], 0..90)) {
        assert_ladders!(&begin, &end, &words, length: tuned; all: tuned);
    }

    #[test]
    fn level_order_sorts_nodes_by_path(shape in vec((-1000..=1000, any::<u32>()), 0..40)) {
        let (root, levels) = tree(&shape);
        assert_eq!(level_order::queue::Solution::level_order(root.clone()), levels);
        assert_eq!(level_order::depth_first::Solution::level_order(root), levels);
    }

    #[test]
    fn mutations((start, end, bank) in puzzles(&["[AT]CC[CG]GG[AT][CT]", "[ACGT]AAAAAA[ACGT]"], 0..11)) {
        prop_assume!(start != end);
        let fewest = oracle(&start, &end, &bank).first().map_or(-1, |genes| genes.len() as i32 - 1);
        assert_eq!(genetic_mutation::bank_scan::Solution::min_mutation(start.clone(), end.clone(), bank.clone()), fewest);
        assert_eq!(genetic_mutation::letter_mutation::Solution::min_mutation(start, end, bank), fewest);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Nearly every word agrees outside one group of positions, which defeats the three groups.
    #[test]
    fn words_that_force_the_wildcard_index((begin, end, mut words) in puzzles(&["[a-f]qq[a-f]qq[a-f]qq[a-f]"], 250..450)) {
        words.push("zzzzzzzzzz".into());
        assert_every_approach(&begin, &end, &words);
    }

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

#[test]
fn a_chain_on_each_side_of_the_small_path_limit() {
    let letter = |index: usize| char::from(b'a' + index as u8);
    let chain: Vec<String> = (0..40)
        .map(|step: usize| [letter(step.div_ceil(2)), letter(step / 2)].iter().collect())
        .collect();
    for last in 28..36 {
        assert_every_approach(&chain[0], &chain[last], &chain[1..=last].to_vec());
    }
}

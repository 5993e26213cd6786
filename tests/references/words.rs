//! What the problems about changing one letter at a time have in common.

use std::collections::BTreeSet;

use pathfinding::prelude::astar_bag;
use proptest::collection::vec;
use proptest::prelude::*;

fn adjacent(a: &str, b: &str) -> bool {
    a.chars().count() == b.chars().count()
        && a.chars().zip(b.chars()).filter(|(x, y)| x != y).count() == 1
}

/// Every shortest ladder whose words after the first are in `words`. Equal ends have none.
pub fn oracle(begin: &str, end: &str, words: &[String]) -> Vec<Vec<String>> {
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

pub fn sorted(mut ladders: Vec<Vec<String>>) -> Vec<Vec<String>> {
    ladders.sort();
    ladders
}

/// Start, end and dictionary, all matching one pattern. Repeats and start = end are included.
pub fn puzzles(
    patterns: &'static [&'static str],
    count: std::ops::Range<usize>,
) -> impl Strategy<Value = (String, String, Vec<String>)> {
    proptest::sample::select(patterns)
        .prop_flat_map(move |word| (word, word, vec(word, count.clone())))
}

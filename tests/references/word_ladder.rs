//! The length and the ladders, each under both sets of rules.

use ladder_judge::{word_ladder, word_ladder_ii, word_ladder_ii_modern, word_ladder_modern};
use proptest::prelude::*;

use crate::seeded;
use crate::words::{oracle, puzzles, sorted};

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
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Nearly every word agrees outside one group of positions, which defeats the three groups.
    #[test]
    fn words_that_force_the_wildcard_index((begin, end, mut words) in puzzles(&["[a-f]qq[a-f]qq[a-f]qq[a-f]"], 250..450)) {
        words.push("zzzzzzzzzz".into());
        assert_every_approach(&begin, &end, &words);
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

//! Bidirectional search: grow from both ends, and stop where they touch.
//!
//! Idea: when each word has b new neighbours, reaching depth d visits about b^d words, but two
//! searches of depth d/2 visit only 2 · b^(d/2). Always grow the side with the smaller frontier.
//!
//! Time: O(n · 26 · L²) at worst for n words of L letters; far less on a dense dictionary.
//! Space: O(n · L).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_dict: HashSet<String>) -> i32 {
        // Original rules: the end word need not be in the dictionary, so we put it there.
        // If it was there already the search sees it twice, which does no harm.
        let words = word_dict.into_iter().chain([end_word.clone()]);
        shortest_length(&begin_word, &end_word, words)
    }
}

/// Counts the words of a shortest ladder, or gives 0. Every word after `begin` is one of `words`.
pub(crate) fn shortest_length(begin: &str, end: &str, words: impl Iterator<Item = String>) -> i32 {
    let mut unreached: HashSet<Vec<u8>> = words.map(String::into_bytes).collect();
    unreached.remove(begin.as_bytes());
    // Trap: a one-way search never arrives at an end word that is missing. This one would
    // happily start from it, so it has to check.
    if !unreached.remove(end.as_bytes()) {
        return 0;
    }
    let mut near: HashSet<Vec<u8>> = HashSet::from([begin.as_bytes().to_vec()]);
    let mut far: HashSet<Vec<u8>> = HashSet::from([end.as_bytes().to_vec()]);
    let mut length: i32 = 2;

    // Invariant: `near` and `far` are whole levels, one from each end. No ladder has fewer than
    // `length` words, and one step from `near` to `far` would complete a ladder of just that many.
    while !near.is_empty() {
        // A step is the same in both directions, so it does not matter which side is which.
        if near.len() > far.len() {
            std::mem::swap(&mut near, &mut far);
        }
        // Trap: finish a whole level before the other side has a turn. Taking turns word by word,
        // the first meeting need not be on a shortest ladder.
        let mut next: HashSet<Vec<u8>> = HashSet::new();
        for mut word in near {
            for position in 0..word.len() {
                let original = word[position];
                for letter in b'a'..=b'z' {
                    word[position] = letter;
                    // Trap: the far side's words have left `unreached`, so ask `far` itself.
                    if far.contains(&word) {
                        return length;
                    }
                    next.extend(unreached.take(&word));
                }
                word[position] = original;
            }
        }
        near = next;
        length += 1;
    }
    // One side is walled in, so the other can never reach it.
    0
}

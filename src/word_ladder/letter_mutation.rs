//! Breadth-first by levels, trying a to z in each position.
//!
//! Idea: a word has only 25 · L possible neighbours, however large the dictionary is. Spell each
//! one and look it up. The rest is a tree's level-order walk, plus a visited set, because
//! a graph has cycles.
//!
//! Time: O(n · 26 · L²) for n words of L letters: 26 · L look-ups a word, each hashing L letters.
//! Space: O(n · L).

use std::collections::{HashSet, VecDeque};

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
    // Trap: `contains` on a list would read the whole list for every spelling. Use a set.
    let mut unreached: HashSet<Vec<u8>> = words.map(String::into_bytes).collect();
    // The start word may be in the dictionary. Either way it is reached already.
    unreached.remove(begin.as_bytes());
    let mut queue: VecDeque<Vec<u8>> = VecDeque::from([begin.as_bytes().to_vec()]);
    let mut step: i32 = 1;

    // Invariant: here the queue holds one whole level: the words that end a ladder of `step` words.
    while !queue.is_empty() {
        // Trap: read the level's size once. The queue grows as we go, and a loop that asks for
        // its size each time runs on into the next level. (A Rust range reads it only once.)
        for _ in 0..queue.len() {
            let mut word = queue.pop_front().expect("the level has this many words");
            for position in 0..word.len() {
                let original = word[position];
                // Trap: `..=`, not `..`, or z is never tried.
                for letter in b'a'..=b'z' {
                    word[position] = letter;
                    // Mark a word when it enters the queue, not when it leaves: otherwise each
                    // of its parents would queue it again.
                    let Some(found) = unreached.take(&word) else {
                        continue;
                    };
                    if found == end.as_bytes() {
                        // Trap: the end word is one level further on. In Java and C++,
                        // `return step++` hands back the old value, which is one too small.
                        return step + 1;
                    }
                    queue.push_back(found);
                }
                // Trap: put the letter back. Otherwise this position stays z while the next one
                // changes, and we look up words that are two letters away.
                word[position] = original;
            }
        }
        // Once a level, not once a word.
        step += 1;
    }
    0
}

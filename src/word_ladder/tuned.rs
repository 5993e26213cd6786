//! Tuned: the bidirectional search again, with everything around it made cheap.
//!
//! Idea: the plain versions spend their time hashing and allocating strings. This one packs each
//! word into an integer as it reads it, finds neighbours through an index chosen to suit the
//! dictionary, and searches from both ends over plain numbers. Read the plain versions first.
//!
//! Time: O(n · L) to read n words of L letters, and at worst O(n · 26 · L) to search them.
//! Space: O(n) integers, or O(n · L) if the dictionary forces the full wildcard index.

use std::collections::HashSet;

use crate::tuned::graph::Graph;
use crate::tuned::meeting::{Meeting, Wanted};
use crate::tuned::small::{FEW, levels_from_end};
use crate::tuned::words::Words;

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
    if begin == end {
        return 0;
    }
    let words = Words::read(begin, words);
    let Some(end) = words.find(end) else {
        return 0;
    };
    let length = match &words {
        Words::Packed { codes, .. } if codes.len() <= FEW => {
            levels_from_end(codes, end, &mut [0; FEW])
        }
        _ => Meeting::search(&mut Graph::new(words, end), Wanted::Length)
            .map(|meeting| meeting.length),
    };
    length.unwrap_or(0) as i32
}

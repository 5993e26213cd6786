//! Tuned: the bidirectional search again, with everything around it made cheap.
//!
//! Idea: the plain versions spend their time hashing and allocating strings. This one packs each
//! word into an integer as it reads it, finds neighbours through an index chosen to suit the
//! dictionary, and searches from both ends over plain numbers. Read the plain versions first.
//!
//! Time: O(n · L) to read n words of L letters, and at worst O(n · 26 · L) to search them.
//! Space: O(n) integers, or O(n · L) if the dictionary forces the full wildcard index.

use crate::tuned::graph::Graph;
use crate::tuned::meeting::{Meeting, Wanted};
use crate::tuned::small::{FEW, levels_from_end};
use crate::tuned::words::Words;

/// Counts the words of a shortest ladder, or gives 0. Every word after `begin` is one of `words`.
pub fn shortest_length(begin: &str, end: &str, words: impl Iterator<Item = String>) -> i32 {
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

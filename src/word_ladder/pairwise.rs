//! Pairwise search: the version that is obviously right. Read this one first.
//!
//! Idea: each word is a vertex, and an edge joins two words that are one letter apart. Search
//! breadth-first from the start word: the next level is every word not yet reached that has an
//! edge to the current level. The level that holds the end word gives the answer.
//!
//! Time: O(n² · L) for n words of L letters. The search itself is O(V + E), but finding the edges
//! may compare any two words.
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
    // Trap: the start word may be in the dictionary too. It is reached already, so leave it out.
    let mut unreached: Vec<String> = words.filter(|word| word != begin).collect();
    let mut level: Vec<String> = vec![begin.to_string()];
    // Trap: a length counts words, not steps, so the start word alone is already 1.
    let mut length: i32 = 1;

    // Invariant: `level` holds exactly the words whose shortest ladder has `length` words.
    while !level.is_empty() {
        // Taking the words out of `unreached` is the "visited" mark. Without one, the search
        // would go round a cycle, or to and fro along one edge, for ever.
        level = unreached
            .extract_if(.., |word| level.iter().any(|known| one_letter_apart(known, word)))
            .collect();
        length += 1;
        if level.iter().any(|word| word == end) {
            return length;
        }
    }
    // Trap: the levels ran out. The answer is 0, not the length reached so far.
    0
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    let mut differences = a.bytes().zip(b.bytes()).filter(|(x, y)| x != y);
    // Exactly one: there is a first difference and no second. Equal words are not a step.
    differences.next().is_some() && differences.next().is_none()
}

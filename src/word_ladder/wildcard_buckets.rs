//! Wildcard buckets: file each word under its patterns, and neighbours find each other.
//!
//! Idea: "hot" fits the patterns *ot, h*t and ho*. Two words are neighbours exactly when they
//! share a pattern. So a word's neighbours take L look-ups, whatever the size of the alphabet.
//!
//! Time: O(n · L²) for n words of L letters: L patterns a word, each of L letters.
//! Space: O(n · L) entries.

use std::collections::{HashMap, HashSet};

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_dict: HashSet<String>) -> i32 {
        // Original rules: the end word need not be in the dictionary, so we put it there.
        // If it was there already the search sees it twice, which does no harm.
        let words = word_dict.into_iter().chain([end_word.clone()]);
        shortest_length(&begin_word, &end_word, words)
    }
}

/// The letters before and after the wildcard.
///
/// Trap: keep the two halves apart. Joined into one string they lose the wildcard's position,
/// and "ab" and "ba" would meet under "a".
type Pattern<'a> = (&'a [u8], &'a [u8]);

fn patterns(word: &str) -> impl Iterator<Item = Pattern<'_>> {
    let letters = word.as_bytes();
    (0..letters.len()).map(move |position| (&letters[..position], &letters[position + 1..]))
}

/// Counts the words of a shortest ladder, or gives 0. Every word after `begin` is one of `words`.
pub(crate) fn shortest_length(begin: &str, end: &str, words: impl Iterator<Item = String>) -> i32 {
    let words: Vec<String> = words.collect();
    let mut buckets: HashMap<Pattern, Vec<&str>> = HashMap::new();
    for word in &words {
        for pattern in patterns(word) {
            buckets.entry(pattern).or_default().push(word);
        }
    }

    // The start word needs no bucket of its own: we only ever step away from it.
    let mut reached: HashSet<&str> = HashSet::from([begin]);
    let mut level: Vec<&str> = vec![begin];
    let mut length: i32 = 1;

    // Invariant: `level` holds exactly the words whose shortest ladder has `length` words.
    while !level.is_empty() {
        let mut next: Vec<&str> = Vec::new();
        for pattern in level.into_iter().flat_map(patterns) {
            // One visit reaches all of a bucket, so take it out of the map. Left in, a bucket of
            // k words would be read by each of them: k² work.
            let bucket = buckets.remove(&pattern).unwrap_or_default();
            // A word is in L buckets, so it still needs a mark of its own.
            next.extend(bucket.into_iter().filter(|word| reached.insert(word)));
        }
        length += 1;
        if next.contains(&end) {
            return length;
        }
        level = next;
    }
    0
}

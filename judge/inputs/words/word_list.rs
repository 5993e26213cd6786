//! Makes a dictionary of a real word list.

use rustc_hash::FxHashSet;

use crate::support::text::count;

pub const MOST_MIB: u64 = 64;

pub struct WordList<'a> {
    pub words: Vec<&'a str>,
    /// Such as "3 blank lines".
    pub left_out: Vec<String>,
}

/// Keeps the entries that are words of `letters` letters. They must be in lower case already.
pub fn sift<'a>(entries: impl Iterator<Item = &'a str>, letters: usize) -> WordList<'a> {
    let mut seen: FxHashSet<&str> = FxHashSet::default();
    let mut words: Vec<&str> = Vec::new();
    let [mut blank, mut punctuated, mut misfits, mut repeats] = [0; 4];
    for entry in entries.map(str::trim) {
        if entry.is_empty() {
            blank += 1;
        } else if !entry.chars().all(char::is_alphabetic) {
            punctuated += 1;
        } else if entry.chars().count() != letters {
            misfits += 1;
        } else if seen.insert(entry) {
            words.push(entry);
        } else {
            repeats += 1;
        }
    }
    let tallies = [
        (blank, "blank line", ""),
        (repeats, "repeat", ""),
        (misfits, "word", " of another length"),
        (punctuated, "word", " with an apostrophe or other non-letter"),
    ];
    let tallies = tallies.into_iter().filter(|tally| tally.0 > 0);
    WordList { words, left_out: tallies.map(|(n, noun, why)| count(n, noun) + why).collect() }
}

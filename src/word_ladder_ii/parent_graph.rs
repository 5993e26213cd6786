//! Levels that build a many-parent graph, then a walk back.
//!
//! Idea: search breadth-first, and let each word remember *every* word of the level before that
//! leads to it. Each way back from the end word along those links is a shortest ladder. The queue
//! never holds whole ladders: dead ends alone can make billions of them.
//!
//! Time: O(n · 26 · L²) for n words of L letters, plus the size of the answer.
//! Space: O(n · L), plus one link for each step between two levels, plus the answer.

use std::collections::{HashMap, HashSet};

pub struct Solution;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_dict: HashSet<String>,
    ) -> Vec<Vec<String>> {
        // Original rules: the end word need not be in the dictionary, so we put it there.
        // If it was there already the search sees it twice, which does no harm.
        let words = word_dict.into_iter().chain([end_word.clone()]);
        shortest_ladders(&begin_word, &end_word, words)
    }
}

type Parents<'a> = HashMap<&'a str, Vec<&'a str>>;

/// Lists every shortest ladder. Every word after `begin` is one of `words`.
pub(crate) fn shortest_ladders(
    begin: &str,
    end: &str,
    words: impl Iterator<Item = String>,
) -> Vec<Vec<String>> {
    let words: Vec<String> = words.collect();
    let parents = link_levels(begin, end, &words);
    let mut ladders: Vec<Vec<String>> = Vec::new();
    // Trap: when there is no ladder, the end word has no entry to look up.
    if parents.contains_key(end) {
        walk_back(begin, &parents, &mut vec![end], &mut ladders);
    }
    ladders
}

fn link_levels<'a>(begin: &'a str, end: &str, words: &'a [String]) -> Parents<'a> {
    let mut unreached: HashMap<&[u8], &str> =
        words.iter().map(|word| (word.as_bytes(), word.as_str())).collect();
    let mut parents: Parents = HashMap::new();
    // Trap: a level is a set. A word queued once for each parent would repeat its ladders.
    let mut level: HashSet<&str> = HashSet::from([begin]);

    // Invariant: every word reached so far lists all its parents, and they are all in the level
    // just before its own. Stop at the end word's level: later ones only make longer ladders.
    while !level.is_empty() && !level.contains(end) {
        // Trap: retire words a level at a time. Retired at first sight, a word is hidden from its
        // second parent, and the ladders through that parent are lost.
        //
        // The first round retires the start word, which may be in the dictionary. Left in, it is
        // found again from level 2, and becomes the child of its own child.
        for word in &level {
            unreached.remove(word.as_bytes());
        }
        let mut next: HashSet<&str> = HashSet::new();
        for word in level {
            let mut letters: Vec<u8> = word.into();
            for position in 0..letters.len() {
                for letter in b'a'..=b'z' {
                    letters[position] = letter;
                    if let Some(&child) = unreached.get(letters.as_slice()) {
                        parents.entry(child).or_default().push(word);
                        next.insert(child);
                    }
                }
                letters[position] = word.as_bytes()[position];
            }
        }
        level = next;
    }
    parents
}

/// Extends `path`, which runs backwards from the end word, in every way that reaches `begin`.
///
/// Going backwards meets no dead end, because every word but the start has a parent.
fn walk_back<'a>(
    begin: &str,
    parents: &Parents<'a>,
    path: &mut Vec<&'a str>,
    ladders: &mut Vec<Vec<String>>,
) {
    let word = path[path.len() - 1];
    // Trap: stop because this *is* the start word. It is tempting to stop at "a word that is not
    // in the dictionary", and that passes the usual example. But the start word may be in it:
    // from a to b with the dictionary {a}, such a walk never stops at a, and reports no ladder.
    // With {aa, ab} from aa to bb, if aa was also found again, it goes round a cycle for ever.
    if word == begin {
        // Trap: the path is backwards.
        ladders.push(path.iter().rev().map(|word| word.to_string()).collect());
        return;
    }
    for &parent in &parents[word] {
        path.push(parent);
        walk_back(begin, parents, path, ladders);
        path.pop();
    }
}

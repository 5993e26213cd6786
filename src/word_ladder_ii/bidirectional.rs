//! Bidirectional search, with the dead ends pruned before any ladder is listed.
//!
//! Idea: grow levels from both ends until they touch, noting each step as a directed edge
//! towards the end word. Many edges on the start's side lead nowhere, so find the words that
//! can reach the end, and walk forwards through those alone.
//!
//! Time: O(n · 26 · L²) at worst for n words of L letters, plus the size of the answer.
//! Space: O(n · L), plus one edge for each step between two levels, plus the answer.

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

/// For each word, the words with an edge to it, or from it.
type Links<'a> = HashMap<&'a str, Vec<&'a str>>;

/// Lists every shortest ladder. Every word after `begin` is one of `words`.
pub(crate) fn shortest_ladders(
    begin: &str,
    end: &str,
    words: impl Iterator<Item = String>,
) -> Vec<Vec<String>> {
    let words: Vec<String> = words.collect();
    let incoming = search_from_both_ends(begin, end, &words);
    let outgoing = edges_that_reach(end, incoming);
    let mut ladders: Vec<Vec<String>> = Vec::new();
    if outgoing.contains_key(begin) {
        walk_forward(end, &outgoing, &mut vec![begin], &mut ladders);
    }
    ladders
}

fn search_from_both_ends<'a>(begin: &'a str, end: &'a str, words: &'a [String]) -> Links<'a> {
    let mut incoming: Links = HashMap::new();
    let mut open: HashMap<&[u8], &str> =
        words.iter().map(|word| (word.as_bytes(), word.as_str())).collect();
    // Trap: this search starts from the end word too, so it must check that it is allowed.
    if begin == end || !open.contains_key(end.as_bytes()) {
        return incoming;
    }
    // The far side must be able to find the start word, in the dictionary or not.
    open.insert(begin.as_bytes(), begin);
    let (mut near, mut far) = (HashSet::from([begin]), HashSet::from([end]));
    let mut near_is_start = true;

    // Invariant: `near` and `far` are whole levels, and `open` holds every word not yet expanded.
    // Trap: the sides can touch at several words, so finish the level before looking.
    while !near.is_empty() && near.is_disjoint(&far) {
        if near.len() > far.len() {
            std::mem::swap(&mut near, &mut far);
            near_is_start = !near_is_start;
        }
        // Close the whole level first, so that no edge joins two of its own words.
        for word in &near {
            open.remove(word.as_bytes());
        }
        let mut next: HashSet<&str> = HashSet::new();
        for word in near {
            for found in neighbours(word, &open) {
                // Trap: the end's side discovers its steps backwards. Turn them round.
                let (from, to) = if near_is_start { (word, found) } else { (found, word) };
                incoming.entry(to).or_default().push(from);
                next.insert(found);
            }
        }
        near = next;
    }
    incoming
}

fn neighbours<'a>(word: &str, open: &HashMap<&[u8], &'a str>) -> Vec<&'a str> {
    let mut found: Vec<&str> = Vec::new();
    let mut letters: Vec<u8> = word.into();
    for (position, original) in word.bytes().enumerate() {
        for letter in b'a'..=b'z' {
            letters[position] = letter;
            found.extend(open.get(letters.as_slice()));
        }
        letters[position] = original;
    }
    found
}

/// Follows edges backwards from `end`, and keeps the ones that it meets.
///
/// Trap: without this the answer is still right, but the walk enters every dead end by every
/// route. A few hundred words can hold over a billion such routes.
fn edges_that_reach<'a>(end: &'a str, mut incoming: Links<'a>) -> Links<'a> {
    let mut outgoing: Links = HashMap::new();
    let mut pending: Vec<&str> = vec![end];
    while let Some(to) = pending.pop() {
        // Removing the entry is the "visited" mark: each edge is followed once.
        for from in incoming.remove(to).unwrap_or_default() {
            outgoing.entry(from).or_default().push(to);
            pending.push(from);
        }
    }
    outgoing
}

/// Invariant: `path` is the first part of at least one ladder, so no call is wasted.
fn walk_forward<'a>(
    end: &str,
    outgoing: &Links<'a>,
    path: &mut Vec<&'a str>,
    ladders: &mut Vec<Vec<String>>,
) {
    let word = path[path.len() - 1];
    if word == end {
        ladders.push(path.iter().map(|word| word.to_string()).collect());
        return;
    }
    for &next in &outgoing[word] {
        path.push(next);
        walk_forward(end, outgoing, path, ladders);
        path.pop();
    }
}

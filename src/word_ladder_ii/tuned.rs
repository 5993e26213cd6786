//! Tuned: search from both ends over packed words, and link only what is on a shortest ladder.
//!
//! Idea: the search notes nothing but each word's depth. Once the sides meet, spread out from the
//! meeting words one level at a time: every word found that way is on a shortest ladder, so dead
//! ends never cost a link. Strings come back only for the answer. Read the plain versions first.
//!
//! Time: O(n · L) to read n words of L letters, at worst O(n · 26 · L) to search, plus the answer.
//! Space: O(n) integers, or O(n · L) if the dictionary forces the full wildcard index.

use std::collections::HashSet;

use crate::tuned::graph::Graph;
use crate::tuned::meeting::{Meeting, Wanted};
use crate::tuned::small::{FEW, levels_from_end, members, neighbours_among};
use crate::tuned::words::{Id, Words, unpack};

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

/// Lists every shortest ladder. Every word after `begin` is one of `words`.
pub(crate) fn shortest_ladders(
    begin: &str,
    end: &str,
    words: impl Iterator<Item = String>,
) -> Vec<Vec<String>> {
    let mut ladders: Vec<Vec<String>> = Vec::new();
    let words = Words::read(begin, words);
    let Some(end) = words.find(end).filter(|_| begin != end) else {
        return ladders;
    };
    match &words {
        Words::Packed { codes, letters } if codes.len() <= FEW => {
            let mut levels = [0; FEW];
            if let Some(length) = levels_from_end(codes, end, &mut levels) {
                let mut path = [codes[0]; FEW];
                descend(codes, &levels[..length - 1], &mut path[..length], &mut |path| {
                    ladders.push(path.iter().map(|&code| unpack(code, *letters)).collect());
                });
            }
        }
        _ => {
            let mut graph = Graph::new(words, end);
            if let Some(meeting) = Meeting::search(&mut graph, Wanted::EveryLadder) {
                ladders = Steps::around(&meeting, &mut graph).ladders(&graph, meeting.length);
            }
        }
    }
    ladders
}

/// For a handful of words: fills the rest of `path` with one word from each of `levels`, last
/// level first. Each level is a step nearer the end word, so there is no dead end.
fn descend(codes: &[u64], levels: &[u32], path: &mut [u64], report: &mut impl FnMut(&[u64])) {
    let Some((&level, nearer)) = levels.split_last() else {
        return report(path);
    };
    let place = path.len() - levels.len();
    let choices = neighbours_among(codes, path[place - 1], level);
    for id in members(choices) {
        // Trap: a word that is listed twice would repeat its ladders. Take its first copy only.
        if members(choices).find(|&copy| codes[copy] == codes[id]) == Some(id) {
            path[place] = codes[id];
            descend(codes, nearer, path, report);
        }
    }
}

/// The steps of all shortest ladders: a linked list for each word, all in two flat arrays.
struct Steps {
    /// Where each word's list starts in `links`. Link 0 is a dummy that means "no more".
    first: Vec<u32>,
    /// The word stepped to, and the next link of the same list.
    links: Vec<(Id, u32)>,
}

impl Steps {
    fn around(meeting: &Meeting, graph: &mut Graph) -> Self {
        let mut steps = Self { first: vec![0; graph.words.count()], links: vec![(0, 0)] };
        let (mut next, mut around): (Vec<Id>, Vec<Id>) = (Vec::new(), Vec::new());
        for towards_end in [true, false] {
            let mut level = meeting.middle.clone();
            // Invariant: every word of `level` is on a shortest ladder, all at the same place.
            while !level.is_empty() {
                graph.words.drop_repeats(&mut level);
                for &word in &level {
                    let place = meeting.place(word);
                    let wanted = if towards_end { place + 1 } else { place - 1 };
                    graph.neighbours(word, &mut around);
                    // Place 0 means "never reached", not "before the start word".
                    around.retain(|&other| wanted > 0 && meeting.place(other) == wanted);
                    graph.words.drop_repeats(&mut around);
                    for &other in &around {
                        let (from, to) = if towards_end { (word, other) } else { (other, word) };
                        steps.links.push((to, steps.first[from as usize]));
                        steps.first[from as usize] = steps.links.len() as u32 - 1;
                        next.push(other);
                    }
                }
                std::mem::swap(&mut level, &mut next);
                next.clear();
            }
        }
        steps
    }

    /// Depth-first with a stack of our own, because a ladder may be thousands of words long.
    /// Each ladder starts as a copy of the one before, up to the last fork not yet taken.
    fn ladders(&self, graph: &Graph, length: usize) -> Vec<Vec<String>> {
        let mut ladders: Vec<Vec<String>> = Vec::new();
        // Each entry is a link still to follow, and how many words come before it.
        let mut forks: Vec<(u32, usize)> = vec![(self.first[graph.start as usize], 1)];
        while let Some((mut link, shared)) = forks.pop() {
            let mut ladder: Vec<String> = Vec::with_capacity(length);
            match ladders.last() {
                // Unlike `clone`, `to_owned` is compiled in place, and this is most of the work.
                Some(last) => {
                    ladder.extend(last[..shared].iter().map(|word| word.as_str().to_owned()))
                }
                None => ladder.push(graph.words.spell(graph.start)),
            }
            while ladder.len() < length {
                let (word, sibling) = self.links[link as usize];
                if sibling != 0 {
                    forks.push((sibling, ladder.len()));
                }
                ladder.push(graph.words.spell(word));
                link = self.first[word as usize];
            }
            ladders.push(ladder);
        }
        ladders
    }
}

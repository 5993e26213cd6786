//! The techniques that the tuned solver is measured against, each written to be quick.

use std::collections::{HashMap, HashSet};

use pathfinding::prelude::{astar_bag, bfs_bidirectional};
use rustc_hash::FxHashSet;

use crate::workloads::adjacent;

pub type Ladders = Vec<Vec<String>>;
type Links<'a> = HashMap<&'a str, Vec<&'a str>>;

fn spellings<'a>(word: &str, among: &HashSet<&'a str>) -> Vec<&'a str> {
    let (mut found, mut buffer) = (Vec::new(), [0; 16]);
    let letters = &mut buffer[..word.len()];
    letters.copy_from_slice(word.as_bytes());
    for (position, original) in word.bytes().enumerate() {
        for letter in (b'a'..=b'z').filter(|&letter| letter != original) {
            letters[position] = letter;
            found.extend(str::from_utf8(letters).ok().and_then(|spelled| among.get(spelled)));
        }
        letters[position] = original;
    }
    found
}

fn walk_back<'a>(path: &mut Vec<&'a str>, begin: &str, parents: &Links<'a>, ladders: &mut Ladders) {
    let word = path[path.len() - 1];
    if word == begin {
        return ladders.push(path.iter().rev().map(|word| word.to_string()).collect());
    }
    for parent in parents.get(word).into_iter().flatten() {
        path.push(parent);
        walk_back(path, begin, parents, ladders);
        path.pop();
    }
}

fn ladders_from(parents: &Links, begin: &str, end: &str) -> Ladders {
    let mut ladders = Ladders::new();
    walk_back(&mut vec![end], begin, parents, &mut ladders);
    ladders
}

pub fn pairwise_length(begin: String, end: String, mut unvisited: Vec<String>) -> i32 {
    let mut queue = std::collections::VecDeque::from([(begin, 1)]);
    while let Some((word, length)) = queue.pop_front() {
        if word == end {
            return length;
        }
        let found = unvisited.extract_if(.., |other| adjacent(word.as_bytes(), other.as_bytes()));
        queue.extend(found.map(|other| (other, length + 1)));
    }
    0
}

pub fn pairwise_ladders(begin: String, end: String, words: Vec<String>) -> Ladders {
    let mut unvisited: Vec<&str> =
        words.iter().map(String::as_str).filter(|word| *word != begin).collect();
    let (mut parents, mut level) = (Links::new(), vec![begin.as_str()]);
    while !level.is_empty() && !level.contains(&end.as_str()) {
        let has_parents = |word: &mut &'_ str| {
            level.iter().any(|parent| adjacent(parent.as_bytes(), word.as_bytes()))
        };
        let next: Vec<&str> = unvisited.extract_if(.., has_parents).collect();
        for word in &next {
            parents.insert(
                word,
                level
                    .iter()
                    .copied()
                    .filter(|parent| adjacent(parent.as_bytes(), word.as_bytes()))
                    .collect(),
            );
        }
        level = next;
    }
    ladders_from(&parents, &begin, &end)
}

/// Gives the length, and tells `link` of each step: from, and to.
fn from_both_ends<'a>(
    begin: &'a str,
    end: &'a str,
    words: &'a [String],
    mut link: Option<&mut dyn FnMut(&'a str, &'a str)>,
) -> i32 {
    let mut open: HashSet<&str> = words.iter().map(String::as_str).chain([begin]).collect();
    let mut sides = [HashSet::from([begin]), HashSet::from([end])];
    for length in 2.. {
        let near = usize::from(sides[1].len() < sides[0].len());
        let (level, mut have_met) = (std::mem::take(&mut sides[near]), false);
        level.iter().for_each(|word| _ = open.remove(word));
        for word in &level {
            for other in spellings(word, &open) {
                have_met |= sides[1 - near].contains(other);
                match &mut link {
                    Some(link) if near == 0 => link(word, other),
                    Some(link) => link(other, word),
                    None if have_met => return length,
                    None => {}
                }
                sides[near].insert(other);
            }
        }
        if have_met || level.is_empty() {
            return if have_met { length } else { 0 };
        }
    }
    0
}

pub fn bidirectional_length(begin: String, end: String, words: Vec<String>) -> i32 {
    from_both_ends(&begin, &end, &words, None)
}

pub fn bidirectional_ladders(begin: String, end: String, words: Vec<String>) -> Ladders {
    let mut children = Links::new();
    from_both_ends(
        &begin,
        &end,
        &words,
        Some(&mut |from, to| children.entry(from).or_default().push(to)),
    );
    // Keeping only what the start reaches leaves the walk back no dead end.
    let (mut parents, mut pending) = (Links::new(), vec![begin.as_str()]);
    while let Some(word) = pending.pop() {
        for child in children.remove(word).unwrap_or_default() {
            parents.entry(child).or_default().push(word);
            pending.push(child);
        }
    }
    ladders_from(&parents, &begin, &end)
}

pub fn pathfinding_length(begin: String, end: String, words: Vec<String>) -> i32 {
    let among: HashSet<&str> = words.iter().chain([&begin]).map(String::as_str).collect();
    let steps = |word: &&str| spellings(word, &among);
    bfs_bidirectional(&begin.as_str(), &end.as_str(), steps, steps)
        .map_or(0, |ladder| ladder.len() as i32)
}

pub fn pathfinding_ladders(begin: String, end: String, words: Vec<String>) -> Ladders {
    let among: HashSet<&str> = words.iter().map(String::as_str).collect();
    let steps = |word: &&str| spellings(word, &among).into_iter().map(|other| (other, 1));
    let distance = |word: &&str| word.bytes().zip(end.bytes()).filter(|(a, b)| a != b).count();
    let found = astar_bag(&begin.as_str(), steps, distance, |word| *word == end);
    found
        .into_iter()
        .flat_map(|(ladders, _)| ladders)
        .map(|ladder| ladder.into_iter().map(String::from).collect())
        .collect()
}

/// The hard baseline: `pathfinding` over packed words, with a fast hash.
struct Packed {
    letters: usize,
    codes: FxHashSet<u64>,
}

fn pack(word: &str) -> u64 {
    word.bytes().fold(0, |code, letter| (code << 5) + u64::from(letter - b'a'))
}

impl Packed {
    fn new(begin: &str, words: Vec<String>) -> Self {
        Self {
            letters: begin.len(),
            codes: words.into_iter().map(|word| pack(&word)).chain([pack(begin)]).collect(),
        }
    }

    fn steps(&self, code: u64) -> Vec<u64> {
        let mut found: Vec<u64> = Vec::new();
        for shift in (0..self.letters).map(|lane| 5 * lane) {
            let others = (0..26).map(|letter| code & !(31 << shift) | letter << shift);
            found.extend(others.filter(|other| *other != code && self.codes.contains(other)));
        }
        found
    }
}

pub fn packed_length(begin: String, end: String, words: Vec<String>) -> i32 {
    let packed = Packed::new(&begin, words);
    let steps = |code: &u64| packed.steps(*code);
    bfs_bidirectional(&pack(&begin), &pack(&end), steps, steps)
        .map_or(0, |ladder| ladder.len() as i32)
}

pub fn packed_ladders(begin: String, end: String, words: Vec<String>) -> Ladders {
    let (packed, goal) = (Packed::new(&begin, words), pack(&end));
    let lanes =
        |code: u64| (0..packed.letters).rev().map(move |lane| (code >> (5 * lane)) as u8 & 31);
    let steps = |code: &u64| packed.steps(*code).into_iter().map(|other| (other, 1));
    let found = astar_bag(
        &pack(&begin),
        steps,
        |code| lanes(code ^ goal).filter(|&lane| lane != 0).count(),
        |code| *code == goal,
    );
    let spell = |code: u64| lanes(code).map(|letter| char::from(b'a' + letter)).collect();
    found
        .into_iter()
        .flat_map(|(ladders, _)| ladders)
        .map(|ladder| ladder.into_iter().map(spell).collect())
        .collect()
}

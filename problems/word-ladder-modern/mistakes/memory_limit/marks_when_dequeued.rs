// A word is marked only as it leaves the queue, so until then each of its parents queues it again,
// each time with a path. The bound is only here to end a run outside the judge.
use std::collections::{HashMap, HashSet, VecDeque};

fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

impl Solution {
    pub fn ladder_length(begin: String, end: String, words: Vec<String>) -> i32 {
        let mut neighbours: HashMap<&str, Vec<&str>> = HashMap::new();
        let mut seen: HashSet<&str> = HashSet::new();
        let mut queue: VecDeque<Vec<&str>> = VecDeque::from([vec![begin.as_str()]]);
        while let Some(path) = queue.pop_front().filter(|_| queue.len() < 1_000_000) {
            let word = path[path.len() - 1];
            if word == end {
                return path.len() as i32;
            }
            seen.insert(word);  // <- the mistake
            let find = || words.iter().map(String::as_str).filter(|other| adjacent(word, other)).collect();
            let unseen = neighbours.entry(word).or_insert_with(find).iter().filter(|other| !seen.contains(*other));
            queue.extend(unseen.map(|&other| [&path[..], &[other]].concat()));
        }
        0
    }
}

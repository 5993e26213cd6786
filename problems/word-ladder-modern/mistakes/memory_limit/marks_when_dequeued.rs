// A word is marked only as it leaves the queue, so until then each of its parents queues it again.
// The bound on the queue is only here to end a run outside the judge.
use std::collections::VecDeque;

fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

impl Solution {
    pub fn ladder_length(begin: String, end: String, mut words: Vec<String>) -> i32 {
        words.push(begin);
        let ids = 0..words.len();
        let around = |a: usize| ids.clone().filter(|&b| adjacent(&words[a], &words[b])).collect();
        let neighbours: Vec<Vec<usize>> = ids.clone().map(around).collect();
        let mut seen: Vec<bool> = vec![false; words.len()];
        let mut queue: VecDeque<Vec<usize>> = VecDeque::from([vec![words.len() - 1]]);
        while let Some(path) = queue.pop_front().filter(|_| queue.len() < 1_500_000) {
            let id = path[path.len() - 1];
            if words[id] == end {
                return path.len() as i32;
            }
            seen[id] = true;  // <- the mistake
            let unseen = neighbours[id].iter().filter(|&&other| !seen[other]);
            queue.extend(unseen.map(|&other| [&path[..], &[other]].concat()));
        }
        0
    }
}

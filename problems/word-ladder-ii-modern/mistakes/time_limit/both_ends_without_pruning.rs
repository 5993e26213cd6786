// Searching from both ends leaves fewer dead ends, not none. Prune them before the walk. The clock
// is only here to end a run outside the judge.
use std::collections::{HashMap, HashSet};
use std::time::Instant;

type Steps<'a> = HashMap<&'a str, Vec<&'a str>>;

fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

fn walk<'a>(path: &mut Vec<&'a str>, end: &str, steps: &Steps<'a>, started: Instant) -> Vec<Vec<String>> {
    let word = path[path.len() - 1];
    let mut ladders: Vec<Vec<String>> = Vec::new();
    if word == end {
        ladders.push(path.iter().map(|word| word.to_string()).collect());
    }
    for next in steps.get(word).into_iter().flatten().filter(|_| started.elapsed().as_secs() < 30) {
        path.push(next);
        ladders.extend(walk(path, end, steps, started));
        path.pop();
    }
    ladders
}

impl Solution {
    pub fn find_ladders(begin: String, end: String, words: Vec<String>) -> Vec<Vec<String>> {
        let mut unreached: HashSet<&str> = words.iter().map(String::as_str).collect();
        let mut steps = Steps::new();
        let mut sides = [HashSet::from([begin.as_str()]), unreached.take(end.as_str()).into_iter().collect()];
        let mut have_met = false;
        while !have_met && sides.iter().all(|side| !side.is_empty()) {
            let near = usize::from(sides[1].len() < sides[0].len());
            unreached.retain(|word| !sides[0].contains(word) && !sides[1].contains(word));
            let mut next: HashSet<&str> = HashSet::new();
            for &word in &sides[near] {
                for &other in unreached.union(&sides[1 - near]).filter(|other| adjacent(word, other)) {
                    let (from, to) = if near == 0 { (word, other) } else { (other, word) };
                    steps.entry(from).or_default().push(to);
                    have_met |= sides[1 - near].contains(other);
                    next.insert(other);
                }
            }
            sides[near] = next;
        }
        walk(&mut vec![&begin], &end, &steps, Instant::now())  // <- the mistake
    }
}

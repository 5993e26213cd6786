// Every step back from the end word leads to the start. Most steps forward from the start lead
// nowhere. The clock is only here to end a run outside the judge.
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
        let mut level: HashSet<&str> = HashSet::from([begin.as_str()]);
        while !level.is_empty() && !level.contains(end.as_str()) {
            unreached.retain(|word| !level.contains(word));
            for &word in &level {
                steps.insert(word, unreached.iter().copied().filter(|other| adjacent(word, other)).collect());
            }
            level = level.iter().flat_map(|word| steps[word].iter().copied()).collect();
        }
        walk(&mut vec![&begin], &end, &steps, Instant::now())  // <- the mistake
    }
}

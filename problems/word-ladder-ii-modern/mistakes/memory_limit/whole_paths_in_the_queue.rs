// A few hundred words can hold billions of paths that lead nowhere. Keep words in the queue, and
// record their parents. The bound is only here to end a run outside the judge.
fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

impl Solution {
    pub fn find_ladders(begin: String, end: String, words: Vec<String>) -> Vec<Vec<String>> {
        let mut unreached: Vec<&String> = words.iter().filter(|word| **word != begin).collect();
        let mut paths: Vec<Vec<&String>> = vec![vec![&begin]];  // <- the mistake
        while !paths.is_empty() && !paths.iter().any(|path| path.ends_with(&[&end])) {
            let mut children = std::collections::HashMap::<&String, Vec<&String>>::new();
            let mut longer: Vec<Vec<&String>> = Vec::new();
            for path in &paths {
                let last = path[path.len() - 1];
                let find = || unreached.iter().copied().filter(|word| adjacent(last, word)).collect();
                for child in children.entry(last).or_insert_with(find) {
                    assert!(longer.len() * path.len() < 70_000_000);
                    longer.push([&path[..], &[*child]].concat());
                }
            }
            unreached.retain(|word| !children.values().any(|found| found.contains(word)));
            paths = longer;
        }
        paths.retain(|path| path.ends_with(&[&end]));
        paths.into_iter().map(|path| path.into_iter().cloned().collect()).collect()
    }
}

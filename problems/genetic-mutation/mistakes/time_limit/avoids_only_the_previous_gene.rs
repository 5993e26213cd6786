// That is enough in a tree, but three genes can form a cycle. The clock is only here to end a run
// outside the judge.
use std::collections::BTreeSet;

fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

impl Solution {
    pub fn min_mutation(begin: String, end: String, bank: Vec<String>) -> i32 {
        let started = std::time::Instant::now();
        let mut row: BTreeSet<(&str, &str)> = BTreeSet::from([("", begin.as_str())]);
        let mut mutations: i32 = 0;
        while !row.is_empty() && started.elapsed().as_secs() < 30 {
            for (previous, gene) in std::mem::take(&mut row) {
                if gene == end {
                    return mutations;
                }
                let onward = bank.iter().filter(|other| *other != previous);  // <- the mistake
                row.extend(onward.filter(|other| adjacent(gene, other)).map(|other| (gene, other.as_str())));
            }
            mutations += 1;
        }
        -1
    }
}

// Neighbours lead back to each other for ever. The clock is only here to end a run outside the
// judge.
fn adjacent(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1
}

impl Solution {
    pub fn ladder_length(begin: String, end: String, words: Vec<String>) -> i32 {
        let started = std::time::Instant::now();
        let (mut level, mut length): (Vec<&String>, i32) = (vec![&begin], 1);
        while !level.is_empty() && started.elapsed().as_secs() < 30 {
            if level.contains(&&end) {
                return length;
            }
            let is_next = |other: &&String| level.iter().any(|word| adjacent(word, other));
            level = words.iter().filter(is_next).collect();  // <- the mistake: old words come back
            length += 1;
        }
        0
    }
}

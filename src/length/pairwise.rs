//! Pairwise search: the version that is obviously right. Read this one first.
//!
//! Idea: grow rings around the start word. The next ring is every word not yet reached that is
//! one letter away from some word of the current ring. The ring that holds the end word gives
//! the answer.
//!
//! Time: O(n² · L) for n words of L letters, because any two words may be compared.
//! Space: O(n · L).

/// Counts the words of a shortest ladder, or gives 0. Every word after `begin` is one of `words`.
pub fn shortest_length(begin: &str, end: &str, words: impl Iterator<Item = String>) -> i32 {
    // Trap: the start word may be in the dictionary too. It is reached already, so leave it out.
    let mut unreached: Vec<String> = words.filter(|word| word != begin).collect();
    let mut ring: Vec<String> = vec![begin.to_string()];
    // Trap: a length counts words, not steps, so the start word alone is already 1.
    let mut length: i32 = 1;

    // Invariant: `ring` holds exactly the words whose shortest ladder has `length` words.
    while !ring.is_empty() {
        // Taking the words out of `unreached` is the "visited" mark. Without one, two
        // neighbours would find each other for ever.
        ring = unreached
            .extract_if(.., |word| ring.iter().any(|known| one_letter_apart(known, word)))
            .collect();
        length += 1;
        if ring.iter().any(|word| word == end) {
            return length;
        }
    }
    // Trap: the rings ran out. The answer is 0, not the length reached so far.
    0
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    let mut differences = a.bytes().zip(b.bytes()).filter(|(x, y)| x != y);
    // Exactly one: there is a first difference and no second. Equal words are not a step.
    differences.next().is_some() && differences.next().is_none()
}

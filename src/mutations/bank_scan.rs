//! Breadth-first, scanning the bank for each gene.
//!
//! Idea: this is level order on a graph. A gene's "children" are the genes of the bank that are
//! one letter away. The bank holds at most ten, so just compare with them all.
//!
//! Time: O(n² · L) for n genes of L letters. Space: O(n).

use std::collections::VecDeque;

pub fn fewest_mutations(start: &str, end: &str, bank: &[String]) -> Option<i32> {
    // Trap: unlike a tree, a graph has circles. Avoiding only the gene we came from is not enough:
    // three genes that differ in the same position chase each other for ever.
    let mut queued: Vec<bool> = vec![false; bank.len()];
    // Trap: this problem counts mutations, not genes, so the start is 0.
    let mut queue: VecDeque<(&str, i32)> = VecDeque::from([(start, 0)]);

    // Invariant: counts never fall from the front of the queue to the back, so the first count
    // that reaches a gene is its smallest.
    while let Some((gene, mutations)) = queue.pop_front() {
        if gene == end {
            return Some(mutations);
        }
        // Only genes of the bank are queued, so an end gene outside it is never reached.
        for (candidate, queued) in bank.iter().zip(&mut queued) {
            let changed = gene.bytes().zip(candidate.bytes()).filter(|(a, b)| a != b).count();
            if changed == 1 && !*queued {
                *queued = true;
                queue.push_back((candidate, mutations + 1));
            }
        }
    }
    None
}

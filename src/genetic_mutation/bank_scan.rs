//! Breadth-first, scanning the bank for each gene.
//!
//! Idea: this is level order on a graph. Each gene is a vertex, and an edge joins two genes that
//! are one letter apart. The bank holds at most ten, so find the edges by comparing with them all.
//!
//! Time: O(n² · L) for n genes of L letters. Space: O(n).

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, bank: Vec<String>) -> i32 {
        // Trap: unlike a tree, a graph has cycles, so it needs a visited set. Avoiding only the
        // gene we came from is not enough: three genes that differ in one position form a cycle.
        // A gene that the bank repeats is queued once for each copy, which does no harm.
        let mut queued: Vec<bool> = vec![false; bank.len()];
        // Trap: this problem counts mutations, not genes, so the start is 0.
        let mut queue: VecDeque<(&str, i32)> = VecDeque::from([(start_gene.as_str(), 0)]);

        // Invariant: counts never fall from the front of the queue to the back, so the first count
        // that reaches a gene is its smallest.
        while let Some((gene, mutations)) = queue.pop_front() {
            // Trap: test on the way out of the queue. Then equal ends give 0, in the bank or not.
            if gene == end_gene {
                return mutations;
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
        // Trap: here "no way" is -1. In Word Ladder it is 0.
        -1
    }
}

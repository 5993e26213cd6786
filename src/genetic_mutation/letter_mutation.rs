//! Breadth-first by levels, spelling out each possible mutation.
//!
//! Idea: a gene has only 3 · L mutations, so make each one and ask whether the bank holds it. This
//! is the form that still works when the bank grows into a dictionary of thousands of words.
//!
//! Time: O(n · 4 · L²) for n genes of L letters. Space: O(n · L).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, bank: Vec<String>) -> i32 {
        // A set also merges the genes that the bank repeats.
        let mut unreached: HashSet<&[u8]> = bank.iter().map(String::as_bytes).collect();
        let mut level: Vec<&[u8]> = vec![start_gene.as_bytes()];
        let mut mutations: i32 = 0;

        // Invariant: `level` holds every gene that needs exactly `mutations` mutations.
        while !level.is_empty() {
            // Trap: test before the first step too. Equal ends give 0, in the bank or not.
            if level.contains(&end_gene.as_bytes()) {
                return mutations;
            }
            let mut next: Vec<&[u8]> = Vec::new();
            for gene in level {
                for position in 0..gene.len() {
                    // Trap: a fresh copy for each position, so that only one letter ever differs.
                    let mut mutant = gene.to_vec();
                    for &letter in b"ACGT" {
                        mutant[position] = letter;
                        // Taking a gene out of the set is its "visited" mark.
                        next.extend(unreached.take(mutant.as_slice()));
                    }
                }
            }
            level = next;
            mutations += 1;
        }
        // Trap: here "no way" is -1. In Word Ladder it is 0.
        -1
    }
}

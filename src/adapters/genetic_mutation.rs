impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, bank: Vec<String>) -> i32 {
        // Trap: here "no way" is -1. In Word Ladder it is 0.
        fewest_mutations(&start_gene, &end_gene, &bank).unwrap_or(-1)
    }
}

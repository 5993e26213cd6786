use ladder_judge::genetic_mutation::{bank_scan, letter_mutation};
use proptest::prelude::*;

use crate::seeded;
use crate::words::{oracle, puzzles};

proptest! {
    #![proptest_config(seeded(400))]

    /// So few genes fit a pattern that equal ends and repeated genes are common.
    #[test]
    fn mutations((start, end, bank) in puzzles(&["[AT]CC[CG]GG[AT][CT]", "[ACGT]AAAAAA[ACGT]"], 0..11)) {
        let unequal = oracle(&start, &end, &bank).first().map_or(-1, |genes| genes.len() as i32 - 1);
        let fewest = if start == end { 0 } else { unequal };
        assert_eq!(bank_scan::Solution::min_mutation(start.clone(), end.clone(), bank.clone()), fewest);
        assert_eq!(letter_mutation::Solution::min_mutation(start, end, bank), fewest);
    }
}

#[test]
fn equal_ends_need_no_mutation_whatever_the_bank_holds() {
    let gene = "GATTACAG".to_string();
    for solve in [bank_scan::Solution::min_mutation, letter_mutation::Solution::min_mutation] {
        for copies in 0..3 {
            assert_eq!(solve(gene.clone(), gene.clone(), vec![gene.clone(); copies]), 0);
        }
    }
}

//! Every approach against an oracle that shares no code with it, such as the `pathfinding` crate.
//! There is a module for each problem.

mod genetic_mutation;
mod level_order;
mod open_the_lock;
mod word_ladder;
mod words;

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(126),
        failure_persistence: None,
        ..Default::default()
    }
}

//! Every approach against an oracle that shares no code with it, such as the `pathfinding` crate.
//! There is a module for each problem.

mod bipartite;
mod cheapest_flights;
mod clone_graph;
mod course_order;
mod course_schedule;
mod evaluate_division;
mod flood_fill;
mod genetic_mutation;
mod least_effort;
mod level_order;
mod nearest_zero;
mod network_delay;
mod number_of_islands;
mod open_the_lock;
mod provinces;
mod redundant_connection;
mod rotting_oranges;
mod shortest_clear_path;
mod sliding_puzzle;
mod surrounded_regions;
mod two_oceans;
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

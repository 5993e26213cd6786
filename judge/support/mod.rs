//! Plumbing that knows nothing of problems or solutions.

pub mod cache;
pub mod cancel;
pub mod diff;
pub mod files;
pub mod located;
pub mod parallel;
pub mod text;

/// The same cases on every run of a property test.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(127);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

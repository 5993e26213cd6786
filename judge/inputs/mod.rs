//! Making inputs and making them simpler, from a signature alone.

pub mod moves;
pub mod plain;
mod rng;

use serde::Deserialize;

pub use rng::Rng;

/// A case's `generate` table. Each shape reads the keys that it needs.
///
/// Users store these, so a shape must make the same input from the same recipe for ever.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub shape: String,
    #[serde(default)]
    pub seed: u64,
    pub size: Option<usize>,
    pub letters: Option<usize>,
    pub routes: Option<usize>,
    #[serde(default)]
    pub through: Vec<String>,
    #[serde(default)]
    pub reversed: bool,
}

//! Puts a solution to the test: on the cases, on generated inputs, and in experiments.

pub mod choose;
mod contestant;
mod experiments;
pub mod investigation;
mod marks;
mod oracle;
mod shrink;
pub mod stress;
mod suite;

pub use contestant::{Contestant, Overrides, Submission};
pub use marks::Marks;
pub use oracle::Oracle;
pub use shrink::Budget;
pub use suite::Suite;

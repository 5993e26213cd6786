//! Plumbing that knows nothing of problems or solutions.

pub mod cache;
pub mod files;
pub mod located;
pub mod parallel;
pub mod text;

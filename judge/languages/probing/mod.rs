//! A probe before each statement of a solution.

pub trait Probing: Sync {}

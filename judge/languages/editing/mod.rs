//! Small changes to a solution, and many of them in one build.

pub trait Editing: Sync {}

//! The node types that LeetCode declares. The judge also gives these files to a solution.

pub mod graph;
pub mod list;
pub mod tree;

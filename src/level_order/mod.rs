//! A binary tree's values, level by level.

pub mod queue;

pub mod depth_first;

//! The last edge that closes a cycle.

pub mod union_find;

pub mod depth_first;

//! Whether a graph's vertices split into two sides, with every edge between them.

pub mod breadth_first;

pub mod depth_first;

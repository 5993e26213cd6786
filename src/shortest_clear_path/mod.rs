//! A shortest path between the corners of a grid.

pub mod breadth_first;

pub mod a_star;

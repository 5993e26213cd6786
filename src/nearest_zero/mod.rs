//! Each cell's distance to the nearest zero.

pub mod breadth_first;

pub mod two_sweeps;

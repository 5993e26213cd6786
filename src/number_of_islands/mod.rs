//! Counts the connected components of land in a grid.

pub mod depth_first;

pub mod breadth_first;

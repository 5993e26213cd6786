//! The number of components of a graph that is given as an adjacency matrix.

pub mod depth_first;

pub mod union_find;

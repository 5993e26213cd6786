//! The route across a grid whose steepest step is least steep.

pub mod dijkstra;

pub mod binary_search;

pub mod union_find;

//! The time for a signal to reach every vertex.

pub mod dijkstra;

pub mod bellman_ford;

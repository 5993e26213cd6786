//! The cheapest trip with a limit on its stops.

pub mod bellman_ford;

pub mod dijkstra;

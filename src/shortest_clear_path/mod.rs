//! A shortest path between the corners of a grid.

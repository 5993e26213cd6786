//! A deep copy of a graph.

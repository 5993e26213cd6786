//! Counts the components of an adjacency matrix.

//! The time for a signal to reach every vertex.

//! Counts the islands of a map.

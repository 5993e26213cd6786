//! The last edge that closes a cycle.

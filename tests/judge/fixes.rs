//! The search for a small change that makes a solution pass.

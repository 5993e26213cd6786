//! The course that `judge show` prints.

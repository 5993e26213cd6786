//! What `judge import` prints.

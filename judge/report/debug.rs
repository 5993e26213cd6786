//! What `judge debug` prints.

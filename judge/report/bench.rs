//! What `judge bench` prints.

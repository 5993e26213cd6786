//! The fewest turns that open a four-wheel lock.

pub mod breadth_first;

pub mod bidirectional;

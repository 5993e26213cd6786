//! The cells from which water can run to both oceans.

pub mod breadth_first;

pub mod depth_first;

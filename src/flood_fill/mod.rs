//! Recolours the region around a pixel.

pub mod depth_first;

pub mod breadth_first;

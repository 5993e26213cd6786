//! A copy of a connected graph that shares no node with it.

pub mod depth_first;

pub mod breadth_first;

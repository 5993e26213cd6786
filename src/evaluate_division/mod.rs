//! Ratios that follow from other ratios.

pub mod breadth_first;

pub mod union_find;

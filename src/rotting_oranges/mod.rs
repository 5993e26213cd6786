//! The minutes until rot has spread to every orange.

pub mod breadth_first;

pub mod in_place;

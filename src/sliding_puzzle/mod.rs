//! The fewest moves that solve a sliding puzzle of two rows and three columns.

pub mod breadth_first;

pub mod a_star;

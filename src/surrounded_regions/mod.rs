//! Captures every region that does not reach the border of a board.

pub mod border_search;

pub mod union_find;

//! The parts of the tuned ladder solutions, in the order to read them.

pub mod words;

pub(crate) mod small;

pub mod graph;

pub(crate) mod meeting;

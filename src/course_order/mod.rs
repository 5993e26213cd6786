//! A topological order of courses.

pub mod kahn;

pub mod depth_first;

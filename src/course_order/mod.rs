//! A topological order of courses.

//! The fewest moves that solve a sliding puzzle.

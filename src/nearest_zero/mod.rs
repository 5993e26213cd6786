//! Each cell's distance to the nearest zero.

//! Whether prerequisites are free of cycles.

pub mod depth_first;

pub mod kahn;

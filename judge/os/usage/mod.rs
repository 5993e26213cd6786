//! The CPU time, memory and state of a child that has not been reaped.
//!
//! `ru_maxrss` is of no use here: it counts what the parent held at the fork.

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod platform;

pub use platform::{cpu_time, is_runnable, peak_resident_bytes};

//! Lets one thread ask the work on all the others to end. `watch` does so on a new save.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Result, ensure};

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

pub fn set(is_requested: bool) {
    IS_REQUESTED.store(is_requested, Relaxed);
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Relaxed)
}

/// Every loop that waits on a child calls this. Its error ends the child, and caches nothing.
pub fn check() -> Result<()> {
    ensure!(!is_requested(), "cancelled");
    Ok(())
}

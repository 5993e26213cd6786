//! Every operating-system call that std lacks, and all of the judge's own `unsafe`.
#![allow(unsafe_code)]

mod group;
mod pipes;
mod shutdown;
mod terminal;
mod usage;

pub use group::{Group, Guards};
pub use pipes::{set_nonblocking, wait_for};
pub use shutdown::clean_up_on_signals;
pub use terminal::{KeyMode, terminal_width};

pub fn user_id() -> u32 {
    // SAFETY: takes no arguments and cannot fail.
    unsafe { libc::geteuid() }
}

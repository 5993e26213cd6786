//! Waiting on several pipes from one thread.

use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::time::Duration;

pub fn set_nonblocking(pipe: &impl AsRawFd) -> io::Result<()> {
    // SAFETY: takes no pointers.
    match unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Returns when a pipe can be read or written, or after `longest`, or on a signal.
pub fn wait_for(readable: [RawFd; 2], writable: Option<RawFd>, longest: Duration) {
    let watch = |fd: RawFd, events: libc::c_short| libc::pollfd { fd, events, revents: 0 };
    let mut watched = [
        watch(readable[0], libc::POLLIN),
        watch(readable[1], libc::POLLIN),
        watch(writable.unwrap_or(-1), libc::POLLOUT),
    ];
    // SAFETY: the pointer is to three live `pollfd`s.
    unsafe { libc::poll(watched.as_mut_ptr(), 3, longest.as_millis() as libc::c_int) };
}

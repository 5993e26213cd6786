//! The terminal's size, and reading it a key at a time.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;

use super::shutdown;

/// While this lives, keys arrive unechoed and without Enter.
pub struct KeyMode;

impl KeyMode {
    /// Does nothing if stdin is not a terminal.
    pub fn enter() -> Self {
        let mut duties = shutdown::duties();
        // SAFETY: all zeros is a valid `termios`, and both calls are given a live one.
        unsafe {
            let mut settings: libc::termios = std::mem::zeroed();
            if libc::tcgetattr(libc::STDIN_FILENO, &mut settings) == 0 {
                duties.terminal = Some(settings);
                settings.c_lflag &= !(libc::ICANON | libc::ECHO);
                (settings.c_cc[libc::VMIN], settings.c_cc[libc::VTIME]) = (1, 0);
                // Ctrl-Z would hand the shell a terminal in this state.
                settings.c_cc[libc::VSUSP] = libc::_POSIX_VDISABLE;
                libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, &settings);
            }
        }
        Self
    }
}

impl Drop for KeyMode {
    fn drop(&mut self) {
        shutdown::duties().restore_terminal();
    }
}

pub fn terminal_width() -> Option<usize> {
    let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: this request writes one `winsize`.
    unsafe { libc::ioctl(libc::STDOUT_FILENO, libc::TIOCGWINSZ, &mut size) };
    (size.ws_col > 0).then_some(size.ws_col.into())
}

pub fn replace_stdin(file: &File) -> io::Result<()> {
    // SAFETY: takes no pointers, and leaves stdin open.
    match unsafe { libc::dup2(file.as_raw_fd(), libc::STDIN_FILENO) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

//! What must be undone when a signal ends the judge.

use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Duties {
    pub children: Vec<Ending>,
    pub terminal: Option<libc::termios>,
}

pub struct Ending {
    /// As `kill` takes it: negative for a whole group.
    pub target: libc::pid_t,
    pub signal: libc::c_int,
}

impl Ending {
    pub fn send(&self) {
        // SAFETY: takes no pointers. The target is a child of ours that has not been reaped.
        unsafe { libc::kill(self.target, self.signal) };
    }
}

impl Duties {
    pub fn restore_terminal(&mut self) {
        if let Some(settings) = self.terminal.take() {
            // SAFETY: the pointer is to a live `termios`.
            unsafe { libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, &settings) };
        }
    }
}

pub fn duties() -> MutexGuard<'static, Duties> {
    static DUTIES: Mutex<Duties> = Mutex::new(Duties { children: Vec::new(), terminal: None });
    DUTIES.lock().unwrap_or_else(PoisonError::into_inner)
}

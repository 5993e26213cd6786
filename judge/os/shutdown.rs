//! What must be undone when a signal ends the judge.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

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

pub fn clean_up_on_signals() -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Never released, so no other thread can start a child or report this kill as a crash.
            let mut duties = duties();
            duties.children.iter().for_each(Ending::send);
            duties.restore_terminal();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        }
    })?;
    Ok(())
}

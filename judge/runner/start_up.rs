//! A process that fails before its driver is up has run none of the solution, so it gets no verdict.

use std::time::Duration;

use anyhow::anyhow;

use crate::model::limits::MIB;
use crate::support::text::{clip, count, printable};

/// The limits on starting up, whatever the limits on a case.
pub const MOST_CPU: Duration = Duration::from_secs(4);
pub const MOST_PRINT_BYTES: u64 = 4 * MIB;

/// Where addresses are random, AddressSanitizer may fail one start in a few, and a search for a
/// smaller input makes hundreds of starts.
const MOST_TRIES: usize = 8;
/// Each of these takes seconds to notice.
const MOST_HANGS: usize = 2;
const LINES_SHOWN: usize = 16;

pub enum Cause {
    /// How, as in "exited with code 1".
    Ended(String),
    Hung,
    Flooded,
    OutOfMemory,
}

pub struct FailedStart {
    pub cause: Cause,
    pub prints: String,
}

/// Counts the starts that have failed in a row.
#[derive(Default)]
pub struct Retries {
    tries: usize,
    hangs: usize,
}

impl Retries {
    pub fn allow_another_after(&mut self, failure: &FailedStart) -> bool {
        self.tries += 1;
        self.hangs += usize::from(matches!(failure.cause, Cause::Hung));
        self.tries < MOST_TRIES && self.hangs < MOST_HANGS
    }

    pub fn give_up(&self, failure: &FailedStart) -> anyhow::Error {
        let what = match &failure.cause {
            Cause::Ended(how) => how,
            Cause::Hung => "hung",
            Cause::Flooded => "printed without end",
            Cause::OutOfMemory => "ran out of memory",
        };
        let lines = failure.prints.trim().lines().take(LINES_SHOWN);
        let shown: String =
            lines.map(|line| format!("\n  {}", printable(&clip(line, 200)))).collect();
        let prints = if shown.is_empty() { " nothing".into() } else { format!(":{shown}") };
        anyhow!(
            "the program {what} before the solution was loaded, so there is no verdict after {}. \
             It printed{prints}\n  \
             = help: check the toolchain, the variables that it reads, and `ulimit -a`",
            count(self.tries, "try")
        )
    }
}

//! Tells a case that sleeps from one that a busy machine keeps waiting.

use std::time::Duration;

use crate::os;

/// A longer gap between two ticks means that we were stopped or asleep ourselves.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// Most cases are over by then, and never pay for a look at their threads.
const FIRST_LOOK: Duration = Duration::from_millis(20);
/// In time limits. At the lowest priority, one rival leaves a process a seventieth of a core.
const PATIENCE: u32 = 300;
const LEAST_PATIENCE: Duration = Duration::from_secs(120);

/// Times the case in hand from when we first saw it running, so it never overstates.
pub struct Stopwatch {
    cpu_at_start: Duration,
    last_tick: Duration,
    pub cpu: Duration,
    pub wall: Duration,
    /// The part of `wall` in which no thread wanted to run.
    idle: Duration,
}

impl Stopwatch {
    pub fn start(cpu_at_start: Duration) -> Self {
        let (cpu, wall, idle) = Default::default();
        Self { cpu_at_start, last_tick: os::running_time(), cpu, wall, idle }
    }

    pub fn tick(&mut self, process_cpu: Option<Duration>, is_runnable: impl FnOnce() -> bool) {
        let now = os::running_time();
        let gap = now.saturating_sub(std::mem::replace(&mut self.last_tick, now));
        self.advance(gap.min(LONGEST_GAP), process_cpu, is_runnable);
    }

    fn advance(
        &mut self,
        gap: Duration,
        process_cpu: Option<Duration>,
        is_runnable: impl FnOnce() -> bool,
    ) {
        let cpu = process_cpu.map_or(self.cpu, |cpu| cpu.saturating_sub(self.cpu_at_start));
        let has_worked = cpu > self.cpu + gap / 2;
        self.cpu = cpu;
        self.wall += gap;
        if self.wall > FIRST_LOOK && !has_worked && !is_runnable() {
            self.idle += gap;
        }
    }

    /// One that works between its sleeps is left to run into the limit on CPU time.
    pub fn is_stalled(&self, allowed: Duration) -> bool {
        self.idle > 3 * allowed && self.cpu < self.wall / 10
    }

    /// The backstop for a process that wants to run and is never let.
    pub fn is_starved(&self, allowed: Duration) -> bool {
        self.wall > (PATIENCE * allowed).max(LEAST_PATIENCE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(1);

    /// After this many seconds with a hundredth of a core.
    fn after(seconds: u32, is_runnable: bool) -> Stopwatch {
        let mut stopwatch = Stopwatch::start(Duration::ZERO);
        for tick in 1..=10 * seconds {
            stopwatch.advance(LONGEST_GAP, Some(tick * LONGEST_GAP / 100), || is_runnable);
        }
        stopwatch
    }

    #[test]
    fn a_sleeper_stalls_after_three_limits() {
        assert!(!after(2, false).is_stalled(LIMIT));
        assert!(after(4, false).is_stalled(LIMIT));
    }

    #[test]
    fn a_runnable_process_never_stalls_but_the_wait_for_it_ends() {
        assert!(!after(400, true).is_stalled(LIMIT));
        assert!(!after(100, true).is_starved(LIMIT));
        assert!(after(400, true).is_starved(LIMIT));
    }
}

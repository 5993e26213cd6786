//! Watches one process through as many cases as it lasts, and charges each for its own use.

use std::ops::ControlFlow;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::prints::{Prints, Splitter};
use super::process::{Process, Reply};
use super::stopwatch::Stopwatch;
use super::{End, Job, Measurement};
use crate::languages::Crash;
use crate::model::{Value, wire};

const TICK: Duration = Duration::from_millis(5);
/// Lets quick answers gather, so that the driver does not pay to wake us for each.
const NAP: Duration = Duration::from_micros(300);
/// With no more cases left than this, a nap costs more than the wakings that it saves.
const FEW_CASES: usize = 8;
/// Starting up is not charged to the first case, but it cannot go on for ever.
const LEAST_TIME_TO_LOAD: Duration = Duration::from_secs(3);
/// Tracing a crash to its line is slow, and must not turn it into a time-out.
const TIME_TO_REPORT: Duration = Duration::from_secs(3);
/// For decoding and encoding. The driver's own figure, which decides the verdict, leaves them out.
const GRACE: Duration = Duration::from_millis(40);

pub enum Closing {
    /// The caller wants no more.
    Stopped,
    /// The process can take no more cases.
    Spent,
    /// Memory ran over, but earlier cases may be to blame. The next few must each run alone.
    Crowded { suspects: usize },
}

struct Session<'a> {
    job: &'a Job<'a>,
    process: Process<'a>,
    splitter: Splitter,
    is_loaded: bool,
    peak_bytes: u64,
}

type Sink<'a> = &'a mut dyn FnMut(Measurement) -> ControlFlow<()>;

pub fn run(
    job: &Job,
    inputs: &[&[Value]],
    notes: &mut Vec<String>,
    deliver: Sink,
) -> Result<Closing> {
    let process = Process::start(job, inputs)?;
    let splitter = Splitter::new(job.kept_print_bytes);
    let mut session = Session { job, process, splitter, is_loaded: false, peak_bytes: 0 };
    // Before any case is sent, so that one which ends the process at once still has a figure.
    session.read_memory()?;
    let (mut left, is_alone) = (inputs.len(), inputs.len() == 1);
    let mut stopwatch = Stopwatch::start(Duration::ZERO);
    while !(job.is_cancelled)() {
        session.process.feed_and_wait(TICK);
        // The order matters. With no reply after them, these two describe the case in hand.
        let (has_exited, cpu) =
            (session.process.group.has_exited(), session.process.group.cpu_time());
        let replies = session.process.read_replies();
        let printed = session.process.read_prints(|bytes| session.splitter.take(bytes));
        // And this one comes after the replies, so that it covers every case that they answer.
        session.read_memory()?;

        let mut measurements: Vec<Measurement> = Vec::new();
        let has_replied = !replies.is_empty();
        if has_replied {
            stopwatch = Stopwatch::start(session.process.group.cpu_time().unwrap_or_default());
        } else {
            stopwatch.tick(cpu, || session.process.group.is_runnable());
        }
        for reply in replies {
            measurements.extend(session.measure(reply, notes)?);
        }
        if let Some(end) = session.interruption(has_exited, &stopwatch)? {
            measurements.push(session.unfinished(end, stopwatch.cpu));
        }
        if session.peak_bytes > session.process.resident_cap {
            if !is_alone {
                return Ok(Closing::Crowded { suspects: measurements.len() + 1 });
            }
            let last = measurements
                .into_iter()
                .next()
                .unwrap_or_else(|| session.unfinished(End::OutOfMemory, stopwatch.cpu));
            measurements = vec![Measurement { end: End::OutOfMemory, ..last }];
        }

        for measurement in measurements {
            if matches!(measurement.end, End::OutOfMemory) && !is_alone {
                return Ok(Closing::Crowded { suspects: 1 });
            }
            let goes_on =
                session.is_loaded && matches!(measurement.end, End::Answered(_) | End::Threw(_));
            left -= 1;
            if deliver(measurement).is_break() {
                return Ok(Closing::Stopped);
            } else if left == 0 || !goes_on {
                return Ok(Closing::Spent);
            }
        }
        let is_end_near = has_replied && left <= FEW_CASES;
        if !is_end_near && printed < 1 << 14 && !session.process.is_in_mid_transfer() {
            std::thread::sleep(NAP);
        }
    }
    Ok(Closing::Stopped)
}

impl Session<'_> {
    fn read_memory(&mut self) -> Result<()> {
        let peak = self.process.group.peak_resident_bytes().context(
            "cannot read how much memory the solution uses, so it cannot be judged. \
             On Linux, make sure that /proc is mounted",
        )?;
        self.peak_bytes = self.peak_bytes.max(peak.unwrap_or(0));
        Ok(())
    }

    /// `None` for the replies that say how far the driver has come.
    fn measure(&mut self, reply: Reply, notes: &mut Vec<String>) -> Result<Option<Measurement>> {
        if reply.kind == b'S' {
            // No mark comes before this reply, so it has no prints of its own.
            return Ok(None);
        }
        let prints = self.splitter.finished_case();
        let message =
            |payload: &[u8]| self.job.program.originals.cite(&String::from_utf8_lossy(payload));
        let end = match (reply.kind, reply.payload) {
            (b'R', payload) => {
                let text = String::from_utf8_lossy(payload.as_deref().unwrap_or_default());
                *notes = text.lines().map(|note| self.job.program.originals.rename(note)).collect();
                self.is_loaded = true;
                return Ok(None);
            }
            (b'F', Some(payload)) => bail!("cannot call the method: {}", message(&payload)),
            (b'A', Some(payload)) => wire::decode(&payload).map_or(End::Unreadable, End::Answered),
            (b'E', Some(payload)) => End::Threw(message(&payload)),
            (b'C', Some(payload)) => End::Rejected(message(&payload)),
            (b'M', _) => End::OutOfMemory,
            _ => End::Unreadable,
        };
        Ok(Some(Measurement { end, cpu: reply.cpu, peak_bytes: self.peak_bytes, prints }))
    }

    /// Why the case in hand will never be answered, if that is so.
    fn interruption(&mut self, has_exited: bool, stopwatch: &Stopwatch) -> Result<Option<End>> {
        let (limits, (lines, bytes)) = (&self.job.limits, self.splitter.tally());
        let floor = if self.is_loaded { Duration::ZERO } else { LEAST_TIME_TO_LOAD };
        let allowed = (limits.cpu_with_prints(lines, bytes) + GRACE).max(floor);
        Ok(if bytes > limits.print_bytes {
            Some(End::Flooded)
        } else if has_exited {
            Some(self.death()?)
        } else if stopwatch.cpu > allowed {
            let is_dying = stopwatch.cpu < allowed + TIME_TO_REPORT && self.crash().is_some();
            (!is_dying).then_some(End::OutOfTime)
        } else if stopwatch.is_starved(allowed) {
            bail!(
                "the solution got only {} ms of CPU in {} s, so it cannot be judged. \
                 Try again when the machine is less busy",
                stopwatch.cpu.as_millis(),
                stopwatch.wall.as_secs()
            )
        } else {
            stopwatch.is_stalled(allowed).then_some(End::Stalled)
        })
    }

    fn crash(&self) -> Option<Crash> {
        self.job.program.runtime.read_crash(&self.splitter.text())
    }

    fn death(&mut self) -> Result<End> {
        let (status, program) = (self.process.group.end()?, self.job.program);
        let crash = self.crash().inspect(|crash| self.splitter.cut(crash.report.clone()));
        let cause = match crash {
            Some(Crash { message: None, .. }) => return Ok(End::OutOfMemory),
            Some(Crash { message: Some(message), .. }) => program.originals.cite(&message),
            None => match (status.code(), status.signal().unwrap_or(0)) {
                (Some(code), _) => {
                    format!("the program exited with code {code} before it returned an answer")
                }
                (_, libc::SIGXCPU) => return Ok(End::OutOfTime),
                (_, libc::SIGXFSZ) => return Ok(End::Flooded),
                (_, libc::SIGSEGV | libc::SIGBUS) => {
                    "segmentation fault: a bad pointer, or a stack overflow".into()
                }
                (_, signal) => {
                    let name = signal_hook::low_level::signal_name(signal).unwrap_or("a signal");
                    format!("the program was ended by {name}")
                }
            },
        };
        Ok(End::Died(cause))
    }

    fn unfinished(&mut self, end: End, cpu: Duration) -> Measurement {
        let prints: Prints = self.splitter.unfinished_case();
        Measurement { end, cpu, peak_bytes: self.peak_bytes, prints }
    }
}

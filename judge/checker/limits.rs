//! The verdicts that do not depend on the answer.

use std::time::Duration;

use crate::model::limits::MIB;
use crate::model::{Limits, Value, Verdict};
use crate::runner::{End, Prints};

/// The answer, or the verdict that stands in its place and why.
pub fn answer_within(
    limits: &Limits,
    end: End,
    cpu: Duration,
    prints: &Prints,
) -> Result<Value, (Verdict, String)> {
    let milliseconds = limits.cpu.as_millis();
    let flooded =
        || (Verdict::OutputLimit, format!("it printed more than {} MiB", limits.print_bytes / MIB));
    let slow = || (Verdict::TimeLimit, format!("it used more than {milliseconds} ms of CPU"));
    Err(match end {
        _ if prints.bytes > limits.print_bytes => flooded(),
        End::Answered(_) if cpu > limits.cpu_with_prints(prints.lines, prints.bytes) => slow(),
        End::Answered(answer) => return Ok(answer),
        End::Unreadable => {
            (Verdict::WrongAnswer, "the answer is far larger than any right one".into())
        }
        End::Threw(message) | End::Died(message) => (Verdict::RuntimeError, message),
        End::Rejected(message) => (Verdict::CompileError, message),
        End::OutOfTime => slow(),
        End::Stalled => (
            Verdict::TimeLimit,
            format!("it slept or waited for three times the limit of {milliseconds} ms"),
        ),
        End::OutOfMemory => {
            (Verdict::MemoryLimit, format!("it needed more than {} MiB", limits.memory_bytes / MIB))
        }
        End::Flooded => flooded(),
    })
}

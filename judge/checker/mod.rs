//! Turns a measurement into a verdict, and says how a wrong answer differs. All of it is pure.

pub mod diff;

use std::time::Duration;

use crate::kit::Problem;
use crate::model::limits::MIB;
use crate::model::{Input, Limits, Signature, Value, Verdict};
use crate::runner::{End, Measurement, Prints};
use crate::support::text::count;
use diff::{Diff, Label};

#[derive(Clone)]
pub struct Question {
    pub input: Input,
    /// Normalised.
    pub expected: Value,
}

#[derive(Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    /// Normalised. Kept only when it is wrong.
    pub actual: Option<Value>,
    /// What went wrong, for every verdict but a plain wrong answer.
    pub trouble: Option<String>,
    pub ended_process: bool,
    pub cpu: Duration,
    pub peak_bytes: u64,
    pub prints: Prints,
}

/// The normalised answer, or the verdict that stands in its place and why.
pub fn answer_of(
    signature: &Signature,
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
        End::Answered(mut answer) => {
            signature.normalise(&mut answer);
            return Ok(answer);
        }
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

pub fn judge(
    signature: &Signature,
    limits: &Limits,
    expected: &Value,
    measured: Measurement,
) -> Judgement {
    let Measurement { end, cpu, peak_bytes, prints } = measured;
    let ended_process = !matches!(end, End::Answered(_) | End::Threw(_));
    let (verdict, actual, trouble) = match answer_of(signature, limits, end, cpu, &prints) {
        Ok(answer) if answer == *expected => (Verdict::Accepted, None, None),
        Ok(answer) => (Verdict::WrongAnswer, Some(answer), None),
        Err((verdict, trouble)) => (verdict, None, Some(trouble)),
    };
    Judgement { verdict, actual, trouble, ended_process, cpu, peak_bytes, prints }
}

impl Judgement {
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// What is wrong, a sentence at a time. Empty if nothing is.
    pub fn reasons(&self, problem: &Problem, question: &Question) -> Vec<String> {
        let (Some(actual), expected) = (&self.actual, &question.expected) else {
            return self.trouble.iter().cloned().collect();
        };
        let signature = &problem.signature;
        let brief = |value: &Value| value.clipped(60);
        if let Err(mismatch) = signature.returns.admit(actual.clone()) {
            return vec![format!("the answer has the wrong type: {}", mismatch.cause)];
        }
        let special = problem.extra.reasons(&question.input, expected, actual);
        if !matches!(actual, Value::List(_)) {
            return [vec![format!("expected {}, got {}", brief(expected), brief(actual))], special]
                .concat();
        }
        if !special.is_empty() {
            return special;
        }
        if signature.is_unordered() {
            let diff = Diff::between(signature, expected, actual);
            let describe = |&(label, total): &(Label, usize)| {
                let first =
                    diff.rows.iter().find(|row| row.label == label).map(|row| brief(row.item));
                format!(
                    "{} {}, such as {}",
                    count(total, "item"),
                    label.name(),
                    first.unwrap_or_default()
                )
            };
            return diff.totals.iter().map(describe).collect();
        }
        let (mut wanted, mut got) = (expected.items().to_vec(), actual.items().to_vec());
        let at = wanted.iter().zip(&got).take_while(|(a, b)| a == b).count();
        let item = |items: &[Value]| items.get(at).map_or("nothing".into(), brief);
        let mut reasons =
            vec![format!("at index {at}: expected {}, got {}", item(&wanted), item(&got))];
        wanted.sort();
        got.sort();
        reasons
            .extend((wanted == got).then(|| "the items are right, but their order is not".into()));
        reasons
    }
}

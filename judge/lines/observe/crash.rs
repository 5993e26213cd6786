//! Where a crash happened, and the chain of the learner's own calls that led there.

use std::collections::BTreeSet;

use anyhow::Result;

use super::endless::Evidence;
use super::probed::Probed;
use super::watch::{Run, Watch};
use crate::languages::RunOptions;
use crate::lines::inquiry::{Inquiry, Kind, Line};
use crate::runner::End;
use crate::support::text::count;

const OVERFLOW: &str = "stack overflow";

/// What a runtime's own report says.
struct Report<'a> {
    /// A file and a line.
    place: Option<(&'a str, usize)>,
    is_overflow: bool,
}

impl<'a> Report<'a> {
    fn read(message: &'a str) -> Self {
        let headline = message.lines().next().unwrap_or_default();
        let place = headline.split_once(": ").and_then(|(place, _)| {
            let (file, line) = place.rsplit_once(':')?;
            Some((file, line.parse().ok()?))
        });
        Self { place, is_overflow: headline.contains(OVERFLOW) }
    }

    /// A stack may end in any of the calls. A hasty run names no place, or one in a library.
    fn is_matched_by(&self, other: &Report) -> bool {
        let is_elsewhere = self
            .place
            .zip(other.place)
            .is_some_and(|(own, other)| own.0 == other.0 && own.1 != other.1);
        self.is_overflow == other.is_overflow && (self.is_overflow || !is_elsewhere)
    }
}

fn crash(line: usize, text: String) -> Line {
    Line { line, kind: Kind::Crash, text }
}

fn crashed_on(line: usize) -> Line {
    crash(line, format!("it crashed on line {line}"))
}

pub fn lines(inquiry: &Inquiry, probed: Option<Probed>) -> Result<Vec<Line>> {
    let (input, message) =
        (&inquiry.failure.question.input, inquiry.failure.judgement.reasons.concat());
    let (report, source) = (Report::read(&message), &inquiry.submission.file.source);
    let cited = report.place.filter(|(file, _)| *file == source.name()).map(|(_, line)| line);
    let Some(probed) = probed else { return Ok(cited.map(crashed_on).into_iter().collect()) };

    for seed in 0..probed.executable.language.facts().seeds {
        let options = RunOptions { seed, is_hasty: report.is_overflow, reset: None };
        let run = probed.watch(input, &Watch { options, ..Watch::within(probed.limits().cpu) })?;
        match &run.end {
            Some(End::Threw(again) | End::Died(again))
                if report.is_matched_by(&Report::read(again)) =>
            {
                let lines = match report.is_overflow {
                    true => overflow(&run, cited, &Evidence::needed_for(input)),
                    false => chain(
                        &run,
                        cited,
                        Report::read(again).place.filter(|(file, _)| *file != source.name()),
                    ),
                };
                if !lines.is_empty() {
                    return Ok(lines);
                }
                break;
            }
            // The crash may depend on the order of a hash table.
            Some(End::Answered(_) | End::Threw(_)) => {}
            _ => break,
        }
    }
    Ok(cited.map(crashed_on).into_iter().collect())
}

fn chain(run: &Run, cited: Option<usize>, helper: Option<(&str, usize)>) -> Vec<Line> {
    let Some(here) = run.last.here() else { return Vec::new() };
    let running = run.line(here);
    let mut lines: Vec<Line> = match (cited, helper) {
        (Some(line), _) if run.sites[here].lines.contains(&line) => vec![crashed_on(line)],
        // A lambda that is one expression has no probe.
        (Some(line), _) => {
            vec![
                crashed_on(line),
                crash(running, format!("line {running} was running at the time")),
            ]
        }
        (None, Some((file, line))) => {
            vec![crash(
                running,
                format!("line {running} made a call that crashed at {file}:{line}"),
            )]
        }
        (None, None) => vec![crashed_on(running)],
    };
    lines.extend(callers(run));
    once_each(lines)
}

fn overflow(run: &Run, cited: Option<usize>, evidence: &Evidence) -> Vec<Line> {
    let deepest = run.last.callers().into_iter().max_by_key(|&site| run.last.open_calls(site));
    let Some(deepest) = deepest.filter(|&site| run.last.open_calls(site) > 1) else {
        return chain(run, cited, None);
    };
    let line = run.line(deepest);
    let first = crash(line, format!("the stack overflowed in the recursive call on line {line}"));
    let mut lines = once_each([first].into_iter().chain(callers(run)).collect());
    lines.splice(1..1, evidence.recursion(run));
    lines
}

fn callers<'a>(run: &'a Run) -> impl Iterator<Item = Line> + 'a {
    run.last.callers().into_iter().map(|site| {
        let line = run.line(site);
        let mut text = format!("it got there through the call on line {line}");
        let open = run.last.open_calls(site);
        text.extend((open > 1).then(|| format!(", a recursion with {} open", count(open, "call"))));
        crash(line, text)
    })
}

fn once_each(mut lines: Vec<Line>) -> Vec<Line> {
    let mut shown: BTreeSet<usize> = BTreeSet::new();
    lines.retain(|line| shown.insert(line.line));
    lines
}

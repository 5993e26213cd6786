//! `judge try`

use anyhow::Result;

use super::{Outcome, subject};
use crate::cli;
use crate::kit::Kit;
use crate::report;

pub fn run(kit: &Kit, options: &cli::OneInput) -> Result<Outcome> {
    subject::with(kit, options, |subject| {
        let attempt = subject.attempt()?;
        let report = subject.report(&attempt);
        if options.format.json {
            report::emit_json(&report.json());
        } else {
            report.heading.show();
            report.show_prints();
            report.show_outcome();
            report.show_summary();
            subject.next(&options.judging).after_try(attempt.judgement.verdict);
        }
        Ok(attempt.judgement.verdict.into())
    })
}

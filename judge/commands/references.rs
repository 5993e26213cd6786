//! `judge` alone: every Rust reference on every case.

use anyhow::Result;

use super::Outcome;
use crate::kit::{Kit, Problem, Reference};
use crate::languages::{self, MissingTool};
use crate::report::run::{Heading, Run};
use crate::report::{self, Activity};
use crate::support::parallel;
use crate::support::text::count;
use crate::trial::{Contestant, Marks, Oracle, Suite};

pub fn run(kit: &Kit, json: bool) -> Result<Outcome> {
    let activity = Activity::start("judging the references");
    let suites = parallel::map(&kit.problems, |problem| {
        Suite::load(kit, &Oracle::new(kit, problem)?, problem, None)
    });
    let mut entries: Vec<(&Problem, &Suite, Reference)> = Vec::new();
    for (problem, suite) in kit.problems.iter().zip(&suites) {
        let Some(suite) = suite.as_ref().ok().filter(|suite| !suite.cases.is_empty()) else {
            continue;
        };
        let in_rust = problem.references().into_iter().filter(|reference| reference.is_rust());
        entries.extend(in_rust.map(|reference| (problem, suite, reference)));
    }
    let results = parallel::map(&entries, |(problem, suite, reference)| {
        Marks::of(&Contestant::of_reference(kit, problem, reference)?, suite, &|_| {})
    });
    drop(activity);

    let mut outcome = super::report_broken_problems(kit);
    let mut rows: Vec<Vec<String>> = Vec::new();
    for ((problem, suite, reference), marks) in entries.iter().zip(results) {
        let marks: Marks = marks?;
        let heading = Heading {
            file: reference.location(),
            problem,
            language: languages::rust(),
            choice: None,
        };
        let run = Run {
            heading,
            suite,
            marks: &marks,
            limits: problem.limits,
            findings: &Default::default(),
        };
        let own_outcome = Outcome::from(marks.verdict());
        if json {
            run.emit_json();
        } else if own_outcome != Outcome::Success {
            run.heading.show();
            run.show_failure();
            report::say("");
        }
        outcome = outcome.max(own_outcome);
        rows.push(run.row());
    }
    if !json {
        report::run::show_table(&rows);
    }
    for (problem, suite) in kit.problems.iter().zip(&suites) {
        match suite {
            Ok(suite) => report::run::show_case_problems(suite),
            Err(error) if error.is::<MissingTool>() => {
                report::warning(format!("{} was skipped: {error:#}", problem.id));
                continue;
            }
            Err(error) => report::error(error),
        }
        if !suite.as_ref().is_ok_and(|suite| suite.broken.is_empty()) {
            outcome = Outcome::CouldNotJudge;
        }
    }
    if !json && outcome == Outcome::Success {
        let cases: usize = suites.iter().flatten().map(|suite| suite.cases.len()).sum();
        let done =
            format!("{} accepted on {}.", count(rows.len(), "reference"), count(cases, "case"));
        report::say(format!(
            "\n{} Your turn: `judge list`, or `judge run FILE`.",
            report::paint(report::GOOD, done)
        ));
    }
    Ok(outcome)
}

//! `judge check`

use anyhow::Result;

use super::Outcome;
use crate::kit::{Kit, Problem, Reference};
use crate::languages::MissingTool;
use crate::model::Verdict;
use crate::report::check::{Checked, Status};
use crate::report::{self, Activity};
use crate::support::text::count;
use crate::support::{files, parallel};
use crate::trial::{Contestant, Marks, Oracle, Suite};

/// A reference must pass in this fraction of the time, and a mistake must break this many times
/// the limit that it is filed under.
const MARGIN: u32 = 2;

pub fn run(kit: &Kit, only: Option<&str>, json: bool) -> Result<Outcome> {
    let (problems, mut outcome) = match only {
        Some(name) => (vec![kit.problem(name)?], Outcome::Success),
        None => (kit.problems.iter().collect(), super::report_broken_problems(kit)),
    };
    let mut statuses: Vec<Status> = Vec::new();
    for problem in problems {
        let (own_outcome, checks) = check(kit, problem);
        for checked in checks {
            statuses.push(checked.status);
            if json {
                report::emit_json(&checked)
            } else {
                report::check::status_line(checked.status, &checked.file, &checked.message)
            }
        }
        outcome = outcome.max(own_outcome);
    }
    if !json {
        report::check::summary(&statuses);
    }
    Ok(outcome)
}

fn check<'p>(kit: &Kit, problem: &'p Problem) -> (Outcome, Vec<Checked<'p>>) {
    let activity = Activity::start(&format!("checking {}", problem.id));
    let checked =
        |kind, file: String, wanted, result: Result<(Status, Option<Verdict>, String)>| {
            let (status, verdict, message) = result.unwrap_or_else(|error| {
                (
                    if error.is::<MissingTool>() { Status::Skipped } else { Status::Failed },
                    None,
                    format!("{error:#}"),
                )
            });
            Checked { problem: &problem.id, kind, file, status, wanted, verdict, message }
        };
    let cases = |result| checked("cases", files::shown(&problem.cases_folder()), None, result);
    let load = || -> Result<_> {
        problem.statement()?;
        Ok((Suite::load(kit, &Oracle::new(kit, problem)?, problem, None)?, problem.mistakes()?))
    };
    let (suite, mistakes) = match load() {
        Ok(loaded) => loaded,
        Err(error) => return (Outcome::CouldNotJudge, vec![cases(Err(error))]),
    };
    activity.pause(|| report::run::show_case_problems(&suite));
    let tally =
        format!("{} valid, {} broken", count(suite.cases.len(), "case"), suite.broken.len());
    let mut checks = vec![cases(Ok((
        if suite.broken.is_empty() { Status::Ok } else { Status::Failed },
        None,
        tally,
    )))];

    let references =
        problem.references().into_iter().map(|reference| (reference, Verdict::Accepted));
    let mistakes = mistakes.into_iter().map(|(path, verdict)| (Reference::File(path), verdict));
    let programs: Vec<(Reference, Verdict)> = references.chain(mistakes).collect();
    checks.extend(parallel::map(&programs, |(program, wanted)| {
        let kind = if *wanted == Verdict::Accepted { "reference" } else { "mistake" };
        checked(
            kind,
            program.location(),
            Some(*wanted),
            prove(kit, problem, &suite, program, *wanted),
        )
    }));
    let outcome = match checks.iter().position(|checked| checked.status == Status::Failed) {
        None => Outcome::Success,
        Some(0) => Outcome::CouldNotJudge,
        Some(_) => Outcome::Rejected,
    };
    (outcome, checks)
}

fn prove(
    kit: &Kit,
    problem: &Problem,
    suite: &Suite,
    program: &Reference,
    wanted: Verdict,
) -> Result<(Status, Option<Verdict>, String)> {
    let mut entered = Contestant::of_reference(kit, problem, program)?;
    let mut margin = String::new();
    if let Ok(Contestant { limits, .. }) = &mut entered {
        match wanted {
            Verdict::Accepted => limits.cpu /= MARGIN,
            Verdict::MemoryLimit => limits.memory_bytes *= u64::from(MARGIN),
            Verdict::OutputLimit => limits.print_bytes *= u64::from(MARGIN),
            _ => {}
        }
        if wanted.is_limit() {
            // Twice the memory or output also takes twice the time to make.
            limits.cpu *= MARGIN;
            margin = format!(", even with {MARGIN} times the limit");
        }
    }
    let marks = Marks::until_failure(&entered, suite)?;
    let verdict = marks.verdict();
    let message = match (marks.first_failure(), &marks.compile_errors) {
        (Some((index, judgement)), _) if verdict != wanted => {
            let case = &suite.cases[index];
            let reasons = judgement.reasons(problem, &case.question).join("; ");
            let haste = if verdict == Verdict::TimeLimit && wanted == Verdict::Accepted {
                ", which is half the limit"
            } else {
                ""
            };
            format!(
                "wanted {}, got {} on {}: {reasons}{haste}",
                wanted.id(),
                verdict.id(),
                case.name
            )
        }
        (Some((index, _)), _) => format!("caught by {}{margin}", suite.cases[index].name),
        (None, Some(errors)) => {
            format!("{}: {}", verdict.id(), errors.lines().next().unwrap_or_default())
        }
        (None, None) if verdict == wanted => {
            format!("accepted; slowest case {} ms", marks.slowest().as_millis())
        }
        (None, None) => format!(
            "wanted {}, but it is accepted{margin}. Add a case: try `judge stress --save`",
            wanted.id()
        ),
    };
    Ok((if verdict == wanted { Status::Ok } else { Status::Failed }, Some(verdict), message))
}

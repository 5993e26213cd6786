//! `judge check`

use anyhow::Result;

use super::Outcome;
use crate::kit::Kit;
use crate::report::{self, Activity};
use crate::trial::check::{ProblemChecks, Status, Subject, check};

pub fn run(kit: &Kit, only: Option<&str>, json: bool) -> Result<Outcome> {
    let (problems, mut outcome) = match only {
        Some(name) => (vec![kit.problem(name)?], Outcome::Success),
        None => (kit.problems.iter().collect(), super::report_broken_problems(kit)),
    };
    let mut statuses: Vec<Status> = Vec::new();
    for problem in problems {
        let activity = Activity::start(&format!("checking {}", problem.id));
        let ProblemChecks { suite, checks } = check(problem);
        drop(activity);
        suite.iter().for_each(report::run::show_case_problems);
        for checked in checks {
            report::check::show(&checked, json);
            statuses.push(checked.status);
            outcome = outcome.max(match (checked.status, checked.kind) {
                (Status::Ok, _) => Outcome::Success,
                (_, Subject::Cases) => Outcome::CouldNotJudge,
                _ if checked.is_broken => Outcome::CouldNotJudge,
                (Status::Skipped, _) => Outcome::Success,
                (Status::Failed, _) => Outcome::Rejected,
            });
        }
    }
    if !json {
        report::check::summary(&statuses);
    }
    Ok(outcome)
}

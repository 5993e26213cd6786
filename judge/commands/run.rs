//! `judge run`

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::Outcome;
use crate::cli;
use crate::kit::Kit;
use crate::kit::progress::Progress;
use crate::languages::SolutionFile;
use crate::model::Verdict;
use crate::report::run::{Heading, Run};
use crate::report::{self, Activity};
use crate::support::{files, parallel};
use crate::trial::choose::Choice;
use crate::trial::investigation::{Failure, Findings, History, Lab};
use crate::trial::{Budget, Marks, Oracle, Overrides, Submission, Suite};

pub fn run(kit: &Kit, options: &cli::Run) -> Result<Outcome> {
    let (mut outcome, mut rows) = (Outcome::Success, Vec::new());
    for file in &options.files {
        if let Err(error) = judge_file(kit, file, options, &mut outcome, &mut rows) {
            report::error(error);
            rows.push(report::run::unjudged_row(&files::shown(file)));
            outcome = Outcome::CouldNotJudge;
        }
    }
    if rows.len() > 1 && !options.format.json {
        report::say("");
        report::run::show_table(&rows);
    }
    Ok(outcome)
}

fn judge_file(
    kit: &Kit,
    file: &Path,
    options: &cli::Run,
    outcome: &mut Outcome,
    rows: &mut Vec<Vec<String>>,
) -> Result<()> {
    let source = SolutionFile::read(file)?;
    let mut choices = super::choices(kit, &source, &options.judging)?;
    // Cases from a problem's own folder are for that problem's method alone.
    let home = options.cases.as_ref().and_then(|cases| kit.problem_around(cases));
    if let Some(home) = home.filter(|home| {
        choices
            .iter()
            .any(|choice| crate::trial::choose::suits(&source, &choice.function, &home.signature))
    }) {
        choices.retain(|choice| {
            crate::trial::choose::suits(&source, &choice.function, &home.signature)
        });
    }
    for choice in &choices {
        if !rows.is_empty() && !options.format.json {
            report::say("");
        }
        let (own_outcome, row) =
            judge(kit, &source, choice, options).with_context(|| source.source.name())?;
        *outcome = own_outcome.max(*outcome);
        rows.push(row);
    }
    Ok(())
}

fn judge(
    kit: &Kit,
    source: &SolutionFile,
    choice: &Choice,
    options: &cli::Run,
) -> Result<(Outcome, Vec<String>)> {
    let (problem, language, overrides) =
        (choice.problem, source.language, options.judging.overrides());
    let heading = Heading { file: source.source.name(), problem, language, choice: Some(choice) };
    if !options.format.json {
        heading.show();
    }
    let activity = Activity::start("building");
    let submission = Submission { source, function: &choice.function, overrides };
    let (entered, loaded) = parallel::join(
        || submission.enter(problem),
        || {
            let oracle = Oracle::new(kit, problem)?;
            Suite::load(kit, &oracle, problem, options.cases.as_deref())
                .map(|suite| (oracle, suite))
        },
    );
    let (entered, (oracle, suite)) = (entered?, loaded?);
    activity.pause(|| {
        report::run::show_case_problems(&suite);
        entered
            .iter()
            .flat_map(|contestant| &contestant.program.warnings)
            .for_each(report::warning);
    });
    if suite.cases.is_empty() {
        bail!("not judged, because every case is broken");
    }

    let total = suite.cases.len();
    let marks = Marks::of(&entered, &suite, &|done| {
        activity.now(|| format!("judged {} of {total} cases", done + 1))
    })?;
    let mut findings = Findings::default();
    if let (Ok(contestant), Some((index, judgement))) = (&entered, marks.first_failure()) {
        activity.now(|| "looking for the cause".into());
        let failure =
            Failure { question: suite.cases[index].question.clone(), judgement: judgement.clone() };
        let name = |earlier: usize| format!("case {}", suite.cases[earlier].name);
        let history = History { questions: &suite.questions()[..index], name: &name };
        // The verdict stands even if the search for its cause goes wrong.
        match (Lab { kit, submission, contestant, oracle: &oracle }).investigate(
            &failure,
            history,
            Budget::BRIEF,
        ) {
            Ok(found) => findings = found,
            Err(error) => {
                activity.pause(|| report::warning(format!("cannot look for the cause: {error:#}")))
            }
        }
    }
    drop(activity);

    let (limits, usual) =
        (overrides.limits(problem, language), Overrides::default().limits(problem, language));
    let is_full_trial = options.cases.is_none()
        && suite.broken.is_empty()
        && limits.cpu <= usual.cpu
        && limits.memory_bytes <= usual.memory_bytes;
    if is_full_trial && marks.verdict() == Verdict::Accepted {
        match Progress::record(kit, &problem.id, language.facts().id) {
            Ok(progress) => progress.warning.iter().for_each(report::warning),
            Err(error) => report::warning(format!("progress was not recorded: {error:#}")),
        }
    }
    let run = Run { heading, suite: &suite, marks: &marks, limits, findings: &findings };
    if options.format.json {
        run.emit_json();
    } else {
        run.show_failure();
        run.show_summary();
    }
    Ok((
        if suite.broken.is_empty() { marks.verdict().into() } else { Outcome::CouldNotJudge },
        run.row(),
    ))
}

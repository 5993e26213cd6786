//! `judge stress`

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result};

use super::Outcome;
use crate::cli;
use crate::inputs::plain;
use crate::kit::{Kit, case_writer};
use crate::languages::SolutionFile;
use crate::report::run::Heading;
use crate::report::stress::Stress;
use crate::report::{self, Activity};
use crate::support::text::count;
use crate::trial::choose::Choice;
use crate::trial::investigation::Lab;
use crate::trial::stress::{Haul, Hunt};
use crate::trial::{Oracle, Submission};

pub fn run(kit: &Kit, options: &cli::Stress) -> Result<Outcome> {
    if options.save {
        kit.require_on_disk()?;
    }
    let source = SolutionFile::read(&options.file)?;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 100_000);
    let mut outcome = Outcome::Success;
    for choice in super::choices(kit, &source, &options.judging)? {
        outcome = outcome
            .max(hunt(kit, &source, &choice, seed, options).with_context(|| source.source.name())?);
    }
    Ok(outcome)
}

fn hunt(
    kit: &Kit,
    source: &SolutionFile,
    choice: &Choice,
    seed: u64,
    options: &cli::Stress,
) -> Result<Outcome> {
    let problem = choice.problem;
    let heading = Heading {
        file: source.source.name(),
        problem,
        language: source.language,
        choice: Some(choice),
    };
    if !options.format.json {
        heading.show();
    }
    let largest = plain::largest_size(&problem.signature);
    let hunt = Hunt {
        seed,
        tries: options.tries,
        max_size: options.max_size.map_or(largest, |most| largest.min(most as usize)),
    };

    let activity = Activity::start("building");
    let submission =
        Submission { source, function: &choice.function, overrides: options.judging.overrides() };
    let haul = match submission.enter(problem)? {
        Err(errors) => Haul { compile_errors: Some(errors), ..Haul::default() },
        Ok(contestant) => {
            activity.pause(|| contestant.program.warnings.iter().for_each(report::warning));
            activity.now(|| "trying small inputs".into());
            let lab = Lab {
                kit,
                submission,
                contestant: &contestant,
                oracle: &Oracle::new(kit, problem)?,
            };
            let describe = |tries: Option<u64>| {
                tries.map_or("shrinking a failure".into(), |tries| count(tries as usize, "try"))
            };
            hunt.run(&lab, &|tries| activity.now(|| describe(tries)))?
        }
    };
    drop(activity);

    let saved = haul.smallest().filter(|_| options.save).map(|failure| {
        let (question, note) =
            (&failure.question, format!("Found by judge stress with seed {seed}."));
        let text =
            case_writer::text(&problem.signature, Some(&note), &question.input, &question.expected);
        case_writer::save(problem, &format!("stress-{seed}"), &text)
    });
    let report = Stress {
        heading,
        hunt,
        haul: &haul,
        saved: saved.as_ref().and_then(|path| path.as_deref().ok()),
    };
    if options.format.json {
        report.emit_json()
    } else {
        report.show()
    }
    saved.transpose()?;
    Ok(haul.verdict().into())
}

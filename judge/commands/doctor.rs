//! `judge doctor`

use anyhow::{Context, Result, ensure};

use super::Outcome;
use crate::kit::{Kit, Problem, Reference};
use crate::languages::{self, Language, MissingTool};
use crate::model::Verdict;
use crate::report::Activity;
use crate::report::check::{Status, status_line};
use crate::support::cache;
use crate::trial::{Contestant, Marks, Oracle, Suite};

const SAMPLE: &str = "genetic-mutation";

/// A missing language is no fault: Rust alone is enough for the rest of the kit.
pub fn run() -> Result<Outcome> {
    let kit = Kit::built_in()?;
    let problem = kit.problem(SAMPLE)?;
    let suite = Suite::load(&kit, &Oracle::new(&kit, problem)?, problem, None)?;
    let mut outcome = Outcome::Success;
    for &language in languages::ALL {
        let name = language.facts().name;
        let activity = Activity::start(&format!("trying {name}"));
        let (status, detail) = match try_sample(&kit, problem, &suite, language) {
            Ok(detail) => (Status::Ok, detail),
            Err(error) if error.is::<MissingTool>() => (Status::Skipped, format!("{error:#}")),
            Err(error) => (Status::Failed, format!("{error:#}")),
        };
        drop(activity);
        if status == Status::Failed {
            outcome = Outcome::CouldNotJudge;
        }
        status_line(status, &format!("{name:<6}"), &detail);
    }
    Ok(outcome)
}

fn try_sample(
    kit: &Kit,
    problem: &Problem,
    suite: &Suite,
    language: &dyn Language,
) -> Result<String> {
    let version = language.version()?;
    let is_sample = |each: &Reference| {
        super::show::language_of(each).is_some_and(|own| own.facts().id == language.facts().id)
    };
    let sample =
        problem.references().into_iter().find(is_sample).context("the kit has no sample")?;
    let sample =
        [(format!("sample.{}", language.facts().extensions[0]), super::show::text_of(&sample)?)];
    let folder = cache::entry("sample", &sample, |folder| cache::fill(folder, &sample))?;

    let entered = Contestant::of_file(kit, problem, &folder.join(&sample[0].0))?;
    let marks = Marks::until_failure(&entered, suite)?;
    let trouble = marks
        .first_failure()
        .and_then(|(_, judgement)| judgement.trouble.clone())
        .or(marks.compile_errors.clone());
    let verdict = marks.verdict();
    ensure!(
        verdict == Verdict::Accepted,
        "{version} gives a right sample {}: {}",
        verdict.id(),
        trouble.unwrap_or_default()
    );
    let warnings = entered.iter().flat_map(|contestant| &contestant.program.warnings);
    Ok(warnings.fold(format!("{version}; built and ran a sample"), |text, warning| {
        format!("{text}; {warning}")
    }))
}

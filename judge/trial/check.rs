//! Proves a problem: its cases, its generated inputs, its references and its known mistakes.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::Serialize;

use super::executable::Built;
use super::generation::Order;
use super::hook::HookFailure;
use super::oracle::Oracle;
use super::results::CaseResults;
use super::schedule::Schedule;
use super::suite::Suite;
use crate::checker::Question;
use crate::inputs;
use crate::kit::{Problem, Reference};
use crate::languages::MissingTool;
use crate::model::{Value, Verdict};
use crate::support::text::count;
use crate::support::{files, parallel};

/// A reference must pass in this fraction of the time, and a mistake must break this many times
/// the limit that it is filed under.
const MARGIN: u32 = 2;
const TRIES: u64 = 500;
/// Answers barely vary if one of them is this share of all.
const MOST_PERCENT_ALIKE: usize = 90;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Ok,
    Failed,
    /// Its language is not installed.
    Skipped,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Cases,
    Stress,
    Reference,
    Mistake,
}

#[derive(Serialize)]
pub struct Checked<'a> {
    pub problem: &'a str,
    pub kind: Subject,
    pub file: String,
    pub status: Status,
    pub wanted: Option<Verdict>,
    pub verdict: Option<Verdict>,
    pub message: String,
    pub warnings: Vec<String>,
    /// Whether a hook failed, so that nothing could be proved.
    #[serde(skip)]
    pub is_broken: bool,
}

pub struct ProblemChecks<'a> {
    /// `None` if it could not be loaded.
    pub suite: Option<Suite>,
    pub checks: Vec<Checked<'a>>,
}

/// Runs `check`, which fills in the rest. Its error is a failure, unless a tool is missing.
fn checked<'p>(
    problem: &'p Problem,
    kind: Subject,
    file: String,
    check: impl FnOnce(&mut Checked) -> Result<()>,
) -> Checked<'p> {
    let (wanted, verdict, message, warnings, is_broken) = Default::default();
    let mut checked = Checked {
        problem: &problem.id,
        kind,
        file,
        status: Status::Ok,
        wanted,
        verdict,
        message,
        warnings,
        is_broken,
    };
    if let Err(error) = check(&mut checked) {
        checked.status = if error.is::<MissingTool>() { Status::Skipped } else { Status::Failed };
        checked.is_broken = error.is::<HookFailure>();
        checked.message = format!("{error:#}");
    }
    checked
}

pub fn check(problem: &Problem) -> ProblemChecks<'_> {
    let mut loaded = None;
    let cases =
        checked(problem, Subject::Cases, files::shown(&problem.cases_folder()), |checked| {
            problem.statement()?;
            let oracle = Oracle::new(problem)?;
            let (suite, ..) =
                loaded.insert((Suite::load(&oracle, None)?, oracle, problem.mistakes()?));
            checked.message = format!(
                "{} valid, {} broken",
                count(suite.cases.len(), "case"),
                suite.broken.len()
            );
            checked.status = if suite.broken.is_empty() { Status::Ok } else { Status::Failed };
            let inputs: Vec<&[Value]> =
                suite.cases.iter().map(|case| &case.question.input[..]).collect();
            let unreached = inputs::unreached_bounds(&problem.signature, &inputs);
            checked.warnings.extend(
                (!unreached.is_empty())
                    .then(|| format!("no case reaches a bound: {}", unreached.join(", "))),
            );
            Ok(())
        });
    let Some((suite, oracle, mistakes)) = loaded else {
        return ProblemChecks { suite: None, checks: vec![cases] };
    };
    let stress = checked(problem, Subject::Stress, files::shown(&problem.manifest()), |checked| {
        stress(&oracle, checked)
    });

    let references =
        problem.references().into_iter().map(|own| (Subject::Reference, own, Verdict::Accepted));
    let mistakes = mistakes
        .into_iter()
        .map(|(path, verdict)| (Subject::Mistake, Reference::File(path), verdict));
    let programs: Vec<(Subject, Reference, Verdict)> = references.chain(mistakes).collect();
    let mut checks = vec![cases, stress];
    checks.extend(parallel::map(&programs, |(kind, program, wanted)| {
        checked(problem, *kind, program.location(), |checked| {
            prove(&oracle, &suite, program, *wanted, checked)
        })
    }));
    ProblemChecks { suite: Some(suite), checks }
}

fn stress(oracle: &Oracle, checked: &mut Checked) -> Result<()> {
    let (problem, signature) = (oracle.problem, &oracle.problem.signature);
    let schedule = Schedule { max_size: problem.kind.largest_size(signature), tries: None };
    let orders: Vec<Order> = schedule.orders(0..TRIES);
    let generated = oracle.generate(0, &orders)?;
    generated.fault.map_or(Ok(()), Err)?;
    let questions: Vec<&Question> = generated.tries.iter().map(|(_, question)| question).collect();
    if questions.is_empty() {
        bail!("the validator refuses every generated input as illegal. Add a `generator`");
    }
    let own_answers: Vec<(&Question, &Value)> =
        questions.iter().map(|each| (*each, &each.expected)).collect();
    oracle.proofs(&own_answers)?;

    let inputs: Vec<&[Value]> = questions.iter().map(|question| &question.input[..]).collect();
    let own = (
        problem.reference.location(),
        questions.iter().map(|each| Ok(each.expected.clone())).collect(),
    );
    let others = oracle
        .second_opinions()
        .map(|(location, other)| Ok((location, other.answers(signature, &inputs)?)));
    for opinion in [Ok(own)].into_iter().chain(others).collect::<Result<Vec<_>>>()? {
        let (location, answers) = opinion;
        let answered = questions.iter().zip(&answers);
        let answered: Vec<_> = answered
            .filter_map(|(each, own)| Some((&each.input[..], &each.expected, own.as_ref().ok()?)))
            .collect();
        let objections = oracle.objections(&answered)?;
        if let Some(((input, right, own), reason)) =
            answered.iter().zip(objections).find_map(|(each, reason)| Some((each, reason?)))
        {
            let [input, right, own] =
                [&Value::List(input.to_vec()), right, own].map(|value| value.clipped(200));
            bail!("{location} gives {own} on {input}, which is not right beside {right}. {reason}");
        }
    }

    let mut tallies: BTreeMap<&Value, usize> = BTreeMap::new();
    questions.iter().for_each(|question| *tallies.entry(&question.expected).or_default() += 1);
    checked.message = format!(
        "{}, {}",
        count(questions.len(), "legal input"),
        count(tallies.len(), "different answer")
    );
    if let Some((answer, &times)) = tallies.iter().max_by_key(|(_, times)| **times)
        && 100 * times >= MOST_PERCENT_ALIKE * questions.len()
    {
        let (answer, all) = (answer.clipped(60), questions.len());
        checked.warnings.push(format!(
            "the answers barely vary: {times} of {all} are {answer}. Add a `generator`"
        ));
    }
    if 2 * questions.len() < orders.len() {
        checked
            .warnings
            .push("the validator refuses most generated inputs. Add a `generator`".into());
    }
    Ok(())
}

fn prove(
    oracle: &Oracle,
    suite: &Suite,
    program: &Reference,
    wanted: Verdict,
    checked: &mut Checked,
) -> Result<()> {
    checked.wanted = Some(wanted);
    let mut built = Built::of_reference(oracle.problem, program)?;
    if let Ok(executable) = &mut built.executable {
        let limits = &mut executable.limits;
        match wanted {
            Verdict::Accepted => limits.cpu /= MARGIN,
            Verdict::MemoryLimit => limits.memory_bytes *= u64::from(MARGIN),
            Verdict::OutputLimit => limits.print_bytes *= u64::from(MARGIN),
            _ => {}
        }
        // Twice the memory or output also takes twice the time to make.
        limits.cpu *= if wanted.is_limit() { MARGIN } else { 1 };
    }
    let margin = if wanted.is_limit() {
        format!(", even with {MARGIN} times the limit")
    } else {
        String::new()
    };
    let results = CaseResults::until_failure(oracle, &built, suite)?;
    let (verdict, failure) = (results.verdict(), results.first_failure());
    let (got, wish) = (verdict.id(), wanted.id());
    checked.message = match (failure, &results.compile_errors) {
        (Some((index, judgement)), _) if verdict != wanted => {
            let is_hasty = verdict == Verdict::TimeLimit && wanted == Verdict::Accepted;
            let haste = if is_hasty { ", which is half the limit" } else { "" };
            let reasons: String =
                judgement.reasons.iter().map(|reason| format!(": {reason}")).collect();
            format!("wanted {wish}, got {got} on {}{reasons}{haste}", suite.cases[index].name)
        }
        (Some((index, _)), _) => format!("caught by {}{margin}", suite.cases[index].name),
        (None, Some(errors)) => format!("{got}: {}", errors.lines().next().unwrap_or_default()),
        (None, None) if verdict == wanted => {
            format!("accepted; slowest case {} ms", results.slowest().as_millis())
        }
        (None, None) => format!(
            "wanted {wish}, but it is accepted{margin}. Add a case: try `judge stress --save`"
        ),
    };
    checked.verdict = Some(verdict);
    checked.status = if verdict == wanted { Status::Ok } else { Status::Failed };
    Ok(())
}

//! Tests possible explanations of a failure, and keeps only those that hold.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;

use super::investigation::{Failure, Lab};
use super::{Marks, Oracle, Suite};
use crate::checker::{Judgement, Question};
use crate::extras::Experiment;
use crate::model::{Input, Type, Value, Verdict};
use crate::runner::Job;
use crate::support::parallel;

const PROBES: u64 = 240;
const PROBES_AN_ANSWER: usize = 4;
const MOST_PROBES: usize = 32;

pub fn explain(lab: &Lab, job: &Job, seeds: &[u8], failure: &Failure) -> Result<Vec<String>> {
    let problem = lab.contestant.problem;
    let mut claims: Vec<String> = Vec::new();
    if failure.judgement.verdict == Verdict::WrongAnswer && problem.signature.returns == Type::Int {
        claims.extend(patterns(lab)?);
    }
    // A change that helps a solution that is always off does so by accident.
    if claims.is_empty() {
        let experiments = problem.extra.experiments(&problem.signature, &failure.question.input);
        let outcomes = parallel::map(&experiments, |experiment| holds(lab, job, seeds, experiment));
        for (experiment, outcome) in experiments.into_iter().zip(outcomes) {
            claims.extend(outcome?.then_some(experiment.claim));
        }
    }
    claims.extend(other_rules(lab, job, failure)?);
    Ok(claims)
}

fn holds(lab: &Lab, job: &Job, seeds: &[u8], experiment: &Experiment) -> Result<bool> {
    let pose = |inputs: &[Input]| {
        lab.oracle.pose(
            inputs.iter().filter(|input| lab.contestant.problem.allows(input)).cloned().collect(),
        )
    };
    let should_pass = pose(&experiment.passes)?;
    for question in &should_pass {
        if !lab.failing_seeds(job, seeds, question)?.is_empty() {
            return Ok(false);
        }
    }
    for control in &pose(&experiment.still_fails)? {
        if lab.failing_seeds(job, seeds, control)?.is_empty() {
            return Ok(false);
        }
    }
    Ok(!should_pass.is_empty())
}

/// A number that is always off by the same amount, or the wrong number for "there is none".
fn patterns(lab: &Lab) -> Result<Vec<String>> {
    let problem = lab.contestant.problem;
    let inputs = (0..PROBES).map(|number| problem.generate(0, number, 1 + number as usize / 12));
    let probes = lab.oracle.pose(inputs.collect::<Result<_>>()?)?;
    let none = problem.extra.no_answer();
    let (hopeless, solvable): (Vec<&Question>, Vec<&Question>) = probes
        .iter()
        .partition(|probe| none.is_some_and(|(number, _)| probe.expected == Value::Int(number)));
    let mut by_answer: BTreeMap<&Value, Vec<&Question>> = BTreeMap::new();
    solvable
        .into_iter()
        .for_each(|probe| by_answer.entry(&probe.expected).or_default().push(probe));
    let varied = by_answer.values().flat_map(|alike| alike.iter().copied().take(PROBES_AN_ANSWER));
    let varied: Vec<&Question> = varied.take(MOST_PROBES).collect();

    let mut claims: Vec<String> = Vec::new();
    if by_answer.len() > 2
        && let Some(offset) = constant_offset(lab, &varied)?
    {
        let amount = if offset.abs() == 1 { "one".into() } else { offset.abs().to_string() };
        let direction = if offset < 0 { "small" } else { "large" };
        let meaning = problem.extra.miscount(offset).map(|meaning| format!(": {meaning}"));
        claims.push(format!("always {amount} too {direction}{}", meaning.unwrap_or_default()));
    }
    let step = hopeless.len().div_ceil(MOST_PROBES / 2).max(1);
    let hopeless: Vec<&Question> = hopeless.into_iter().step_by(step).collect();
    if let Some((right, situation)) = none
        && let Some(offset) = constant_offset(lab, &hopeless)?
    {
        claims.push(format!(
            "always gives {} when {situation}, and the answer then is {right}",
            right + offset
        ));
    }
    Ok(claims)
}

/// What the solution adds to every one of these answers, if it is the same and not zero.
fn constant_offset(lab: &Lab, probes: &[&Question]) -> Result<Option<i64>> {
    let mut common: Option<i64> = None;
    let breaks_pattern =
        |index: usize, judgement: &Judgement| match (&judgement.actual, &probes[index].expected) {
            (Some(Value::Int(got)), Value::Int(right)) => {
                got.checked_sub(*right).is_none_or(|offset| *common.get_or_insert(offset) != offset)
            }
            _ => true,
        };
    let job = lab.contestant.impatient_job(Duration::from_millis(500));
    let exception = lab.contestant.find(&job, probes, breaks_pattern)?;
    Ok(common.filter(|_| exception.is_none()))
}

fn other_rules(lab: &Lab, job: &Job, failure: &Failure) -> Result<Option<String>> {
    let problem = lab.contestant.problem;
    let twin = problem.other_rules.as_ref().and_then(|id| lab.kit.problem(id).ok());
    let Some(twin) = twin.filter(|twin| lab.submission.function.misfit(&twin.signature).is_none())
    else {
        return Ok(None);
    };
    let oracle = Oracle::new(lab.kit, twin)?;
    // Most failures stand under both rules, and one question shows that.
    let input = failure.question.input.clone();
    if twin.allows(&input)
        && lab.contestant.failure_alone(job, &oracle.pose(vec![input])?[0])?.is_some()
    {
        return Ok(None);
    }
    let Ok(suite) = Suite::load(lab.kit, &oracle, twin, None) else { return Ok(None) };
    let marks = Marks::until_failure(&lab.submission.enter(twin)?, &suite)?;
    let is_right = marks.verdict() == Verdict::Accepted && !suite.cases.is_empty();
    Ok(is_right.then(|| format!("right under the other rules: use `--problem {}`", twin.id)))
}

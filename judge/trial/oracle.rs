//! A reference solution, as the source of expected answers.

use std::ops::ControlFlow;

use anyhow::{Result, anyhow, bail};

use super::Contestant;
use crate::checker::{self, Question};
use crate::kit::{Kit, Problem, Reference};
use crate::model::{Input, Value};

/// A reference that runs into a limit this often is not asked the rest.
const PATIENCE: usize = 2;

pub struct Oracle<'a> {
    contestant: Contestant<'a>,
    location: String,
}

impl<'a> Oracle<'a> {
    pub fn new(kit: &Kit, problem: &'a Problem) -> Result<Self> {
        Self::of(kit, problem, &problem.reference)
    }

    fn of(kit: &Kit, problem: &'a Problem, reference: &Reference) -> Result<Self> {
        let location = reference.location();
        let mut contestant =
            Contestant::of_reference(kit, problem, reference)?.map_err(|errors| {
                anyhow!("{location}: the reference does not compile. Mend it\n{errors}")
            })?;
        // A case may be larger than the constraints, which the problem's limits were set for.
        contestant.limits.cpu *= 2;
        contestant.limits.memory_bytes *= 2;
        Ok(Self { contestant, location })
    }

    /// The other references to ask when the named one is in doubt.
    pub fn second_opinions(kit: &'a Kit, problem: &'a Problem) -> impl Iterator<Item = Self> {
        let is_library = |reference: &Reference| matches!(reference, Reference::Library(_));
        let others = problem.references().into_iter().rev().filter(move |other| {
            *other != problem.reference && is_library(other) == is_library(&problem.reference)
        });
        others.take(2).filter_map(|other| Self::of(kit, problem, &other).ok())
    }

    /// For each input, the normalised answer or why there is none.
    pub fn try_answers(&self, inputs: &[&[Value]]) -> Result<Vec<Result<Value, String>>> {
        let (job, signature) = (self.contestant.job(), &self.contestant.problem.signature);
        let mut answers: Vec<Result<Value, String>> = Vec::with_capacity(inputs.len());
        let mut limits_met: usize = 0;
        job.run(inputs, |_, measured| {
            let answer = checker::answer_of(
                signature,
                &job.limits,
                measured.end,
                measured.cpu,
                &measured.prints,
            );
            limits_met +=
                usize::from(answer.as_ref().is_err_and(|(verdict, _)| verdict.is_limit()));
            let typed = |answer| signature.returns.admit(answer).map_err(|mismatch| mismatch.cause);
            answers.push(answer.map_err(|(_, trouble)| trouble).and_then(typed));
            if limits_met < PATIENCE { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        answers.resize(inputs.len(), Err("it ran into a limit on earlier inputs".into()));
        Ok(answers)
    }

    pub fn pose(&self, inputs: Vec<Input>) -> Result<Vec<Question>> {
        let answers = self.try_answers(&inputs.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
        let pose = |(input, answer): (Input, Result<Value, String>)| match answer {
            Ok(expected) => Ok(Question { input, expected }),
            Err(trouble) => {
                let input = Value::List(input).clipped(300);
                bail!("{}: the reference failed on {}. Mend it\n{trouble}", self.location, input)
            }
        };
        inputs.into_iter().zip(answers).map(pose).collect()
    }

    /// A learner may be editing the reference. That must not be blamed on their solution.
    pub fn vouch_for(&self, kit: &Kit, question: &Question) -> Result<()> {
        let mut doubters: Vec<String> = Vec::new();
        for other in Oracle::second_opinions(kit, self.contestant.problem) {
            match other.try_answers(&[&question.input])?.pop() {
                Some(Ok(answer)) if answer == question.expected => return Ok(()),
                Some(Ok(_)) => doubters.push(other.location),
                _ => {}
            }
        }
        if !doubters.is_empty() {
            let (own, others) = (&self.location, doubters.join(" and "));
            let input = Value::List(question.input.clone()).clipped(300);
            bail!("{own}: the reference disagrees with {others} on {input}. Run `judge check`");
        }
        Ok(())
    }
}

//! How a solution did on a suite.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::Suite;
use super::contestant::Entered;
use crate::checker::Judgement;
use crate::model::Verdict;
use crate::model::value::size_of;

/// Once the verdict is settled, only cheap cases are still worth the learner's wait.
const COSTLY_SIZE: usize = 100;
const MOST_DEATHS: usize = 3;

#[derive(Default)]
pub struct Marks {
    pub compile_errors: Option<String>,
    /// For the first cases of the suite. The rest were skipped.
    pub judgements: Vec<Judgement>,
    pub notes: Vec<String>,
}

impl Marks {
    /// `on_case` is told the index of each case as it is judged.
    pub fn of(entered: &Entered, suite: &Suite, on_case: &dyn Fn(usize)) -> Result<Self> {
        Self::run(entered, suite, COSTLY_SIZE, on_case)
    }

    pub fn until_failure(entered: &Entered, suite: &Suite) -> Result<Self> {
        Self::run(entered, suite, 0, &|_| {})
    }

    fn run(
        entered: &Entered,
        suite: &Suite,
        costly_size: usize,
        on_case: &dyn Fn(usize),
    ) -> Result<Self> {
        let contestant = match entered {
            Ok(contestant) => contestant,
            Err(errors) => {
                return Ok(Self { compile_errors: Some(errors.clone()), ..Self::default() });
            }
        };
        let questions = suite.questions();
        let (mut marks, mut has_failed, mut deaths) = (Self::default(), false, 0);
        let notes = contestant.answer(&contestant.job(), &questions, |index, judgement| {
            on_case(index);
            let verdict = judgement.verdict;
            if verdict == Verdict::CompileError {
                marks.compile_errors = judgement.trouble;
                return ControlFlow::Break(());
            }
            has_failed |= verdict != Verdict::Accepted;
            deaths += usize::from(judgement.ended_process);
            marks.judgements.push(judgement);
            let is_costly =
                || questions.get(index + 1).is_some_and(|next| size_of(&next.input) >= costly_size);
            match verdict.is_limit() || deaths == MOST_DEATHS || (has_failed && is_costly()) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        })?;
        marks.notes = [contestant.notes.clone(), notes].concat();
        Ok(marks)
    }

    pub fn first_failure(&self) -> Option<(usize, &Judgement)> {
        self.judgements.iter().enumerate().find(|(_, judgement)| !judgement.is_accepted())
    }

    pub fn verdict(&self) -> Verdict {
        match self.compile_errors {
            Some(_) => Verdict::CompileError,
            None => {
                self.first_failure().map_or(Verdict::Accepted, |(_, judgement)| judgement.verdict)
            }
        }
    }

    pub fn passed(&self) -> usize {
        self.judgements.iter().filter(|judgement| judgement.is_accepted()).count()
    }

    pub fn slowest(&self) -> Duration {
        self.judgements.iter().map(|judgement| judgement.cpu).max().unwrap_or_default()
    }

    pub fn cpu(&self) -> Duration {
        self.judgements.iter().map(|judgement| judgement.cpu).sum()
    }

    pub fn peak_bytes(&self) -> u64 {
        self.judgements.iter().map(|judgement| judgement.peak_bytes).max().unwrap_or(0)
    }
}

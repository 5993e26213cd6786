//! From a failure to the smallest input that shows it, and what can be said of its cause.

use anyhow::Result;

use super::shrink::{self, Budget};
use super::{Contestant, Oracle, Submission, experiments};
use crate::checker::{Judgement, Question};
use crate::kit::Kit;
use crate::languages::RunOptions;
use crate::model::limits::MIB;
use crate::model::value::size_of;
use crate::runner::Job;
use crate::support::parallel;

/// Everything that it takes to ask a solution new questions.
pub struct Lab<'a> {
    pub kit: &'a Kit,
    pub submission: Submission<'a>,
    pub contestant: &'a Contestant<'a>,
    pub oracle: &'a Oracle<'a>,
}

#[derive(Clone)]
pub struct Failure {
    pub question: Question,
    pub judgement: Judgement,
}

#[derive(Default)]
pub struct Findings {
    /// A simpler failure, confirmed alone in a fresh process under the real limits.
    pub shrunk: Option<Failure>,
    /// Whether shrinking ran out of its budget before it reached a local minimum.
    pub is_cut_short: bool,
    /// Claims that experiments bore out.
    pub explanations: Vec<String>,
}

/// What the process had answered before it failed, and a name for each of those.
pub struct History<'a> {
    pub questions: &'a [&'a Question],
    pub name: &'a dyn Fn(usize) -> String,
}

impl Lab<'_> {
    pub fn investigate(
        &self,
        failure: &Failure,
        history: History,
        budget: Budget,
    ) -> Result<Findings> {
        let mut job = self.quick_job(failure);
        let seeds = self.hash_seeds(failure);
        let failing = self.failing_seeds(&job, &seeds, &failure.question)?;
        let Some(&hash_seed) = failing.first() else {
            let explanations = vec![self.blame_history(&job, &failure.question, history)?];
            return Ok(Findings { explanations, ..Findings::default() });
        };
        job.options.seed = hash_seed;
        let is_fickle = failing.len() < seeds.len();
        let seeds = if is_fickle { seeds } else { vec![hash_seed] };

        let mut findings = Findings::default();
        if size_of(&failure.question.input) >= budget.least_size {
            (findings.shrunk, findings.is_cut_short) =
                shrink::shrink(self, &job, &seeds, failure, budget)?;
        }
        let smallest = findings.shrunk.as_ref().unwrap_or(failure);
        findings.explanations = experiments::explain(self, &job, &seeds, smallest)?;
        if is_fickle {
            let fickle = "passes or fails from run to run: it depends on the order of a hash set or map, or on chance";
            findings.explanations.push(fickle.into());
        }
        Ok(findings)
    }

    /// Limits just wide enough to see this failure again.
    fn quick_job(&self, failure: &Failure) -> Job<'_> {
        if !failure.judgement.verdict.is_limit() {
            return self.contestant.impatient_job(4 * failure.judgement.cpu);
        }
        let mut job = self.contestant.impatient_job(Default::default());
        job.limits.print_bytes = job.limits.print_bytes.min(MIB / 8);
        job
    }

    fn hash_seeds(&self, failure: &Failure) -> Vec<u8> {
        let is_slow = failure.judgement.verdict.is_limit();
        (0..if is_slow { 1 } else { self.contestant.language.facts().seeds }).collect()
    }

    /// The seeds under which it fails alone.
    pub(super) fn failing_seeds(
        &self,
        job: &Job,
        seeds: &[u8],
        question: &Question,
    ) -> Result<Vec<u8>> {
        let outcomes = parallel::map(seeds, |&seed| {
            Ok(self.contestant.failure_alone(&with_seed(job, seed), question)?.map(|_| seed))
        });
        outcomes.into_iter().filter_map(Result::transpose).collect()
    }

    fn blame_history(&self, job: &Job, question: &Question, history: History) -> Result<String> {
        let fails_after = |job: &Job, earlier: &[&Question]| -> Result<bool> {
            let is_the_failure = |index: usize, judgement: &Judgement| {
                index == earlier.len() && !judgement.is_accepted()
            };
            Ok(self
                .contestant
                .find(job, &[earlier, &[question]].concat(), is_the_failure)?
                .is_some())
        };
        // A leak does not care about the seed. A rare order of some set does.
        let leaks = |earlier: &[&Question]| -> Result<bool> {
            Ok(fails_after(job, earlier)? && fails_after(&with_seed(job, 1), earlier)?)
        };
        let earlier = history.questions;
        if earlier.is_empty() || !leaks(earlier)? {
            return Ok("passes when it is run again alone: it depends on chance, timing or memory that was never set".into());
        }
        // The latest start from which it still fails is a case that the failure needs.
        let (mut fails_from, mut passes_from) = (0, earlier.len());
        while passes_from - fails_from > 1 {
            let middle = fails_from.midpoint(passes_from);
            *if fails_after(job, &earlier[middle..])? {
                &mut fails_from
            } else {
                &mut passes_from
            } = middle;
        }
        let others = if leaks(&earlier[fails_from..=fails_from])? {
            ""
        } else {
            " and those that follow it"
        };
        let name = (history.name)(fails_from);
        Ok(format!("passes alone but fails after {name}{others}: static state leaks between calls"))
    }
}

pub(super) fn with_seed<'a>(job: &Job<'a>, hash_seed: u8) -> Job<'a> {
    Job { options: RunOptions { seed: hash_seed, ..job.options }, ..*job }
}

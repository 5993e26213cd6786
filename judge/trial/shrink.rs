//! Shrinks a failing input to a local minimum.

use std::time::{Duration, Instant};

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::investigation::{Failure, Lab, with_seed};
use crate::checker::{Judgement, Question};
use crate::inputs::moves::{self, Move};
use crate::model::value::size_of;
use crate::model::{Input, Value, Verdict};
use crate::runner::Job;
use crate::support::cache::fingerprint;

/// A round is one process, and holds this many candidates or items.
const MOST_CANDIDATES: usize = 300;
const MOST_ITEMS: usize = 10_000;
const FRESH_INPUTS: u64 = 600;

#[derive(Clone, Copy)]
pub struct Budget {
    /// A smaller input is left as it is.
    pub least_size: usize,
    tries: usize,
    /// A backstop for a slow solution.
    time: Duration,
}

impl Budget {
    pub const BRIEF: Self = Self { least_size: 5, tries: 4_000, time: Duration::from_millis(1500) };
    pub const FULL: Self = Self { least_size: 0, tries: 30_000, time: Duration::from_secs(10) };
}

struct Shrinker<'a> {
    lab: &'a Lab<'a>,
    job: &'a Job<'a>,
    verdict: Verdict,
    /// If set, each step must also fail alone under one of these seeds.
    careful_seeds: Option<&'a [u8]>,
    tries_left: usize,
    deadline: Instant,
    tried: FxHashSet<u128>,
}

/// A simpler failure if one was found, and whether the budget ran out.
pub fn shrink(
    lab: &Lab,
    job: &Job,
    seeds: &[u8],
    failure: &Failure,
    budget: Budget,
) -> Result<(Option<Failure>, bool)> {
    let verdict = failure.judgement.verdict;
    // Sharing a process is quick, but a leak or a lucky order can lead the search astray.
    for careful_seeds in [None, Some(seeds)] {
        let (tries_left, deadline) = (budget.tries, Instant::now() + budget.time);
        let mut shrinker = Shrinker {
            lab,
            job,
            verdict,
            careful_seeds,
            tries_left,
            deadline,
            tried: FxHashSet::default(),
        };
        let Some(question) = shrinker.descend(&failure.question)? else {
            return Ok((None, shrinker.is_spent()));
        };
        let is_cut_short = shrinker.is_spent();
        for &seed in seeds {
            let confirmed =
                lab.contestant.failure_alone(&with_seed(&lab.contestant.job(), seed), &question)?;
            if let Some(judgement) = confirmed {
                return Ok((Some(Failure { question, judgement }), is_cut_short));
            }
        }
        // It was only slow for the short limit.
        if verdict.is_limit() {
            break;
        }
    }
    Ok((None, false))
}

impl Shrinker<'_> {
    fn is_spent(&self) -> bool {
        self.tries_left == 0 || Instant::now() > self.deadline
    }

    fn descend(&mut self, start: &Question) -> Result<Option<Question>> {
        let problem = self.lab.contestant.problem;
        let (mut best, mut place): (Option<Question>, usize) = (None, 0);
        loop {
            let input = &best.as_ref().unwrap_or(start).input;
            let mut local = problem.extra.simpler(&problem.signature, input);
            local.extend(moves::simpler(&problem.signature, input));
            // A large input goes on from its last good move, as those before it have just failed.
            let first = if size_of(input) > 40 { place.min(local.len()) } else { 0 };
            local.rotate_left(first);
            let step = match self.first_to_fail(input, &local)? {
                Some((index, question)) => Some(((first + index) % local.len(), question)),
                None => self
                    .first_to_fail(input, &self.fresh_inputs(input))?
                    .map(|(_, question)| (0, question)),
            };
            drop(local);
            let Some((index, question)) = step else { return Ok(best) };
            (best, place) = (Some(question), index);
        }
    }

    /// A local minimum may be far from the smallest, so the search starts again below it.
    fn fresh_inputs<'m>(&self, input: &'m [Value]) -> Vec<Move<'m>> {
        let (problem, below) = (self.lab.contestant.problem, size_of(input).clamp(2, 30) - 1);
        let generate = |number: u64| {
            problem.generate(0, number, 1 + number as usize * below / FRESH_INPUTS as usize).ok()
        };
        (0..FRESH_INPUTS)
            .filter_map(generate)
            .map(|input| Box::new(move || input.clone()) as Move)
            .collect()
    }

    fn first_to_fail(
        &mut self,
        current: &[Value],
        moves: &[Move],
    ) -> Result<Option<(usize, Question)>> {
        let (problem, weight) = (self.lab.contestant.problem, moves::weight(current));
        let mut moves = moves.iter().enumerate().peekable();
        while moves.peek().is_some() && !self.is_spent() {
            let (mut indices, mut inputs, mut items): (Vec<usize>, Vec<Input>, usize) =
                Default::default();
            while inputs.len() < MOST_CANDIDATES
                && items < MOST_ITEMS
                && let Some((index, make)) = moves.next()
            {
                let input = make();
                if moves::weight(&input) < weight
                    && !self.tried.contains(&fingerprint(&input))
                    && problem.allows(&input)
                {
                    items += size_of(&input);
                    indices.push(index);
                    inputs.push(input);
                }
            }
            let mut questions = self.lab.oracle.pose(inputs)?;
            if let Some(at) = self.round(&questions)? {
                return Ok(Some((indices[at], questions.swap_remove(at))));
            }
        }
        Ok(None)
    }

    fn round(&mut self, questions: &[Question]) -> Result<Option<usize>> {
        let (verdict, deadline) = (self.verdict, self.deadline);
        // A hang may turn into a flood, and a crash into a wrong answer, but not one into the other.
        let is_alike = |judgement: &Judgement| {
            !judgement.is_accepted() && judgement.verdict.is_limit() == verdict.is_limit()
        };
        let is_late = || Instant::now() > deadline;
        let job = Job { is_cancelled: &is_late, ..*self.job };
        let (mut next, questions): (usize, Vec<&Question>) = (0, questions.iter().collect());
        loop {
            let found =
                self.lab.contestant.find(&job, &questions[next..], |index, judgement| {
                    self.tries_left = self.tries_left.saturating_sub(1);
                    self.tried.insert(fingerprint(&questions[next + index].input));
                    is_alike(judgement)
                })?;
            let Some((index, _)) = found else { return Ok(None) };
            next += index + 1;
            match self.careful_seeds {
                Some(seeds)
                    if self.lab.failing_seeds(self.job, seeds, questions[next - 1])?.is_empty() => {
                }
                _ => return Ok(Some(next - 1)),
            }
        }
    }
}

//! Hunts for a failing input. What a seed finds does not depend on the number of cores.

use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Budget;
use super::investigation::{Failure, Findings, History, Lab};
use crate::checker::Question;
use crate::model::value::size_of;
use crate::model::{Value, Verdict};
use crate::runner::Job;
use crate::support::parallel;

const USUAL_TIME: Duration = Duration::from_secs(4);
/// Sizes rise from 1 to the largest in this many tries, and then start again.
const CYCLE: u64 = 1000;
/// Where the first cycle's batches end. Short ones find an early failure early.
const FIRST_BATCHES: [u64; 6] = [128, 800, 960, 992, 996, CYCLE];
const SMALL: usize = 32;

#[derive(Clone, Copy)]
pub struct Hunt {
    pub seed: u64,
    pub max_size: usize,
    /// Without it, the clock ends the hunt.
    pub tries: Option<u64>,
}

#[derive(Default)]
pub struct Haul {
    /// Up to and including the one that failed, if one did.
    pub tries: u64,
    pub largest_size: usize,
    pub compile_errors: Option<String>,
    pub catch: Option<(Failure, Findings)>,
}

impl Haul {
    pub fn smallest(&self) -> Option<&Failure> {
        self.catch.as_ref().map(|(first, findings)| findings.shrunk.as_ref().unwrap_or(first))
    }

    pub fn verdict(&self) -> Verdict {
        match self.compile_errors {
            Some(_) => Verdict::CompileError,
            None => self.smallest().map_or(Verdict::Accepted, |failure| failure.judgement.verdict),
        }
    }
}

impl Hunt {
    fn size(&self, number: u64) -> usize {
        let size = match (number % CYCLE) as usize {
            at @ ..40 => 1 + at / 8,
            at @ ..400 => 3 + at % 10,
            at @ ..800 => 8 + at % (SMALL - 7),
            at @ ..960 => SMALL + (at - 800) / 2,
            at @ ..992 => 120 + (at - 960) * 15,
            at => self.max_size * (at - 991) / 8,
        };
        size.clamp(self.max_size.min(1), self.max_size)
    }

    /// A batch is one process. Its tries share static state, so its bounds must be fixed.
    fn batch(&self, index: usize) -> Range<u64> {
        let width = if self.max_size <= SMALL { 4 * CYCLE } else { CYCLE };
        let end = |index: usize| match FIRST_BATCHES.get(index) {
            Some(&end) => end,
            None => CYCLE + width * (index + 1 - FIRST_BATCHES.len()) as u64,
        };
        index.checked_sub(1).map_or(0, end)..end(index).min(self.tries.unwrap_or(u64::MAX))
    }

    fn questions(&self, lab: &Lab, numbers: Range<u64>) -> Result<Vec<Question>> {
        let inputs = numbers
            .map(|number| lab.contestant.problem.generate(self.seed, number, self.size(number)));
        lab.oracle.pose(inputs.collect::<Result<_>>()?)
    }

    /// `on_progress` is told of the tries so far, and then `None` when shrinking starts.
    pub fn run(&self, lab: &Lab, on_progress: &(dyn Fn(Option<u64>) + Sync)) -> Result<Haul> {
        // A small try that hangs is first noticed under a short limit. If it then turns out only
        // to be slow, the hunt starts again with the real one.
        let mut is_patient = false;
        loop {
            let search = Search::new(self, lab, is_patient);
            search.run(on_progress)?;
            let (tries, largest_size) =
                (search.passed.into_inner(), search.largest_size.into_inner());
            let mut haul = Haul { tries, largest_size, ..Haul::default() };
            let Some((batch_start, number, mut failure)) =
                search.lowest.into_inner().ok().flatten()
            else {
                return Ok(haul);
            };
            if failure.judgement.verdict == Verdict::CompileError {
                return Ok(Haul { compile_errors: failure.judgement.trouble, ..Haul::default() });
            }
            on_progress(None);
            let earlier = self.questions(lab, batch_start..number)?;
            let name = |index: usize| {
                format!("the input {}", Value::List(earlier[index].input.clone()).clipped(200))
            };
            let history = History { questions: &earlier.iter().collect::<Vec<_>>(), name: &name };
            let findings = lab.investigate(&failure, history, Budget::FULL)?;
            if failure.judgement.verdict.is_limit() && findings.shrunk.is_none() && !is_patient {
                let Some(judgement) =
                    lab.contestant.failure_alone(&lab.contestant.job(), &failure.question)?
                else {
                    is_patient = true;
                    continue;
                };
                failure.judgement = judgement;
            }
            lab.oracle
                .vouch_for(lab.kit, &findings.shrunk.as_ref().unwrap_or(&failure).question)?;
            (haul.tries, haul.catch) = (number + 1, Some((failure, findings)));
            return Ok(haul);
        }
    }
}

struct Search<'a> {
    hunt: &'a Hunt,
    lab: &'a Lab<'a>,
    is_patient: bool,
    deadline: Option<Instant>,
    next_batch: AtomicUsize,
    passed: AtomicU64,
    largest_size: AtomicUsize,
    /// No try from this number on is of interest.
    horizon: AtomicU64,
    /// The lowest failing try: where its batch starts, its number, and the failure.
    lowest: Mutex<Option<(u64, u64, Failure)>>,
}

impl<'a> Search<'a> {
    fn new(hunt: &'a Hunt, lab: &'a Lab<'a>, is_patient: bool) -> Self {
        let deadline = hunt.tries.is_none().then(|| Instant::now() + USUAL_TIME);
        let (next_batch, passed, largest_size, lowest) = Default::default();
        Self {
            hunt,
            lab,
            is_patient,
            deadline,
            next_batch,
            passed,
            largest_size,
            horizon: u64::MAX.into(),
            lowest,
        }
    }

    fn run(&self, on_progress: &(dyn Fn(Option<u64>) + Sync)) -> Result<()> {
        let is_late = || self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        let unfinished = parallel::on_each_core(usize::MAX, || {
            while !is_late() {
                let batch = self.hunt.batch(self.next_batch.fetch_add(1, Relaxed));
                if batch.is_empty() || batch.start >= self.horizon.load(Relaxed) {
                    break;
                }
                if !self
                    .try_batch(batch.clone(), &is_late)
                    .inspect_err(|_| self.horizon.store(0, Relaxed))?
                {
                    return Ok(Some(batch));
                }
                on_progress(Some(self.passed.load(Relaxed)));
            }
            Ok(None)
        });
        // The clock may have cut off a batch that holds a lower failure than the one found.
        for batch in
            unfinished.into_iter().filter_map(Result::transpose).collect::<Result<Vec<_>>>()?
        {
            if (batch.start..u64::MAX).contains(&self.horizon.load(Relaxed)) {
                self.try_batch(batch, &|| false)?;
            }
        }
        Ok(())
    }

    /// `false` if the clock cut it off.
    fn try_batch(&self, batch: Range<u64>, is_late: &dyn Fn() -> bool) -> Result<bool> {
        let (contestant, questions) =
            (self.lab.contestant, self.hunt.questions(self.lab, batch.clone())?);
        let mut limits = contestant.limits;
        if !self.is_patient && batch.clone().all(|number| self.hunt.size(number) <= SMALL) {
            limits = contestant.impatient_job(Duration::from_millis(400)).limits;
        }
        let is_outdated = || self.horizon.load(Relaxed) <= batch.start;
        let job = Job { limits, is_cancelled: &is_outdated, ..contestant.job() };
        let (mut passed, mut is_cut) = (0, false);
        contestant.answer(&job, &questions.iter().collect::<Vec<_>>(), |index, judgement| {
            if judgement.is_accepted() {
                passed += 1;
                is_cut = passed < questions.len() && is_late();
                return if is_cut { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            }
            let number = batch.start + index as u64;
            if let Ok(mut lowest) = self.lowest.lock()
                && number < self.horizon.fetch_min(number, Relaxed)
            {
                *lowest = Some((
                    batch.start,
                    number,
                    Failure { question: questions[index].clone(), judgement },
                ));
            }
            ControlFlow::Break(())
        })?;
        self.passed.fetch_add(passed as u64, Relaxed);
        let sizes = questions[..passed].iter().map(|question| size_of(&question.input));
        self.largest_size.fetch_max(sizes.max().unwrap_or(0), Relaxed);
        Ok(!is_cut)
    }
}

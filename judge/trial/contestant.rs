//! A built solution, entered for one problem.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::choose::choose;
use crate::checker::{self, Judgement, Question};
use crate::kit::{Kit, Problem, Reference};
use crate::languages::{self, Function, Language, Program, RunOptions, SolutionFile};
use crate::model::limits::MIB;
use crate::model::{Limits, Value};
use crate::runner::Job;

/// Limits from the command line. They are exact: no language's factor applies.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub time_ms: Option<u64>,
    pub memory_mib: Option<u64>,
}

impl Overrides {
    pub fn limits(&self, problem: &Problem, language: &dyn Language) -> Limits {
        let usual = problem.limits;
        Limits {
            cpu: self
                .time_ms
                .map_or(usual.cpu * language.facts().time_factor, Duration::from_millis),
            memory_bytes: self.memory_mib.map_or(usual.memory_bytes, |mib| mib * MIB),
            ..usual
        }
    }
}

#[derive(Clone, Copy)]
pub struct Submission<'a> {
    pub source: &'a SolutionFile,
    pub function: &'a Function,
    pub overrides: Overrides,
}

/// A contestant, or the compiler's errors.
pub type Entered<'a> = Result<Contestant<'a>, String>;

impl Submission<'_> {
    pub fn enter<'p>(&self, problem: &'p Problem) -> Result<Entered<'p>> {
        let language = self.source.language;
        let limits = self.overrides.limits(problem, language);
        let build = language.build(&self.source.source, self.function, &problem.signature)?;
        let notes = build.notes;
        Ok(build
            .program
            .map(|program| Contestant { problem, language, program, limits, notes })
            .map_err(|errors| errors.0))
    }
}

pub struct Contestant<'a> {
    pub problem: &'a Problem,
    pub language: &'static dyn Language,
    pub program: Program,
    pub notes: Vec<String>,
    pub limits: Limits,
}

impl<'a> Contestant<'a> {
    pub fn of_reference(
        kit: &Kit,
        problem: &'a Problem,
        reference: &Reference,
    ) -> Result<Entered<'a>> {
        match reference {
            Reference::Library(approach) => Ok(Ok(Self {
                problem,
                language: languages::rust(),
                notes: Vec::new(),
                program: languages::program_of_library(approach)?,
                limits: problem.limits,
            })),
            Reference::File(path) => Self::of_file(kit, problem, path),
        }
    }

    pub fn of_file(kit: &Kit, problem: &'a Problem, path: &Path) -> Result<Entered<'a>> {
        let source = &SolutionFile::read(path)?;
        let function = &choose(kit, source, Some(problem), None)?[0].function;
        Submission { source, function, overrides: Overrides::default() }.enter(problem)
    }

    pub fn job(&self) -> Job<'_> {
        Job::new(&self.program, self.limits)
    }

    /// For when a hang must be noticed soon, and is confirmed later under the real limit.
    pub fn impatient_job(&self, least: Duration) -> Job<'_> {
        let short = Duration::from_millis(100) * self.language.facts().time_factor;
        let limits = Limits { cpu: short.max(least).min(self.limits.cpu), ..self.limits };
        Job {
            options: RunOptions { is_hasty: true, ..RunOptions::default() },
            ..Job::new(&self.program, limits)
        }
    }

    pub fn answer(
        &self,
        job: &Job,
        questions: &[&Question],
        mut on_judged: impl FnMut(usize, Judgement) -> ControlFlow<()>,
    ) -> Result<Vec<String>> {
        let inputs: Vec<&[Value]> = questions.iter().map(|question| &question.input[..]).collect();
        job.run(&inputs, |index, measured| {
            let expected = &questions[index].expected;
            on_judged(
                index,
                checker::judge(&self.problem.signature, &job.limits, expected, measured),
            )
        })
    }

    /// The first question whose judgement is `wanted`.
    pub fn find(
        &self,
        job: &Job,
        questions: &[&Question],
        mut wanted: impl FnMut(usize, &Judgement) -> bool,
    ) -> Result<Option<(usize, Judgement)>> {
        let mut found = None;
        self.answer(job, questions, |index, judgement| {
            if !wanted(index, &judgement) {
                return ControlFlow::Continue(());
            }
            found = Some((index, judgement));
            ControlFlow::Break(())
        })?;
        Ok(found)
    }

    /// How it fails in a fresh process, if it does.
    pub fn failure_alone(&self, job: &Job, question: &Question) -> Result<Option<Judgement>> {
        let found = self.find(job, &[question], |_, judgement| !judgement.is_accepted())?;
        Ok(found.map(|(_, judgement)| judgement))
    }
}

//! One problem: its manifest, and the files in its folder.

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::extras::Extra;
use crate::inputs::{Rng, plain};
use crate::library::{self, Approach};
use crate::model::{Flaw, Input, Limits, Signature, Value, Verdict, constraints};
use crate::support::files;

#[derive(Clone)]
pub struct Problem {
    pub id: String,
    pub folder: PathBuf,
    pub title: String,
    pub aliases: Vec<String>,
    pub order: i64,
    pub signature: Signature,
    /// Before the language's factor.
    pub limits: Limits,
    /// The one that supplies and vouches for expected answers.
    pub reference: Reference,
    pub extra: &'static dyn Extra,
    /// The id of the same problem under different rules.
    pub other_rules: Option<String>,
    /// Constraints that the manifest can only state in words.
    pub more_constraints: Vec<String>,
    pub hints: PathBuf,
}

#[derive(Clone, PartialEq)]
pub enum Reference {
    Library(&'static Approach),
    File(PathBuf),
}

impl Reference {
    pub fn name(&self) -> String {
        match self {
            Self::Library(approach) => approach.name(),
            Self::File(path) => files::stem(path).replace('_', "-"),
        }
    }

    pub fn is_rust(&self) -> bool {
        !matches!(self, Self::File(path) if path.extension().is_none_or(|extension| extension != "rs"))
    }

    pub fn location(&self) -> String {
        match self {
            Self::Library(approach) => approach.path().into(),
            Self::File(path) => files::shown(path),
        }
    }
}

impl Problem {
    pub fn cases_folder(&self) -> PathBuf {
        self.folder.join("cases")
    }

    /// Every right solution, in the order to study them.
    pub fn references(&self) -> Vec<Reference> {
        let mut references: Vec<Reference> = match &self.reference {
            Reference::Library(named) => library::siblings(named).map(Reference::Library).collect(),
            file => vec![file.clone()],
        };
        let solutions = files::entries(&self.folder.join("solutions")).into_iter();
        let solutions = solutions.filter(|path| path.is_file()).map(Reference::File);
        references.extend(solutions.filter(|solution| *solution != self.reference));
        references
    }

    /// Each known mistake, and the verdict that it must get.
    pub fn mistakes(&self) -> Result<Vec<(PathBuf, Verdict)>> {
        let mut mistakes: Vec<(PathBuf, Verdict)> = Vec::new();
        let failures = &Verdict::ALL[1..];
        for folder in files::entries(&self.folder.join("mistakes")).iter().filter(|p| p.is_dir()) {
            let Some(&verdict) = failures.iter().find(|verdict| folder.ends_with(verdict.id()))
            else {
                let names: Vec<&str> = failures.iter().map(|verdict| verdict.id()).collect();
                bail!(
                    "{}: not a verdict. Rename it to one of {}",
                    files::shown(folder),
                    names.join(", ")
                );
            };
            let programs = files::entries(folder).into_iter().filter(|path| path.is_file());
            mistakes.extend(programs.map(|path| (path, verdict)));
        }
        Ok(mistakes)
    }

    pub fn statement(&self) -> Result<String> {
        Ok(files::read_text(&self.folder.join("statement.md"), 1)?.text)
    }

    /// The text under each second-level heading of the hints file.
    pub fn hints(&self) -> Result<Vec<String>> {
        if !self.hints.exists() {
            return Ok(Vec::new());
        }
        let text = format!("\n{}", files::read_text(&self.hints, 1)?.text);
        let sections = text.split("\n## ").skip(1).filter_map(|section| section.split_once('\n'));
        Ok(sections.map(|(_, body)| body.trim().to_string()).collect())
    }

    /// Every way in which an input of the right types is outside the constraints.
    pub fn flaws(&self, input: &[Value]) -> Vec<Flaw> {
        let mut flaws = constraints::flaws(&self.signature, input);
        if flaws.iter().all(|flaw| flaw.fix.is_none()) {
            flaws.extend(self.extra.flaw(&self.signature, input));
        }
        flaws
    }

    pub fn allows(&self, input: &[Value]) -> bool {
        self.flaws(input).is_empty()
    }

    /// An input inside the constraints that depends on nothing but the arguments.
    pub fn generate(&self, seed: u64, number: u64, size: usize) -> Result<Input> {
        let (rng, size) =
            (&mut Rng::new(seed, number), size.min(plain::largest_size(&self.signature)));
        for _ in 0..200 {
            let input = self.extra.generate(&self.signature, rng, size);
            if self.allows(&input) {
                return Ok(input);
            }
        }
        let manifest = files::shown(&self.folder.join(super::MANIFEST));
        bail!("{manifest}: cannot generate an input within these constraints. Loosen them")
    }
}

//! The files of a build, and the cache in front of the compiler.

use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::originals::Originals;
use super::program::{Build, Program};
use super::toolchain::{self, Output};
use crate::support::cache;

const ERRORS: &str = "errors.txt";

/// Everything of the learner's that a compiler will read. The cache's key covers all of it.
#[derive(Default)]
pub struct Plan {
    pub files: Vec<(String, String)>,
    pub originals: Originals,
    /// What of the learner's is left out or stood in for, from `Source::note`.
    pub notes: Vec<String>,
}

pub enum Compiled {
    Folder(PathBuf),
    /// All that the compiler printed.
    Errors(String),
}

impl Plan {
    pub fn add(&mut self, name: &str, text: impl Into<String>) {
        self.files.push((name.into(), text.into()));
    }

    /// Either outcome is remembered.
    pub fn compile(
        &self,
        kind: &str,
        settings: impl Hash,
        compile: impl FnOnce(&Path) -> Result<Output>,
    ) -> Result<Compiled> {
        let folder = cache::entry(kind, (&self.files, settings), |folder| {
            cache::fill(folder, &self.files)?;
            let Output { succeeded: false, text } = compile(folder)? else { return Ok(()) };
            let blames_code = self.files.iter().any(|(name, _)| text.contains(&format!("{name}:")));
            if text.contains("No space left") || !(blames_code || text.contains("undefined")) {
                return Err(toolchain::trouble(&text));
            }
            cache::fill(folder, &[(ERRORS, text)])
        })?;
        Ok(fs::read_to_string(folder.join(ERRORS))
            .map_or(Compiled::Folder(folder), Compiled::Errors))
    }

    pub fn ready(self, mut program: Program) -> Build {
        let files = self.originals.paths();
        program.originals = self.originals;
        Build { program: Ok(program), notes: self.notes, files }
    }

    /// `errors` must already be in terms of the learner's files.
    pub fn rejected(self, errors: String) -> Build {
        Build { program: Err(errors.into()), files: self.originals.paths(), notes: self.notes }
    }
}

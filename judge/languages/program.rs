//! The files of a build, and the program that comes of them.

use std::ffi::OsString;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::{Language, Source, toolchain};
use crate::library::Approach;
use crate::model::Limits;
use crate::support::text::clip;
use crate::support::{cache, files};

const MOST_LOCAL_FILES: usize = 200;
const ERRORS: &str = "errors.txt";

pub enum Built {
    Ready(Program),
    /// With the compiler's errors.
    Rejected(String),
}

pub struct Program {
    pub language: &'static dyn Language,
    pub(super) executable: PathBuf,
    pub(super) arguments: Vec<OsString>,
    pub(super) environment: Vec<(&'static str, OsString)>,
    pub(super) originals: Originals,
    /// Ways in which this build falls short of LeetCode's environment.
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Default)]
pub struct Manner {
    pub hash_seed: u8,
    /// Only the verdict is wanted, so a crash need not be traced to its line.
    pub is_hasty: bool,
}

pub struct MemoryCaps {
    /// The limit, plus what the runtime itself may take.
    pub resident_bytes: u64,
    /// Whether the runtime can live under a cap on its address space.
    pub has_backstop: bool,
}

pub struct Crash {
    /// The bytes of the runtime's report, among the solution's own prints.
    pub report: std::ops::Range<usize>,
    /// `None` if it ran out of memory.
    pub message: Option<String>,
}

impl Program {
    pub(super) fn new(
        language: &'static dyn Language,
        executable: PathBuf,
        originals: Originals,
    ) -> Self {
        let (arguments, environment, warnings) = Default::default();
        Self { language, executable, arguments, environment, originals, warnings }
    }

    /// The judge runs its own references by starting itself, so they need no compiler.
    pub fn of_library(approach: &Approach) -> Result<Self> {
        let judge = std::env::current_exe().context("cannot find the judge's own program")?;
        let mut program = Self::new(super::rust(), judge, Originals::default());
        program.arguments = vec![crate::SERVE.into(), approach.id().into()];
        Ok(program)
    }

    pub fn command(&self, limits: &Limits, manner: Manner) -> (Command, MemoryCaps) {
        let mut command = Command::new(&self.executable);
        let caps = self.language.configure(&mut command, limits, manner);
        command.args(&self.arguments).envs(self.environment.iter().cloned());
        (command, caps)
    }

    /// Puts a driver's message in terms of the learner's files.
    pub fn cite(&self, message: &str) -> String {
        self.originals.cite(message)
    }
}

/// The learner's files, by the names that their copies have in the build.
#[derive(Default)]
pub struct Originals(Vec<Original>);

struct Original {
    copy: String,
    path: PathBuf,
    text: String,
}

impl Originals {
    pub fn rename(&self, message: &str) -> String {
        let rename =
            |text: String, each: &Original| text.replace(&each.copy, &files::shown(&each.path));
        self.0.iter().fold(message.to_string(), rename)
    }

    /// Also quotes the line under each `file:line:`.
    pub fn cite(&self, message: &str) -> String {
        let mut lines: Vec<String> = Vec::new();
        for line in message.lines().take(12) {
            lines.push(self.rename(&clip(line, 300)));
            let mut parts = line.split(':');
            let (copy, number) = (parts.next(), parts.next().and_then(|n| n.parse::<usize>().ok()));
            if let Some(original) = self.0.iter().find(|each| Some(each.copy.as_str()) == copy)
                && let Some(number) = number
                && let Some(quoted) = original.text.lines().nth(number.wrapping_sub(1))
            {
                lines.push(format!("{number:>5} | {}", clip(quoted.trim(), 100)));
            }
        }
        lines.join("\n")
    }
}

/// Everything that a compiler will read. The cache's key covers all of it, so it is never stale.
#[derive(Default)]
pub struct Plan {
    pub files: Vec<(String, String)>,
    pub originals: Originals,
}

/// Whether a file of the build is a copy of one of the learner's.
pub fn is_learners(name: &str) -> bool {
    name.starts_with("__solution__.") || name.starts_with("__local")
}

impl Plan {
    /// Names the copy of a file. The name is also given the second time, but with `false`.
    pub fn admit(&mut self, source: &Source, extension: &str) -> Result<(String, bool)> {
        let same =
            |each: &&Original| each.path.canonicalize().ok() == source.path.canonicalize().ok();
        if let Some(known) = self.originals.0.iter().find(same) {
            return Ok((known.copy.clone(), false));
        }
        let copy = match self.originals.0.len() {
            0 => format!("__solution__.{extension}"),
            MOST_LOCAL_FILES.. => bail!(
                "{}: a solution may use at most {MOST_LOCAL_FILES} local files",
                source.name()
            ),
            number => format!("__local{number}__.{extension}"),
        };
        let (path, text) = (source.path.clone(), source.text.clone());
        self.originals.0.push(Original { copy: copy.clone(), path, text });
        Ok((copy, true))
    }

    pub fn add(&mut self, name: &str, text: impl Into<String>) {
        self.files.push((name.into(), text.into()));
    }

    /// Gives the build's folder, or the compiler's output. Either is remembered.
    pub fn compile(
        &self,
        kind: &str,
        settings: impl Hash,
        compile: impl FnOnce(&Path) -> Result<Result<String, String>>,
    ) -> Result<Result<PathBuf, String>> {
        let folder = cache::entry(kind, (&self.files, settings), |folder| {
            cache::fill(folder, &self.files)?;
            let Err(output) = compile(folder)? else { return Ok(()) };
            let blames_code =
                self.files.iter().any(|(name, _)| output.contains(&format!("{name}:")));
            if output.contains("No space left") || !(blames_code || output.contains("undefined")) {
                return Err(toolchain::trouble(&output));
            }
            cache::fill(folder, &[(ERRORS, output)])
        })?;
        Ok(fs::read_to_string(folder.join(ERRORS)).map_or(Ok(folder), Err))
    }
}

//! A learner's file, read once and never written.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::Language;
use super::tokens::{Code, MOST_NESTING};
use crate::support::files;

const MOST_MIB: u64 = 1;

pub struct Source {
    pub path: PathBuf,
    pub text: String,
    pub language: &'static dyn Language,
    pub guessed_encoding: Option<&'static str>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let language = super::of_file(path).with_context(|| {
            let known = super::ALL.iter().flat_map(|language| language.facts().extensions);
            let known: Vec<String> = known.map(|extension| format!(".{extension}")).collect();
            let (name, known) = (files::shown(path), known.join(", "));
            format!("{name}: cannot tell its language. Name a file that ends in {known}")
        })?;
        Self::read_as(path, language)
    }

    pub(super) fn read_as(path: &Path, language: &'static dyn Language) -> Result<Self> {
        let file = files::read_text(path, MOST_MIB)?;
        let source =
            Self { path: path.into(), text: file.text, language, guessed_encoding: file.guessed };
        if source.code().deepest > MOST_NESTING {
            bail!(
                "{}: brackets are nested more than {MOST_NESTING} deep. Flatten them",
                source.name()
            );
        }
        Ok(source)
    }

    pub fn name(&self) -> String {
        files::shown(&self.path)
    }

    pub fn folder(&self) -> &Path {
        files::folder_of(&self.path)
    }

    pub(super) fn code(&self) -> Code<'_> {
        Code::scan(&self.text, &self.language.facts().dialect)
    }
}

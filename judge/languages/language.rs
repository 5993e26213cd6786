//! What the judge asks of a language.

use anyhow::Result;

use super::debugging::Debugging;
use super::editing::Editing;
use super::function::{Function, Outline};
use super::probing::Probing;
use super::program::Build;
use super::source::Source;
use super::tracing::Tracing;
use crate::model::Signature;

pub struct Facts {
    pub id: &'static str,
    pub name: &'static str,
    /// What else `--lang` takes, beside the id, the name and the extensions.
    pub short_names: &'static [&'static str],
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    /// How many times the problem's time limit a solution gets.
    pub time_factor: u32,
    /// How many seeds are worth trying, to see whether a failure depends on one.
    pub seeds: u8,
    /// Whether nothing holds a program to its declared types, so that they may be wrong.
    pub types_are_hints: bool,
    /// Whether a program can read memory that it never set.
    pub has_unset_memory: bool,
}

pub trait Language: Sync {
    fn facts(&self) -> &'static Facts;

    /// The first line of the compiler's version, or a `MissingTool`.
    fn version(&self) -> Result<String>;

    /// The id of the language that it is turned into, and so runs as fast as.
    fn translates_to(&self) -> Option<&'static str> {
        None
    }

    fn outline(&self, source: &Source) -> Outline;

    /// `function` is from the outline, or is a guess at one that a syntax error hides.
    fn build(&self, source: &Source, function: &Function, signature: &Signature) -> Result<Build>;

    fn editing(&self) -> &'static dyn Editing;

    fn probing(&self) -> &'static dyn Probing;

    /// `None` if the driver can trace the file as it stands.
    fn tracing(&self) -> Option<&'static dyn Tracing>;

    fn debugging(&self) -> &'static dyn Debugging;

    /// The method's first line, as a learner would write it.
    fn declaration(&self, signature: &Signature) -> String;

    /// File names and contents. The first is the solution.
    fn starter(&self, title: &str, signature: &Signature) -> Vec<(&'static str, String)>;
}

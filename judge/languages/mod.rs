//! From a learner's file to a program that speaks the judge's protocol.
//!
//! A language is one `Language` here, and a driver in `judge/drivers/`.

pub mod choose;
mod cpp;
mod edits;
mod function;
mod java;
mod program;
mod python;
mod rust;
mod source;
mod starter;
mod tokens;
mod toolchain;

use std::process::Command;

use anyhow::Result;

use crate::model::{Limits, Signature};
pub use function::Function;
pub use program::{Built, Crash, Manner, MemoryCaps, Program};
pub use source::Source;
pub use toolchain::MissingTool;

pub static ALL: [&dyn Language; 4] = [&rust::Rust, &cpp::Cpp, &java::Java, &python::Python];

pub struct Facts {
    pub id: &'static str,
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// How many times the problem's time limit a solution gets.
    pub time_factor: u32,
    /// How many seeds are worth trying, if the order of a set changes from run to run.
    pub hash_seeds: u8,
    dialect: tokens::Dialect,
}

pub trait Language: Sync {
    fn facts(&self) -> &'static Facts;

    /// The first line of the compiler's version, or a `MissingTool`.
    fn version(&self) -> Result<String>;

    /// Every function that could be called from outside the file.
    fn functions(&self, code: &tokens::Code) -> Vec<Function>;

    fn build(&self, source: &Source, function: &Function, signature: &Signature) -> Result<Built>;

    /// Adds what the runtime needs to know. The program's own arguments come after.
    fn configure(&self, command: &mut Command, limits: &Limits, manner: Manner) -> MemoryCaps;

    /// Finds the runtime's report at the end of what a process printed before it died.
    fn read_crash(&self, _prints: &str) -> Option<Crash> {
        None
    }

    /// The method's first line, as a learner would write it.
    fn declaration(&self, signature: &Signature) -> String;

    /// File names and contents. The first is the solution.
    fn starter(&self, title: &str, signature: &Signature) -> Vec<(&'static str, String)>;
}

pub fn by_id(name: &str) -> Option<&'static dyn Language> {
    let name = name.to_lowercase();
    ALL.into_iter().find(|language| {
        let facts = language.facts();
        facts.id == name || facts.name.to_lowercase() == name || facts.extensions.contains(&&*name)
    })
}

pub fn of_file(path: &std::path::Path) -> Option<&'static dyn Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    ALL.into_iter().find(|language| language.facts().extensions.contains(&&*extension))
}

pub fn rust() -> &'static dyn Language {
    &rust::Rust
}

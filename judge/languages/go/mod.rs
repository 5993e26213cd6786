//! Go.

use anyhow::{Result, bail};

use super::editing::Editing;
use super::function::{Function, Outline};
use super::language::{Facts, Language};
use super::probing::Probing;
use super::program::Build;
use super::source::Source;
use crate::model::Signature;

pub struct Go;

impl Language for Go {
    fn facts(&self) -> &'static Facts {
        &Facts {
            id: "go",
            name: "Go",
            extensions: &["go"],
            time_factor: 2,
            seeds: 1,
            short_names: &["golang"],
            types_are_hints: false,
            has_unset_memory: false,
        }
    }
    fn version(&self) -> Result<String> {
        bail!("not written yet")
    }
    fn outline(&self, _: &Source) -> Outline {
        Outline::default()
    }
    fn build(&self, _: &Source, _: &Function, _: &Signature) -> Result<Build> {
        bail!("not written yet")
    }
    fn editing(&self) -> &'static dyn Editing {
        unimplemented!()
    }
    fn probing(&self) -> &'static dyn Probing {
        unimplemented!()
    }
    fn declaration(&self, _: &Signature) -> String {
        String::new()
    }
    fn starter(&self, _: &str, _: &Signature) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}

//! JavaScript and TypeScript.

use anyhow::{Result, bail};

use super::editing::Editing;
use super::function::{Function, Outline};
use super::language::{Facts, Language};
use super::probing::Probing;
use super::program::Build;
use super::source::Source;
use crate::model::Signature;

pub struct JavaScript;

impl Language for JavaScript {
    fn facts(&self) -> &'static Facts {
        &Facts {
            id: "javascript",
            name: "JavaScript",
            extensions: &["js", "mjs", "cjs"],
            time_factor: 2,
            seeds: 1,
            short_names: &["node"],
            types_are_hints: true,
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

pub struct TypeScript;

impl Language for TypeScript {
    fn facts(&self) -> &'static Facts {
        &Facts {
            id: "typescript",
            name: "TypeScript",
            extensions: &["ts"],
            time_factor: 2,
            seeds: 1,
            short_names: &[],
            types_are_hints: true,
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

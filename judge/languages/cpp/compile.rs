//! Runs the compiler and the linker on a prepared solution.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::compiler::prerequisites;
use super::inputs::Inputs;
use super::prepare::{NODES, Prepared, STUBS, WITH_CALL};
use super::runtime::Runtime;
use super::{errors, large_array, sanitizers};
use crate::languages::toolchain::{self, Output};

pub const PROGRAM: &str = "solution";
const UNITS: &str = "units.json";

/// A translation unit that compiled, and what was supplied to it.
#[derive(Serialize, Deserialize)]
pub struct Unit {
    pub name: String,
    pub has_prelude: bool,
    pub has_nodes: bool,
}

impl Unit {
    /// Those that make up the program in a build's folder.
    pub fn linked_in(folder: &Path) -> Result<Vec<Self>> {
        let listed = fs::read(folder.join(UNITS)).context("the build has left no list of units")?;
        Ok(serde_json::from_slice(&listed)?)
    }
}

struct Compilation<'a> {
    runtime: &'a Runtime,
    prepared: &'a Prepared,
    folder: &'a Path,
    inputs: Inputs,
    has_prelude: bool,
    has_nodes: bool,
    compiled: Vec<Unit>,
}

/// The build's folder, for `Compiled::of`.
pub fn cached(runtime: &Runtime, prepared: &Prepared) -> Result<PathBuf> {
    let settings = (runtime, runtime.compiler.added_folders());
    let compile = |folder: &Path| compile(runtime, prepared, folder);
    prepared.plan.compile_while("cpp", settings, Inputs::are_unchanged, compile)
}

/// An `Output` that failed is the solution's fault. Any other failure is an error.
fn compile(runtime: &Runtime, prepared: &Prepared, folder: &Path) -> Result<Output> {
    let (inputs, compiled) = (Inputs::begin(folder)?, Vec::new());
    let (has_prelude, has_nodes) = (true, true);
    let mut compilation =
        Compilation { runtime, prepared, folder, inputs, has_prelude, has_nodes, compiled };
    let output = compilation.run()?;
    fs::write(folder.join(UNITS), serde_json::to_vec(&compilation.compiled)?)?;
    compilation.watch_search_folders();
    compilation.inputs.record()?;
    Ok(output)
}

impl Compilation<'_> {
    fn run(&mut self) -> Result<Output> {
        let compiled = self.compile_unit(WITH_CALL)?;
        if !compiled.succeeded {
            // After an unclosed brace, the call only adds errors that are not the learner's.
            let alone = match errors::blames_call(&compiled.text) {
                true => Some(self.run_on(&self.prepared.units[0], &["-fsyntax-only"])?),
                false => None,
            };
            return Ok(alone.filter(|alone| !alone.succeeded).unwrap_or(compiled));
        }
        let mut units: Vec<&str> = vec![WITH_CALL];
        let mut linked = self.link(&units)?;
        // Companions are built only when needed, since one may be broken and of no concern.
        let companions = &self.prepared.units[1..];
        if errors::lacks_definition(&linked.text) && !companions.is_empty() {
            let mut broken: Option<Output> = None;
            for companion in companions {
                match self.compile_unit(companion)? {
                    Output { succeeded: true, .. } => units.push(companion),
                    failed => broken = broken.or(Some(failed)),
                }
            }
            linked = self.link(&units)?;
            if let Some(broken) = broken.filter(|_| !linked.succeeded) {
                return Ok(broken);
            }
        }
        if errors::lacks_definition(&linked.text) || errors::repeats_definition(&linked.text) {
            return Ok(linked);
        }
        self.check_size(&units, linked)
    }

    /// Tries again without what the judge supplies, where that clashes with the file's own names.
    fn compile_unit(&mut self, unit: &str) -> Result<Output> {
        (self.has_prelude, self.has_nodes) = (true, true);
        let flags = ["-c", &format!("-o{unit}.o")];
        let mut output = self.run_on(unit, &flags)?;
        // A header that only the compiler can find may have a `TreeNode`.
        if !output.succeeded && errors::is_name_clash(&output.text) && output.text.contains(NODES) {
            self.has_nodes = false;
            output = self.run_on(unit, &flags)?;
        }
        // A file with its own includes may declare a `count` or a `queue` of its own.
        let has_includes = !self.prepared.searched.is_empty();
        if !output.succeeded && errors::is_name_clash(&output.text) && has_includes {
            self.has_prelude = false;
            let bare = self.run_on(unit, &flags)?;
            self.has_prelude = !bare.succeeded;
            output = if bare.succeeded { bare } else { output };
        }
        if output.succeeded {
            let Self { has_prelude, has_nodes, .. } = *self;
            self.compiled.push(Unit { name: unit.into(), has_prelude, has_nodes });
        }
        Ok(output)
    }

    fn command(&self) -> Command {
        let header = if self.has_prelude { "prelude.hpp" } else { "driver.hpp" };
        let mut command = self.runtime.command();
        command.arg("-include").arg(self.runtime.file(header)).args(["-idirafter", STUBS]);
        if self.has_nodes {
            command.args(["-include", NODES]);
        }
        command
    }

    fn run_on(&mut self, unit: &str, flags: &[&str]) -> Result<Output> {
        let rule = self.folder.join("read.d");
        let _ = fs::remove_file(&rule);
        let mut command = self.command();
        command.args(flags).args(["-MD", "-MFread.d", unit]);
        let output = toolchain::run(&mut command, self.folder)?;
        if !output.succeeded && !errors::blames_code(&output.text) {
            return Err(toolchain::trouble(&output.text));
        }
        let rule = fs::read_to_string(rule);
        self.inputs.is_incomplete |= rule.is_err() || errors::lacks_file(&output.text);
        self.inputs.read.extend(prerequisites(&rule.unwrap_or_default()));
        Ok(output)
    }

    fn link(&self, units: &[&str]) -> Result<Output> {
        // The driver comes first, so that it starts before the solution's static initialisers.
        let mut command = self.runtime.command();
        command.arg(self.runtime.file("driver.o")).args(["-o", PROGRAM]);
        toolchain::run(command.args(units.iter().map(|unit| format!("{unit}.o"))), self.folder)
    }

    /// An array of gigabytes stops the linker or the loader, and neither says which it is.
    fn check_size(&mut self, units: &[&str], linked: Output) -> Result<Output> {
        let loads = || sanitizers::probe(&self.folder.join(PROGRAM));
        if linked.succeeded && loads()?.is_some_and(|output| output.succeeded) {
            return Ok(linked);
        }
        for unit in units {
            toolchain::run(self.command().args(["-S", "-oassembly", unit]), self.folder)?;
            let assembly = fs::read(self.folder.join("assembly")).unwrap_or_default();
            let assembly = String::from_utf8_lossy(&assembly);
            if let Some(text) = large_array::blame(&assembly, &self.prepared.plan.files) {
                // What can be loaded depends on the limits of the moment.
                self.inputs.is_incomplete |= linked.succeeded;
                return Ok(Output { succeeded: false, text });
            }
        }
        if linked.succeeded { Ok(linked) } else { Err(toolchain::trouble(&linked.text)) }
    }

    /// A header that appears in one of these would take the place of a stub, or of a later one.
    fn watch_search_folders(&mut self) {
        let compiler = &self.runtime.compiler;
        let (added, read) = (compiler.added_folders(), &self.inputs.read);
        let found =
            read.iter().filter_map(|file| added.iter().find_map(|f| file.strip_prefix(f).ok()));
        let names: Vec<&Path> = self.prepared.searched.iter().map(Path::new).chain(found).collect();
        for folder in compiler.search_folders() {
            self.inputs.looked_for.extend(names.iter().map(|name| folder.join(name)));
        }
    }
}

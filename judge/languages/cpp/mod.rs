//! C++: one translation unit behind a precompiled header, with the sanitizers on.

mod declarations;
mod prepare;
mod reports;
mod runtime;

use std::process::Command;

use anyhow::Result;

use super::function::{Function, Outline};
use super::language::{Facts, Language};
use super::plan::Compiled;
use super::program::{Build, Crash, Program, Resources, RunOptions, Runtime};
use super::source::Source;
use super::starter;
use super::tokens::Code;
use super::toolchain::{MissingTool, Tool};
use crate::model::limits::MIB;
use crate::model::{Limits, Signature, Type};

const TREE_NODE: &str = include_str!("../../drivers/cpp/tree_node.hpp");

pub struct Cpp;

fn compiler() -> Result<Tool> {
    let install = "`sudo apt install g++` on Debian or Ubuntu, `xcode-select --install` on macOS";
    Tool::find(MissingTool { programs: &["g++", "clang++"], install }, &["--version"], &[])
}

impl Language for Cpp {
    fn facts(&self) -> &'static Facts {
        &Facts {
            id: "cpp",
            name: "C++",
            extensions: &["cpp", "cc", "cxx"],
            time_factor: 2,
            seeds: 1,
            short_names: &["c++", "cplusplus"],
            types_are_hints: false,
            has_unset_memory: true,
        }
    }

    fn version(&self) -> Result<String> {
        Ok(compiler()?.headline())
    }

    fn outline(&self, source: &Source) -> Outline {
        let code = &code(source);
        Outline {
            functions: declarations::functions(code),
            classes: Vec::new(),
            has_errors: !code.is_balanced,
        }
    }

    fn build(&self, source: &Source, function: &Function, signature: &Signature) -> Result<Build> {
        let runtime = runtime::Runtime::find(compiler()?)?;
        let plan = prepare::plan(source, function, signature)?;
        let built =
            plan.compile("cpp", &runtime, |folder| match runtime.compile(folder, true)? {
                // A file with its own includes may declare a `count` or a `queue` of its own.
                first
                    if !first.succeeded
                        && reports::is_name_clash(&first.text)
                        && source.text.contains("include") =>
                {
                    Ok(Some(runtime.compile(folder, false)?)
                        .filter(|o| o.succeeded)
                        .unwrap_or(first))
                }
                built => Ok(built),
            })?;
        let folder = match built {
            Compiled::Folder(folder) => folder,
            Compiled::Errors(output) => {
                let errors = plan.originals.cite(&reports::errors(&output));
                return Ok(plan.rejected(errors));
            }
        };
        let mut program = Program::new(&Self, folder.join("solution"));
        if !runtime.is_sanitized {
            let warning =
                "the sanitizers cannot run here, so a write past an array may go unnoticed";
            program.warnings.push(warning.into());
        }
        Ok(plan.ready(program))
    }

    fn declaration(&self, signature: &Signature) -> String {
        let parameters = starter::parameters(signature, |name, each| {
            format!(
                "{}{} {name}",
                spell(&each.kind),
                if each.kind.item().is_some() { "&" } else { "" }
            )
        });
        format!(
            "{} {}({parameters})",
            spell(&signature.returns),
            starter::unreserved(&signature.method)
        )
    }

    fn starter(&self, title: &str, signature: &Signature) -> Vec<(&'static str, String)> {
        let tree = format!(
            "\n// LeetCode declares this itself: leave it out when you paste there.\n{TREE_NODE}"
        );
        let preamble = if signature.uses(&crate::model::Type::Tree) { &tree } else { "" };
        let template = include_str!("../../drivers/cpp/starter.cpp.in");
        vec![(
            "solution.cpp",
            starter::fill(template, title, preamble, &self.declaration(signature)),
        )]
    }
}

impl Runtime for Cpp {
    fn configure(&self, command: &mut Command, limits: &Limits, options: RunOptions) -> Resources {
        // AddressSanitizer adds an eighth for its shadow, and pads every allocation.
        let resident_bytes = limits.memory_bytes + limits.memory_bytes / 4 + 40 * MIB;
        runtime::configure_sanitizers(command, 2 * resident_bytes / MIB, !options.is_hasty);
        Resources { main_stack_bytes: None, resident_bytes, has_backstop: false }
    }

    fn read_crash(&self, prints: &str) -> Option<Crash> {
        reports::crash(prints)
    }
}

fn code(source: &Source) -> Code<'_> {
    Code::scan(&source.text, &(declarations::dialect as _))
}

fn spell(kind: &Type) -> String {
    match kind {
        Type::Int | Type::Bool | Type::Str => kind.to_string(),
        Type::Long | Type::Double | Type::Char | Type::LinkedList | Type::Graph => kind.to_string(),
        Type::Tree => "TreeNode*".into(),
        Type::List(item) => format!("vector<{}>", spell(item)),
        // The standard library cannot hash a collection.
        Type::Set(item) if item.item().is_some() => {
            format!("set<{}>", spell(item).replace("unordered_", ""))
        }
        Type::Set(item) => format!("unordered_set<{}>", spell(item)),
    }
}

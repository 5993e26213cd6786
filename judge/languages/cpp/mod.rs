//! C++: one translation unit behind a precompiled header, with the sanitizers on.

mod declarations;
mod prepare;
mod reports;
mod runtime;

use std::process::Command;

use anyhow::Result;

use super::tokens::Code;
use super::toolchain::{MissingTool, Tool};
use super::{
    Built, Crash, Facts, Function, Language, Manner, MemoryCaps, Program, Source, starter,
};
use crate::model::limits::MIB;
use crate::model::{Limits, Signature, Type};
use runtime::Runtime;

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
            hash_seeds: 1,
            dialect: declarations::dialect,
        }
    }

    fn version(&self) -> Result<String> {
        Ok(compiler()?.headline())
    }

    fn functions(&self, code: &Code) -> Vec<Function> {
        declarations::functions(code)
    }

    fn build(&self, source: &Source, function: &Function, signature: &Signature) -> Result<Built> {
        let runtime = Runtime::find(compiler()?)?;
        let plan = prepare::plan(source, function, signature)?;
        let built =
            plan.compile("cpp", &runtime, |folder| match runtime.compile(folder, true)? {
                // A file with its own includes may declare a `count` or a `queue` of its own.
                Err(errors)
                    if reports::is_name_clash(&errors) && source.text.contains("include") =>
                {
                    Ok(runtime.compile(folder, false)?.or(Err(errors)))
                }
                built => Ok(built),
            })?;
        let folder = match built {
            Ok(folder) => folder,
            Err(output) => {
                return Ok(Built::Rejected(plan.originals.cite(&reports::errors(&output))));
            }
        };
        let mut program = Program::new(&Self, folder.join("solution"), plan.originals);
        if !runtime.is_sanitized {
            let warning =
                "the sanitizers cannot run here, so a write past an array may go unnoticed";
            program.warnings.push(warning.into());
        }
        Ok(Built::Ready(program))
    }

    fn configure(&self, command: &mut Command, limits: &Limits, manner: Manner) -> MemoryCaps {
        // AddressSanitizer adds an eighth for its shadow, and pads every allocation.
        let resident_bytes = limits.memory_bytes + limits.memory_bytes / 4 + 40 * MIB;
        runtime::configure_sanitizers(command, 2 * resident_bytes / MIB, !manner.is_hasty);
        MemoryCaps { resident_bytes, has_backstop: false }
    }

    fn read_crash(&self, prints: &str) -> Option<Crash> {
        reports::crash(prints)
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
        let preamble = if signature.uses_trees() { &tree } else { "" };
        let template = include_str!("../../drivers/cpp/starter.cpp.in");
        vec![(
            "solution.cpp",
            starter::fill(template, title, preamble, &self.declaration(signature)),
        )]
    }
}

fn spell(kind: &Type) -> String {
    match kind {
        Type::Int | Type::Bool | Type::Str => kind.to_string(),
        Type::Tree => "TreeNode*".into(),
        Type::List(item) => format!("vector<{}>", spell(item)),
        // The standard library cannot hash a collection.
        Type::Set(item) if item.item().is_some() => {
            format!("set<{}>", spell(item).replace("unordered_", ""))
        }
        Type::Set(item) => format!("unordered_set<{}>", spell(item)),
    }
}

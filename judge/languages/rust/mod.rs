//! Rust: the learner's file is the crate's root, and the driver is a library beside it.

mod items;
mod prepare;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::function::{Function, Outline};
use super::language::{Facts, Language};
use super::originals::{Originals, is_learners};
use super::plan::Compiled;
use super::program::{Build, Crash, Program, Resources, RunOptions, Runtime};
use super::source::Source;
use super::starter::{self, snake_case, unreserved};
use super::tokens::Code;
use super::toolchain::{self, MissingTool, Tool};
use crate::model::limits::MIB;
use crate::model::{Limits, Signature, Type};
use crate::support::text::clip;
use crate::support::{cache, files};

const DRIVER: [(&str, &str); 5] = [
    ("judge_driver.rs", include_str!("../../drivers/rust/driver.rs")),
    ("borrows.rs", include_str!("../../drivers/rust/borrows.rs")),
    ("case.rs", include_str!("../../drivers/rust/case.rs")),
    ("nodes.rs", include_str!("../../drivers/rust/nodes.rs")),
    ("wire.rs", include_str!("../../drivers/rust/wire.rs")),
];
const TREE_NODE: &str = include_str!("../../../src/nodes/tree.rs");
const FLAGS: [&str; 5] = [
    "-Copt-level=2",
    "-Cdebuginfo=line-tables-only",
    "-Cembed-bitcode=no",
    "--cap-lints=allow",
    "--color=never",
];
/// LeetCode's, and then the one that older files were written for.
const EDITIONS: [&str; 2] = ["--edition=2024", "--edition=2021"];

pub struct Rust;

fn rustc() -> Result<Tool> {
    let install = "`curl -sSf https://sh.rustup.rs | sh`";
    let usual_home = || std::env::home_dir().unwrap_or_default().join(".rustup");
    let rustup = std::env::var_os("RUSTUP_HOME").map_or_else(usual_home, PathBuf::from);
    let toolchains = files::entries(&rustup.join("toolchains")).into_iter();
    let compilers = toolchains.map(|toolchain| toolchain.join("bin/rustc"));
    let witnesses: Vec<PathBuf> = compilers.chain([rustup.join("settings.toml")]).collect();
    Tool::find(MissingTool { programs: &["rustc"], install }, &["-vV"], &witnesses)
}

impl Language for Rust {
    fn facts(&self) -> &'static Facts {
        &Facts {
            id: "rust",
            name: "Rust",
            extensions: &["rs"],
            time_factor: 1,
            seeds: 12,
            short_names: &[],
            types_are_hints: false,
            has_unset_memory: false,
        }
    }

    fn version(&self) -> Result<String> {
        Ok(rustc()?.headline())
    }

    fn outline(&self, source: &Source) -> Outline {
        let code = &code(source);
        Outline {
            functions: items::functions(code),
            classes: Vec::new(),
            has_errors: !code.is_balanced,
        }
    }

    fn build(&self, source: &Source, function: &Function, signature: &Signature) -> Result<Build> {
        let rustc = rustc()?;
        let plan = prepare::plan(source, function, signature)?;
        let built = plan.compile("rust", (&rustc, DRIVER, FLAGS), |folder| {
            let mut driver = OsString::from("judge_driver=");
            driver.push(driver_library(&rustc)?);
            let attempt = |edition: &str| {
                let mut command = rustc.command();
                command.args(FLAGS).arg("--extern").arg(&driver);
                command.args([edition, "--crate-name=solution", "__solution__.rs", "-osolution"]);
                toolchain::run(&mut command, folder)
            };
            match attempt(EDITIONS[0])? {
                first if !first.succeeded => {
                    Ok(Some(attempt(EDITIONS[1])?).filter(|o| o.succeeded).unwrap_or(first))
                }
                built => Ok(built),
            }
        })?;
        Ok(match built {
            Compiled::Folder(folder) => plan.ready(Program::new(&Self, folder.join("solution"))),
            Compiled::Errors(output) => {
                let errors = errors(&output, source, &plan.originals);
                plan.rejected(errors)
            }
        })
    }

    fn declaration(&self, signature: &Signature) -> String {
        let parameters = starter::parameters(signature, |name, each| {
            format!("{}: {}", snake_case(name), spell(&each.kind, false))
        });
        let name = unreserved(&snake_case(&signature.method));
        format!("pub fn {name}({parameters}) -> {}", spell(&signature.returns, false))
    }

    fn starter(&self, title: &str, signature: &Signature) -> Vec<(&'static str, String)> {
        let declaration = self.declaration(signature);
        let sets = ["BTreeSet", "HashSet"].into_iter().filter(|set| declaration.contains(set));
        let mut preamble: String =
            sets.map(|set| format!("use std::collections::{set};\n")).collect();
        if signature.uses(&crate::model::Type::Tree) {
            preamble += TREE_NODE;
        }
        let template = include_str!("../../drivers/rust/starter.rs.in");
        vec![
            ("solution.rs", starter::fill(template, title, &preamble, &declaration)),
            ("Cargo.toml", include_str!("../../drivers/rust/project.toml").into()),
        ]
    }
}

impl Runtime for Rust {
    fn configure(&self, command: &mut Command, limits: &Limits, _: RunOptions) -> Resources {
        command.env_remove("RUST_BACKTRACE");
        Resources {
            main_stack_bytes: None,
            resident_bytes: limits.memory_bytes + 6 * MIB,
            has_backstop: true,
        }
    }

    fn read_crash(&self, prints: &str) -> Option<Crash> {
        if let Some(overflow) = prints.rfind(" has overflowed its stack") {
            let message = "stack overflow: the recursion is too deep, or never ends";
            return Some(Crash {
                report: prints[..overflow].rfind("\nthread")?..prints.len(),
                message: Some(message.into()),
            });
        }
        prints
            .rfind("memory allocation of ")
            .map(|start| Crash { report: start..prints.len(), message: None })
    }
}

/// The judge runs its own references by starting itself, so they need no compiler.
pub fn program_of_library(approach: &crate::library::Approach) -> Result<Program> {
    let judge =
        anyhow::Context::context(std::env::current_exe(), "cannot find the judge's own program")?;
    let mut program = Program::new(&Rust, judge);
    program.arguments = vec![crate::SERVE.into(), approach.id().into()];
    Ok(program)
}

fn code(source: &Source) -> Code<'_> {
    Code::scan(&source.text, &(items::dialect as _))
}

fn spell(kind: &Type, in_set: bool) -> String {
    match kind {
        Type::Int => "i32".into(),
        Type::Bool => "bool".into(),
        Type::Str => "String".into(),
        Type::Long => "i64".into(),
        Type::Double => "f64".into(),
        Type::Char => "char".into(),
        Type::LinkedList => "Option<Box<ListNode>>".into(),
        Type::Graph => "Option<Rc<RefCell<Node>>>".into(),
        Type::Tree => "Option<Rc<RefCell<TreeNode>>>".into(),
        Type::List(item) => format!("Vec<{}>", spell(item, in_set)),
        Type::Set(item) => {
            format!("{}<{}>", if in_set { "BTreeSet" } else { "HashSet" }, spell(item, true))
        }
    }
}

fn driver_library(rustc: &Tool) -> Result<PathBuf> {
    let folder = cache::entry("rust-driver", (rustc, DRIVER, FLAGS), |folder: &Path| {
        cache::fill(folder, &DRIVER)?;
        let mut command = rustc.command();
        command.args(FLAGS).args([EDITIONS[1], "--crate-type=rlib", "judge_driver.rs"]);
        toolchain::run_or_fail(&mut command, folder)
    })?;
    Ok(folder.join("libjudge_driver.rlib"))
}

/// The first few of rustc's own reports, which are hard to improve on.
fn errors(output: &str, source: &Source, originals: &Originals) -> String {
    let is_own = |report: &&str| {
        let place = report.lines().find_map(|line| line.trim_start().strip_prefix("--> "));
        place.is_some_and(is_learners) && !report.contains("__judge")
    };
    let reports = output.split("\n\n").filter(|report| report.starts_with("error"));
    let reports: Vec<&str> =
        reports.filter(|report| !report.starts_with("error: aborting")).collect();
    let mut lines: Vec<String> = Vec::new();
    for report in reports.iter().copied().filter(is_own).take(3) {
        let own_part = report.lines().take_while(|line| !line.contains("/rustc/"));
        lines.extend(own_part.take(14).map(|line| originals.rename(&clip(line, 160))));
    }
    if lines.is_empty() {
        let cause = reports.first().and_then(|report| report.lines().next()).unwrap_or_default();
        lines.push(format!(
            "{}: the judge cannot call the method as it is declared: {cause}",
            source.name()
        ));
    }
    let phrases = [
        "unlinked crate `",
        "undeclared crate or module `",
        "can't find crate for `",
        "unresolved import `",
    ];
    let named =
        phrases.iter().filter_map(|phrase| output.split_once(phrase)?.1.split(['`', ':']).next());
    if let Some(name) =
        named.into_iter().find(|name| !["std", "core", "crate", "self", "super"].contains(name))
    {
        lines.push(format!("The crate `{name}` is missing: the judge builds with std alone."));
    }
    lines.join("\n")
}

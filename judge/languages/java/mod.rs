//! Java: the learner's classes go in a package of ours, and the driver calls them by reflection.

mod members;
mod prepare;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::function::{Function, Outline};
use super::language::{Facts, Language};
use super::plan::Compiled;
use super::program::{Build, Crash, Program, Resources, RunOptions, Runtime};
use super::source::Source;
use super::starter;
use super::tokens::Code;
use super::toolchain::{self, MissingTool, Tool};
use crate::model::limits::MIB;
use crate::model::{Limits, Signature, Type};
use crate::support::cache;

const DRIVER: [(&str, &str); 4] = [
    ("Driver.java", include_str!("../../drivers/java/Driver.java")),
    ("Wire.java", include_str!("../../drivers/java/Wire.java")),
    ("Pair.java", include_str!("../../drivers/java/Pair.java")),
    ("TreeNode.java", include_str!("../../drivers/java/TreeNode.java")),
];
/// The first two start javac sooner, and the third starts the solution sooner.
const FLAGS: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -XDstringConcat=inline \
    -J-Xmx1g -J-Duser.language=en -J-Dfile.encoding=UTF-8 -encoding UTF-8 -g -nowarn -proc:none -d .";
const JDK: MissingTool = MissingTool {
    programs: &["javac"],
    install: "`sudo apt install default-jdk` on Debian or Ubuntu, `brew install openjdk` on macOS",
};
const YOUNG_MIB: u64 = 48;
const MOST_ERRORS: usize = 4;

pub struct Java;

fn javac() -> Result<Tool> {
    Tool::find(JDK, &["-version"], &[])
}

impl Language for Java {
    fn facts(&self) -> &'static Facts {
        &Facts {
            id: "java",
            name: "Java",
            extensions: &["java"],
            time_factor: 2,
            seeds: 1,
            short_names: &[],
            types_are_hints: false,
            has_unset_memory: false,
        }
    }

    fn version(&self) -> Result<String> {
        Ok(javac()?.headline())
    }

    fn outline(&self, source: &Source) -> Outline {
        let code = &code(source);
        Outline {
            functions: members::methods(code).into_iter().map(|method| method.function).collect(),
            classes: Vec::new(),
            has_errors: !code.is_balanced,
        }
    }

    fn build(&self, source: &Source, function: &Function, _: &Signature) -> Result<Build> {
        let javac = javac()?;
        // The one beside the compiler is sure to read its class files.
        let beside = javac.path.canonicalize().ok().map(|real| real.with_file_name("java"));
        let java = beside
            .filter(|java| java.is_file())
            .or_else(|| toolchain::on_path("java"))
            .ok_or(JDK)?;
        let compile = |files: Vec<&str>| {
            let mut command = javac.command();
            command.args(FLAGS.split_whitespace()).args(files);
            command
        };
        let driver = cache::entry("java-driver", (&javac, DRIVER, FLAGS), |folder| {
            cache::fill(folder, &DRIVER)?;
            toolchain::run_or_fail(&mut compile(DRIVER.map(|(name, _)| name).into()), folder)
        })?;
        let plan = prepare::plan(source)?;
        let built = plan.compile("java", &driver, |folder| {
            let mut command = compile(plan.files.iter().map(|(name, _)| name.as_str()).collect());
            toolchain::run(
                command.arg("-cp").arg(Path::new("..").join(entry_name(&driver))),
                folder,
            )
        })?;
        let folder = match built {
            Compiled::Folder(folder) => folder,
            Compiled::Errors(output) => {
                let errors = plan.originals.cite(&errors(&output));
                return Ok(plan.rejected(errors));
            }
        };
        // Relative to the scratch folder, since a class path cannot hold every character.
        let class_path =
            [&driver, &folder].map(|entry| format!("../entries/{}", entry_name(entry).display()));
        let class = format!("{}.{}", prepare::PACKAGE, function.owner.join("$"));
        let arguments = ["-cp", &class_path.join(":"), "judge.Driver", &class, &function.name]
            .map(String::from);
        let types = function.parameters.iter().map(|declared| declared.spelling.clone());
        let mut program = Program::new(&Self, java);
        program.arguments = arguments.into_iter().chain(types).map(Into::into).collect();
        Ok(plan.ready(program))
    }

    fn declaration(&self, signature: &Signature) -> String {
        let parameters = starter::parameters(signature, |name, each| {
            format!("{} {name}", spell(&each.kind, false))
        });
        format!(
            "public {} {}({parameters})",
            spell(&signature.returns, false),
            starter::unreserved(&signature.method)
        )
    }

    fn starter(&self, title: &str, signature: &Signature) -> Vec<(&'static str, String)> {
        let tree = "\n// TreeNode is supplied, with the fields val, left and right.";
        let preamble = if signature.uses(&crate::model::Type::Tree) { tree } else { "" };
        let template = include_str!("../../drivers/java/starter.java.in");
        vec![(
            "Solution.java",
            starter::fill(template, title, preamble, &self.declaration(signature)),
        )]
    }
}

impl Runtime for Java {
    fn configure(&self, command: &mut Command, limits: &Limits, _: RunOptions) -> Resources {
        // The old generation is the limit, so the JVM itself finds when live data is past it.
        let heap_mib = limits.memory_bytes / MIB + YOUNG_MIB;
        command.args([
            format!("-Xms{heap_mib}m"),
            format!("-Xmx{heap_mib}m"),
            format!("-Xmn{YOUNG_MIB}m"),
        ]);
        command.arg(format!("-Djudge.memory={}", limits.memory_bytes));
        command.args(["-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError", "-XX:-UsePerfData"]);
        command.args([
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:ReservedCodeCacheSize=48m",
            "-XX:CompressedClassSpaceSize=32m",
        ]);
        command
            .env("LC_ALL", "C.UTF-8")
            .env_remove("JAVA_TOOL_OPTIONS")
            .env_remove("_JAVA_OPTIONS");
        Resources {
            main_stack_bytes: None,
            resident_bytes: (heap_mib + 160) * MIB + 3 * limits.stack_bytes(),
            has_backstop: false,
        }
    }

    fn read_crash(&self, prints: &str) -> Option<Crash> {
        prints
            .rfind("Terminating due to java.lang.OutOfMemoryError")
            .map(|start| Crash { report: start..prints.len(), message: None })
    }
}

fn code(source: &Source) -> Code<'_> {
    Code::scan(&source.text, &(members::dialect as _))
}

fn entry_name(entry: &Path) -> PathBuf {
    entry.file_name().unwrap_or_default().into()
}

fn spell(kind: &Type, is_boxed: bool) -> String {
    match kind {
        Type::Int => if is_boxed { "Integer" } else { "int" }.into(),
        Type::Bool => if is_boxed { "Boolean" } else { "boolean" }.into(),
        Type::Str => "String".into(),
        Type::Long | Type::Double | Type::Char | Type::LinkedList | Type::Graph => kind.to_string(),
        Type::Tree => "TreeNode".into(),
        Type::List(item) => format!("List<{}>", spell(item, true)),
        Type::Set(item) => format!("Set<{}>", spell(item, true)),
    }
}

/// One line for each error. javac's own excerpts would show the judge's edits.
fn errors(output: &str) -> String {
    let mut errors: Vec<String> = Vec::new();
    for line in output.lines() {
        if line.starts_with("__") && line.contains(": error: ") {
            errors.push(line.into());
        } else if let (Some(symbol), Some(last)) =
            (line.strip_prefix("  symbol:"), errors.last_mut())
        {
            last.extend([": ", symbol.trim()]);
        }
    }
    errors.truncate(MOST_ERRORS);
    errors.join("\n")
}

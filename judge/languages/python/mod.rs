//! Python: nothing to compile. The driver loads the file, and reports a syntax error itself.

mod definitions;

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::json;

use super::function::{Function, Outline};
use super::language::{Facts, Language};
use super::plan::Plan;
use super::program::{Build, Program, Resources, RunOptions, Runtime};
use super::source::Source;
use super::starter;
use super::tokens::Code;
use super::toolchain::{MissingTool, Tool};
use crate::model::limits::MIB;
use crate::model::{Limits, Signature, Type};
use crate::support::cache;

const DRIVER: [(&str, &str); 3] = [
    ("driver.py", include_str!("../../drivers/python/driver.py")),
    ("loader.py", include_str!("../../drivers/python/loader.py")),
    ("wire.py", include_str!("../../drivers/python/wire.py")),
];
const PYTHON: MissingTool = MissingTool {
    programs: &["python3"],
    install: "`sudo apt install python3` on Debian or Ubuntu, `brew install python` on macOS",
};

pub struct Python;

/// The version's second line is the real interpreter: a version manager's shim is slow to start.
fn python() -> Result<Tool> {
    let ask = "import sys; assert sys.version_info >= (3, 9); \
        print('Python', sys.version.split()[0]); print(sys.executable)";
    Tool::find(PYTHON, &["-c", ask], &[])
}

impl Language for Python {
    fn facts(&self) -> &'static Facts {
        &Facts {
            id: "python",
            name: "Python",
            extensions: &["py"],
            time_factor: 3,
            seeds: 6,
            short_names: &["python3", "py3"],
            types_are_hints: true,
            has_unset_memory: false,
        }
    }

    fn version(&self) -> Result<String> {
        Ok(python()?.headline())
    }

    fn outline(&self, source: &Source) -> Outline {
        let code = &code(source);
        Outline {
            functions: definitions::functions(code),
            classes: Vec::new(),
            has_errors: !code.is_balanced,
        }
    }

    fn build(&self, source: &Source, function: &Function, signature: &Signature) -> Result<Build> {
        let interpreter = PathBuf::from(python()?.version.lines().last().context(PYTHON)?);
        let types =
            signature.parameters.iter().zip(&function.parameters).map(|(given, declared)| {
                let layers = std::iter::successors(Some(&given.kind), |kind| kind.item());
                let mut names: Vec<String> =
                    layers.map(|kind| kind.to_string().split('<').take(1).collect()).collect();
                if given.kind.item().is_some() && !declared.spelling.is_empty() {
                    names[0].clone_from(&declared.spelling);
                }
                names
            });
        let line =
            source.text[..code(&source).offset(function.span.start)].matches('\n').count() + 1;
        let call = json!({"owner": function.owner, "method": function.name, "line": line, "types": types.collect::<Vec<_>>()});

        let mut plan = Plan::default();
        let (name, _) = plan.originals.admit(source, "py")?;
        plan.add(&name, &source.text);
        plan.add("call.json", call.to_string());
        DRIVER.iter().for_each(|(name, text)| plan.add(name, *text));
        let folder =
            cache::entry("python", &plan.files, |folder| cache::fill(folder, &plan.files))?;
        let mut program = Program::new(&Self, interpreter);
        program.arguments = vec![folder.join("driver.py").into()];
        program.environment =
            vec![("JUDGE_SOURCE_FOLDER", std::path::absolute(source.folder())?.into())];
        Ok(plan.ready(program))
    }

    fn declaration(&self, signature: &Signature) -> String {
        let parameters = starter::parameters(signature, |name, each| {
            format!("{name}: {}", spell(&each.kind, false))
        });
        let name = starter::unreserved(&signature.method);
        format!("def {name}(self, {parameters}) -> {}", spell(&signature.returns, false))
    }

    fn starter(&self, title: &str, signature: &Signature) -> Vec<(&'static str, String)> {
        let tree = "\n# TreeNode is supplied, with the fields val, left and right.\n";
        let preamble = if signature.uses(&crate::model::Type::Tree) { tree } else { "" };
        let template = include_str!("../../drivers/python/starter.py.in");
        vec![(
            "solution.py",
            starter::fill(template, title, preamble, &self.declaration(signature)),
        )]
    }
}

impl Runtime for Python {
    fn configure(&self, command: &mut Command, limits: &Limits, options: RunOptions) -> Resources {
        command
            .args(["-B", "-S", "-Xutf8", "-Wignore"])
            .env("PYTHONHASHSEED", options.seed.to_string());
        for changes_behaviour in ["PYTHONPATH", "PYTHONOPTIMIZE", "PYTHONSAFEPATH", "PYTHONINSPECT"]
        {
            command.env_remove(changes_behaviour);
        }
        Resources {
            main_stack_bytes: None,
            resident_bytes: limits.memory_bytes + 24 * MIB,
            has_backstop: true,
        }
    }
}

fn code(source: &Source) -> Code<'_> {
    Code::scan(&source.text, &(definitions::dialect as _))
}

fn spell(kind: &Type, in_set: bool) -> String {
    match kind {
        Type::Int | Type::Bool => kind.to_string(),
        Type::Str => "str".into(),
        Type::Long | Type::Double | Type::Char | Type::LinkedList | Type::Graph => kind.to_string(),
        Type::Tree => "TreeNode | None".into(),
        Type::List(item) if in_set => format!("tuple[{}, ...]", spell(item, true)),
        Type::List(item) => format!("list[{}]", spell(item, false)),
        Type::Set(item) => {
            format!("{}[{}]", if in_set { "frozenset" } else { "set" }, spell(item, true))
        }
    }
}

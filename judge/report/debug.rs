//! What is printed before a debugger opens, and after a project is written.

use std::path::Path;

use serde_json::json;

use super::heading::{Heading, merged};
use super::one_input::Origin;
use super::{CODE, DIM, emit_json, failure, paint, say, values};
use crate::checker::Question;
use crate::languages::CompileErrors;
use crate::languages::debugging::Project;
use crate::model::Verdict;
use crate::support::files;
use crate::support::text::{printable, shell_word};

pub struct DebugReport<'a> {
    pub heading: Heading<'a>,
    pub question: &'a Question,
    pub origin: &'a Origin,
}

impl DebugReport<'_> {
    pub fn compile_errors(&self, CompileErrors(errors): &CompileErrors, json: bool) {
        if json {
            let own = json!({ "verdict": Verdict::CompileError.id(), "message": errors });
            return emit_json(&merged([self.heading.json(), own]));
        }
        self.heading.show();
        failure::show_compile_errors(errors);
    }

    pub fn session(&self, advice: &str) {
        self.show_input();
        say(format!("\n{}\n", paint(CODE, advice)));
    }

    pub fn project(&self, folder: &Path, solution: &str, json: bool) {
        let folder = files::shown(folder);
        if json {
            let own = json!({
                "command": Project::COMMAND,
                "path": folder,
                "input": values::input_json(self.heading.problem, &self.question.input),
                "expected": self.question.expected,
            });
            return emit_json(&merged([self.heading.json(), own]));
        }
        self.show_input();
        let [shell, script] = Project::COMMAND;
        let script = shell_word(&Path::new(&folder).join(script).display().to_string());
        say(printable(&format!(
            "\nWrote a project in {folder}, with a copy of your file in {solution}.\n\
             Open the folder in VS Code and press F5, or run it: {shell} {script}"
        )));
    }

    fn show_input(&self) {
        self.heading.show();
        say(paint(DIM, format!("On {}:", self.origin.describe())));
        values::show(self.heading.problem, self.question, None);
    }
}

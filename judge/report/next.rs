//! The commands that would help next, with which a report on a failure ends.

use super::failure::{input_options, suggest};
use crate::model::value::{SMALL_INPUT, size_of};
use crate::model::{Value, Verdict};
use crate::support::text::shell_word;

pub struct Next<'a> {
    pub file: String,
    /// The options that chose the problem and the method.
    pub choice: Vec<String>,
    pub input: &'a [Value],
    /// What `--case` takes for the input, if anything.
    pub case: Option<&'a str>,
}

impl Next<'_> {
    pub fn after_run(&self, verdict: Verdict) {
        let is_small = size_of(self.input) <= SMALL_INPUT;
        self.show(match verdict {
            Verdict::Accepted | Verdict::CompileError => &[],
            Verdict::TimeLimit | Verdict::MemoryLimit if !is_small => &["bench"],
            Verdict::WrongAnswer if is_small => &["trace", "debug"],
            Verdict::WrongAnswer => &["try", "debug"],
            Verdict::RuntimeError => &["debug", "trace"],
            _ => &["trace"],
        });
    }

    pub fn after_try(&self, verdict: Verdict) {
        match verdict {
            Verdict::WrongAnswer => self.show(&["trace", "debug"]),
            _ => self.after_run(verdict),
        }
    }

    pub fn after_trace(&self, verdict: Verdict) {
        if !matches!(verdict, Verdict::Accepted | Verdict::CompileError) {
            self.show(&["debug"]);
        }
    }

    /// With no input, a command finds the smallest failing one for itself.
    fn show(&self, commands: &[&str]) {
        for (place, command) in commands.iter().enumerate() {
            let input = input_options(self.input, self.case).filter(|_| *command != "bench");
            let words = [command_on(command, &self.file, &self.choice)].into_iter().chain(input);
            let label = if place == 0 { "next:" } else { "  or:" };
            suggest(label, Some(words.collect::<Vec<String>>().join(" ")));
        }
    }
}

/// As the user would type it. `choice` has the options that chose the problem and the method.
pub fn command_on(command: &str, file: &str, choice: &[String]) -> String {
    let options: String = choice.iter().map(|word| format!(" {}", shell_word(word))).collect();
    format!("judge {command} {}{options}", shell_word(file))
}

//! One failure in full: its input, the difference, the prints and the reasons.

use serde_json::json;

use super::values::{self, Fields};
use super::{BAD, BOLD, CAUTION, CODE, DIM, paint, say};
use crate::checker::{Failure, Judgement, Question};
use crate::kit::Problem;
use crate::kit::case::{self, CaseFile};
use crate::model::{Value, Verdict};
use crate::support::files;
use crate::support::text::{printable, shell_word};

/// A longer command is no help, if there is a case to name instead.
const LONGEST_COMMAND: usize = 240;
/// How the names start of the cases that `import` and `stress --save` write.
const MADE_UP_CASES: [&str; 2] = ["generated", "stress-"];

/// Who is answerable for an input's being legal.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    User,
    /// The judge, unless it is found among the examples and the user's cases.
    Unknown,
}

pub fn headline(verdict: Verdict, rest: &str) {
    let mut name = verdict.in_words();
    name[..1].make_ascii_uppercase();
    let rest = if rest.is_empty() { String::new() } else { paint(BOLD, format!(" {rest}")) };
    say(format!("\n{}{rest}", paint(BAD, name)));
}

pub fn indented(text: &str) {
    text.lines().for_each(|line| say(format!("  {}", printable(line))));
}

pub fn show_compile_errors(errors: &str) {
    headline(Verdict::CompileError, "");
    indented(errors);
}

pub fn show(problem: &Problem, question: &Question, judgement: &Judgement) {
    show_from(problem, question, judgement, Source::Unknown);
}

pub fn show_from(problem: &Problem, question: &Question, judgement: &Judgement, source: Source) {
    values::show(problem, question, judgement.actual.as_ref());
    if !judgement.prints.excerpt.is_empty() {
        Fields::of(problem).say("printed", DIM, &printable(&judgement.prints.excerpt.join("\n")));
    }
    say("");
    show_reasons(&judgement.reasons);
    show_caveats(&caveats(problem, &question.input, judgement.verdict, source));
}

/// What `show` says of a failure, without its input and answers.
pub fn show_remarks(problem: &Problem, Failure { question, judgement }: &Failure) {
    show_reasons(&judgement.reasons);
    show_caveats(&caveats(problem, &question.input, judgement.verdict, Source::Unknown));
}

fn show_caveats(caveats: &[String]) {
    for caveat in caveats {
        say(format!("  {} {}", paint(CAUTION, "warning:"), printable(caveat)));
    }
}

/// Why this failure may not be the solution's fault: what the page says and the judge cannot check.
pub fn caveats(
    problem: &Problem,
    input: &[Value],
    verdict: Verdict,
    source: Source,
) -> Vec<String> {
    let is_a_failure = ![Verdict::Accepted, Verdict::CompileError].contains(&verdict);
    let Some(unchecked) = problem.unchecked.as_ref().filter(|_| is_a_failure) else {
        return Vec::new();
    };
    let mut caveats: Vec<String> = Vec::new();
    if !unchecked.constraints.is_empty()
        && source != Source::User
        && !is_written_out(problem, input)
    {
        let lines = unchecked.constraints.iter();
        caveats.extend(lines.map(|line| format!("check that this input obeys \"{line}\"")));
    }
    if verdict == Verdict::WrongAnswer && problem.has_one_answer() {
        caveats.extend(unchecked.answers.iter().map(|line| {
            format!("the answer was compared with the reference's alone, so check that it is not also right: \"{line}\"")
        }));
    }
    caveats
}

/// Whether one of the problem's examples, or a case that the user added, has this input.
fn is_written_out(problem: &Problem, input: &[Value]) -> bool {
    files::entries(&problem.cases_folder()).into_iter().any(|path| {
        let name = files::stem(&path);
        let is_recipe = |text: &str| {
            text.lines().any(|line| line.trim_start_matches([' ', '[']).starts_with("generate"))
        };
        !MADE_UP_CASES.iter().any(|start| name.starts_with(start))
            && files::read_text(&path, case::MOST_MIB).is_ok_and(|file| !is_recipe(&file.text))
            && case::read_input(problem, &CaseFile { path, name }).is_ok_and(|own| own == input)
    })
}

pub fn show_reasons(reasons: &[String]) {
    for reason in reasons {
        say(format!(
            "  {} {}",
            paint(CAUTION, "why:"),
            printable(reason).replace('\n', "\n       ")
        ));
    }
}

pub fn show_notes(notes: &[String]) {
    const MOST_NOTES: usize = 8;
    for (index, note) in notes.iter().take(MOST_NOTES).enumerate() {
        say(paint(DIM, format!("{}note: {note}", if index == 0 { "\n" } else { "" })));
    }
    if notes.len() > MOST_NOTES {
        say(paint(DIM, format!("note: and {} more, which --json lists", notes.len() - MOST_NOTES)));
    }
}

/// The options that give a command this input. `case` is what `--case` takes for it, if anything.
pub fn input_options(input: &[Value], case: Option<&str>) -> Option<String> {
    let values: Vec<String> =
        input.iter().map(|value| serde_json::to_string(value).unwrap_or_default()).collect();
    let spelled = format!("--input={}", shell_word(&values.join(" ")));
    case.map(|case| format!("--case {}", shell_word(case)))
        .or((spelled.len() < LONGEST_COMMAND).then_some(spelled))
}

pub fn suggest_explain(problem: &Problem, input: &[Value], case: Option<&str>) {
    let own = problem.kind.explain_arguments(input);
    let own = own
        .map(|words| words.iter().map(|word| shell_word(word)).collect::<Vec<String>>().join(" "));
    let options =
        own.filter(|own| own.len() < LONGEST_COMMAND).or_else(|| input_options(input, case));
    let has_more_to_show = problem.kind.has_own_search() || problem.hooks.explainer.is_some();
    let command = options
        .map(|options| format!("judge explain {options} --problem {}", shell_word(&problem.id)));
    suggest("see:", command.filter(|_| has_more_to_show));
}

pub fn suggest(label: &str, command: Option<String>) {
    if let Some(command) = command {
        say(format!("  {} {}", paint(DIM, label), paint(CODE, command)));
    }
}

pub fn json(problem: &Problem, failure: &Failure) -> serde_json::Value {
    json!({
        "verdict": failure.judgement.verdict,
        "input": values::input_json(problem, &failure.question.input),
        "expected": failure.question.expected,
        "actual": failure.judgement.actual,
        "prints": failure.judgement.prints.excerpt.join("\n"),
        "unchecked": caveats(problem, &failure.question.input, failure.judgement.verdict, Source::Unknown),
    })
}

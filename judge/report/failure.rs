//! One failure in full: its input, the difference, the prints and the reasons.

use std::path::Path;

use serde_json::{Map, json};

use super::{BAD, BOLD, CAUTION, CODE, DIM, GOOD, paint, say};
use crate::checker::diff::{Diff, Label, Row};
use crate::checker::{Judgement, Question};
use crate::extras::ladder::Puzzle;
use crate::kit::Problem;
use crate::model::{Type, Value, Verdict};
use crate::support::files;
use crate::support::text::{clip, count, printable, shell_word};
use crate::trial::investigation::Failure;

const WIDTH: usize = 76;
const MOST_ITEMS_A_ROW: usize = 9;
/// More words than this make too long a command, if there is a case file to name instead.
const MOST_WORDS_A_COMMAND: usize = 30;

pub fn headline(verdict: Verdict, rest: &str) {
    let mut name = verdict.id().replace('_', " ");
    name[..1].make_ascii_uppercase();
    let rest = if rest.is_empty() { String::new() } else { paint(BOLD, format!(" {rest}")) };
    say(format!("\n{}{rest}", paint(BAD, name)));
}

pub fn indented(text: &str) {
    text.lines().for_each(|line| say(format!("  {}", printable(line))));
}

fn field(name: &str, style: anstyle::Style, text: &str) {
    say(format!("  {} {text}", paint(style, format!("{name:<9}"))));
}

/// On one line, saying how much was left out.
pub fn brief(value: &Value) -> String {
    let text = value.to_string();
    match value.items().len() {
        items @ 1.. if text.len() > WIDTH + 14 => {
            format!("{} ({})", clip(&text, WIDTH - 8), count(items, "item"))
        }
        _ => clip(&text, WIDTH + 14).into(),
    }
}

pub fn show(
    problem: &Problem,
    question: &Question,
    judgement: &Judgement,
    explanations: &[String],
) {
    for (parameter, value) in problem.signature.parameters.iter().zip(&question.input) {
        field(&parameter.name, DIM, &brief(value));
    }
    field("expected", DIM, &brief(&question.expected));
    if let Some(actual) = &judgement.actual {
        field("got", DIM, &brief(actual));
        if problem.signature.returns.item().is_some() && matches!(actual, Value::List(_)) {
            show_diff(problem, &Diff::between(&problem.signature, &question.expected, actual));
        }
    }
    for (index, line) in judgement.prints.excerpt.iter().enumerate() {
        field(if index == 0 { "printed" } else { "" }, DIM, &printable(line));
    }
    say("");
    for reason in judgement.reasons(problem, question).iter().chain(explanations) {
        say(format!(
            "  {} {}",
            paint(CAUTION, "why:"),
            printable(reason).replace('\n', "\n       ")
        ));
    }
}

fn show_diff(problem: &Problem, diff: &Diff) {
    let separator = if problem.extra.ladder_rules().is_some() { " -> " } else { ", " };
    for &(label, total) in &diff.totals {
        let style = if label == Label::Missing { GOOD } else { BAD };
        let rows: Vec<&Row> = diff.rows.iter().filter(|row| row.label == label).collect();
        rows.iter().for_each(|row| field(label.name(), style, &spell_row(row, separator, style)));
        if total > rows.len() {
            field(
                "",
                DIM,
                &paint(DIM, format!("and {} more {}", total - rows.len(), label.name())),
            );
        }
    }
}

/// The stars mark a difference where there is no colour. A long row shows the part around its first.
fn spell_row(row: &Row, separator: &str, style: anstyle::Style) -> String {
    let items = row.item.items();
    if items.is_empty() {
        return brief(row.item);
    }
    let start = row
        .marked
        .first()
        .map_or(0, |first| first.saturating_sub(2))
        .min(items.len().saturating_sub(MOST_ITEMS_A_ROW));
    let end = items.len().min(start + MOST_ITEMS_A_ROW);
    let spell = |at: usize| {
        let text = items[at].to_string();
        let text = clip(if separator == ", " { &text } else { text.trim_matches('"') }, 16);
        if row.marked.contains(&at) { paint(style, format!("*{text}*")) } else { text.into() }
    };
    let skipped = |items: usize| (items > 0).then(|| paint(DIM, format!("({items} more)")));
    let parts =
        skipped(start).into_iter().chain((start..end).map(spell)).chain(skipped(items.len() - end));
    parts.collect::<Vec<String>>().join(separator)
}

/// The command that shows the search for this input, if the problem has one.
pub fn explain_command(problem: &Problem, input: &[Value], case: Option<&Path>) -> Option<String> {
    problem.extra.ladder_rules()?;
    let puzzle = Puzzle::of(input);
    let what = match case.filter(|_| puzzle.words.len() > MOST_WORDS_A_COMMAND) {
        Some(path) => format!("--case {}", shell_word(&files::shown(path))),
        None => {
            let words = puzzle.words().collect::<Vec<&str>>().join(",");
            format!(
                "{} {} --words {}",
                shell_word(puzzle.begin),
                shell_word(puzzle.end),
                shell_word(&words)
            )
        }
    };
    Some(format!("judge explain {what} --problem {}", shell_word(&problem.id)))
}

pub fn suggest(label: &str, command: Option<String>) {
    if let Some(command) = command {
        say(format!("  {} {}", paint(DIM, label), paint(CODE, command)));
    }
}

/// "3 words", "2,000 nodes".
pub fn size_in_words(problem: &Problem, size: usize) -> String {
    let kinds = || problem.signature.parameters.iter().map(|parameter| &parameter.kind);
    let has_tree = kinds().any(|kind| *kind == Type::Tree);
    count(
        size,
        if problem.extra.ladder_rules().is_some() {
            "word"
        } else if has_tree {
            "node"
        } else {
            "item"
        },
    )
}

pub fn input_json(problem: &Problem, input: &[Value]) -> serde_json::Value {
    let pairs = problem.signature.parameters.iter().zip(input);
    pairs
        .map(|(parameter, value)| (parameter.name.clone(), json!(value)))
        .collect::<Map<_, _>>()
        .into()
}

pub fn json(problem: &Problem, failure: &Failure) -> serde_json::Value {
    json!({
        "verdict": failure.judgement.verdict,
        "input": input_json(problem, &failure.question.input),
        "expected": failure.question.expected,
        "actual": failure.judgement.actual,
        "prints": failure.judgement.prints.excerpt.join("\n"),
    })
}

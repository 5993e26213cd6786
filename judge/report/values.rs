//! An input, its expected answer and the actual one, with the difference marked.

use anstyle::Style;
use serde_json::{Map, json};

use super::{BAD, DIM, GOOD, paint, say};
use crate::checker::diff::{Diff, Label, Row};
use crate::checker::{Question, are_close};
use crate::inputs::window;
use crate::kit::Problem;
use crate::model::bounds::span;
use crate::model::{Parameter, Value};
use crate::support::text::{clip, count, printable};

const WIDTH: usize = 76;
const LEAST_LABEL_WIDTH: usize = 9;
const MOST_ITEMS_A_ROW: usize = 9;

/// Prints labelled values with their columns lined up.
#[derive(Clone, Copy)]
pub struct Fields {
    label_width: usize,
}

impl Fields {
    pub fn of(problem: &Problem) -> Self {
        let names = problem.signature.parameters.iter().map(|parameter| parameter.name.len());
        Self { label_width: names.fold(LEAST_LABEL_WIDTH, usize::max) }
    }

    /// `text` must be printable, and may have several lines.
    pub fn say(self, label: &str, style: Style, text: &str) {
        let width = self.label_width;
        let text = text.replace('\n', &format!("\n{:1$}", "", width + 3));
        say(format!("  {} {text}", paint(style, format!("{label:<width$}"))));
    }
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

/// The rows and columns of a list of equally long lists of plain values.
fn sides(value: &Value) -> Option<[usize; 2]> {
    let (rows, columns) = (value.items(), value.items().first()?.items().len());
    let is_row = |row: &Value| {
        row.items().len() == columns
            && row.items().iter().all(|cell| !matches!(cell, Value::List(_)))
    };
    (columns > 0 && rows.iter().all(is_row)).then_some([rows.len(), columns])
}

/// A row on each line. Stars mark the cells that differ from `other`, which has the same sides.
fn grid(value: &Value, focus: [usize; 2], other: Option<(&Value, Style)>) -> String {
    let Some(sides) = sides(value) else {
        let rows: Vec<String> = value.items().iter().map(|row| row.clipped(WIDTH)).collect();
        let fits = rows.len() <= window([rows.len(), 0], [0; 2])[0].len();
        return if fits { format!("[{}]", rows.join(",\n ")) } else { brief(value) };
    };
    let [rows, columns] = window(sides, focus);
    let cell =
        |grid: &'_ Value, row: usize, column: usize| grid.items()[row].items()[column].clone();
    let text = |row: usize, column: usize| {
        let own = cell(value, row, column);
        match other.filter(|(other, _)| !are_close(&cell(other, row, column), &own)) {
            Some((_, style)) => (format!("*{}*", own.clipped(16)), style),
            None => (own.clipped(16), Style::new()),
        }
    };
    let width = |column: usize| {
        rows.clone().map(|row| text(row, column).0.chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = columns.clone().map(width).collect();
    let line = |row: usize| {
        let cells = columns.clone().zip(&widths).map(|(column, &width)| {
            let (text, style) = text(row, column);
            paint(style, format!("{text:>width$}"))
        });
        format!("[{}]", cells.collect::<Vec<String>>().join(", "))
    };
    let lines = rows.clone().map(line).collect::<Vec<String>>().join(",\n ");
    if [rows.len(), columns.len()] == sides {
        return format!("[{lines}]");
    }
    let span = |range: std::ops::Range<usize>| span(&(range.start..=range.end - 1));
    let [all_rows, all_columns] = sides;
    let part = format!(
        "... (rows {} and columns {} of {all_rows} x {all_columns})",
        span(rows),
        span(columns)
    );
    format!("[{lines}\n {}", paint(DIM, part))
}

pub fn argument(parameter: &Parameter, value: &Value, focus: [usize; 2]) -> String {
    if parameter.is_grid() { grid(value, focus, None) } else { brief(value) }
}

pub fn answers_with_a_grid(problem: &Problem, answer: &Value) -> bool {
    let signature = &problem.signature;
    let is_alike = |own: &Parameter| {
        own.is_grid() && signature.returns.item().is_some_and(|row| row.item().is_some())
    };
    !signature.is_unordered()
        && signature.parameters.iter().any(is_alike)
        && sides(answer).is_some()
}

pub fn answer(problem: &Problem, answer: &Value) -> String {
    if answers_with_a_grid(problem, answer) { grid(answer, [0; 2], None) } else { brief(answer) }
}

pub fn show(problem: &Problem, question: &Question, actual: Option<&Value>) {
    let (signature, fields, expected) =
        (&problem.signature, Fields::of(problem), &question.expected);
    // Where several answers are right, a difference from one of them means nothing.
    let has_one_answer = problem.has_one_answer();
    let is_grid = answers_with_a_grid(problem, expected);
    let twin =
        actual.filter(|actual| is_grid && has_one_answer && sides(actual) == sides(expected));
    let focus = twin.and_then(|actual| first_difference(expected, actual)).unwrap_or_default();

    for (parameter, value) in signature.parameters.iter().zip(&question.input) {
        fields.say(&parameter.name, DIM, &argument(parameter, value, focus));
    }
    for (label, text) in problem.kind.sketch(signature, &question.input) {
        fields.say(label, DIM, &printable(&text));
    }
    if let Some(actual) = twin {
        fields.say("expected", DIM, &grid(expected, focus, Some((actual, GOOD))));
        return fields.say("got", DIM, &grid(actual, focus, Some((expected, BAD))));
    }
    fields.say("expected", DIM, &answer(problem, expected));
    if !has_one_answer {
        fields.say("", DIM, &paint(DIM, "(any right answer is accepted)"));
    }
    let Some(actual) = actual else { return };
    fields.say("got", DIM, &answer(problem, actual));
    if has_one_answer
        && !is_grid
        && signature.returns.is_sized()
        && matches!(actual, Value::List(_))
    {
        show_difference(problem, fields, expected, actual);
    }
}

fn first_difference(expected: &Value, actual: &Value) -> Option<[usize; 2]> {
    let differs =
        |a: &Value, b: &Value| a.items().iter().zip(b.items()).position(|(a, b)| !are_close(a, b));
    let row = differs(expected, actual)?;
    Some([row, differs(&expected.items()[row], &actual.items()[row]).unwrap_or(0)])
}

fn show_difference(problem: &Problem, fields: Fields, expected: &Value, actual: &Value) {
    let signature = &problem.signature;
    let is_flat = !signature.returns.item().is_some_and(|item| item.is_sized());
    if !signature.is_unordered()
        && (is_flat || *signature.returns.leaf() == crate::model::Type::Double)
    {
        let (wanted, got) = (expected.items(), actual.items());
        let at = wanted.iter().zip(got).take_while(|(a, b)| are_close(a, b)).count();
        let item =
            |items: &[Value]| items.get(at).map_or("nothing".into(), |item| item.clipped(40));
        return fields.say(
            "differs",
            BAD,
            &format!("at index {at}: {} in place of {}", item(got), item(wanted)),
        );
    }
    let diff = Diff::between(signature, expected, actual);
    for &(label, total) in &diff.totals {
        let style = if label == Label::Missing { GOOD } else { BAD };
        let rows: Vec<&Row> = diff.rows.iter().filter(|row| row.label == label).collect();
        for row in &rows {
            fields.say(
                label.name(),
                style,
                &spell_row(row, problem.kind.answers_with_paths(), style),
            );
        }
        if total > rows.len() {
            fields.say(
                "",
                DIM,
                &paint(DIM, format!("and {} more {}", total - rows.len(), label.name())),
            );
        }
    }
}

/// The stars mark a difference where there is no colour. A long row shows the part around its first.
fn spell_row(row: &Row, is_path: bool, style: Style) -> String {
    let items = row.item.items();
    // A pair, such as a cell, is one thing.
    if items.is_empty() || (items.len() <= 2 && !is_path) {
        return brief(row.item);
    }
    let start = row.marked.first().map_or(0, |first| first.saturating_sub(2));
    let start = start.min(items.len().saturating_sub(MOST_ITEMS_A_ROW));
    let end = items.len().min(start + MOST_ITEMS_A_ROW);
    let spell = |at: usize| {
        let text = items[at].to_string();
        let text = clip(if is_path { text.trim_matches('"') } else { &text }, 16);
        if row.marked.contains(&at) { paint(style, format!("*{text}*")) } else { text.into() }
    };
    let skipped = |items: usize| (items > 0).then(|| paint(DIM, format!("({items} more)")));
    let parts =
        skipped(start).into_iter().chain((start..end).map(spell)).chain(skipped(items.len() - end));
    parts.collect::<Vec<String>>().join(if is_path { " -> " } else { ", " })
}

pub fn input_json(problem: &Problem, input: &[Value]) -> serde_json::Value {
    let pairs = problem.signature.parameters.iter().zip(input);
    pairs
        .map(|(parameter, value)| (parameter.name.clone(), json!(value)))
        .collect::<Map<_, _>>()
        .into()
}

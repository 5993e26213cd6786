//! A solution's results on the cases.

use serde::Serialize;
use serde_json::json;

use super::{BOLD, DIM, emit_json, failure, milliseconds, paint, say, table, verdict_style};
use crate::kit::Problem;
use crate::languages::Language;
use crate::model::limits::MIB;
use crate::model::value::size_of;
use crate::model::{Limits, Verdict};
use crate::support::text::{clip, count, printable};
use crate::trial::choose::Choice;
use crate::trial::investigation::Findings;
use crate::trial::{Marks, Suite};

/// What was judged, and as what.
pub struct Heading<'a> {
    pub file: String,
    pub problem: &'a Problem,
    pub language: &'static dyn Language,
    /// For a learner's file.
    pub choice: Option<&'a Choice<'a>>,
}

impl Heading<'_> {
    pub fn show(&self) {
        let basis = self.choice.and_then(|choice| {
            let basis = choice.basis.as_ref()?;
            Some(if choice.is_guess {
                format!("; a guess, as {basis}")
            } else {
                format!("; {basis}")
            })
        });
        let detail = format!(
            "({}{}), {}",
            self.problem.title,
            basis.unwrap_or_default(),
            self.language.facts().name
        );
        say(format!(
            "{}: {} {}",
            paint(BOLD, &self.file),
            paint(BOLD, &self.problem.id),
            paint(DIM, detail)
        ));
        if let Some(choice) = self.choice.filter(|choice| !choice.passed_over.is_empty()) {
            let (chosen, others) = (choice.function.path(), choice.passed_over.join(", "));
            say(paint(
                DIM,
                format!("Judging {chosen}, not {}. Choose with --entry.", clip(&others, 200)),
            ));
        }
    }

    pub fn json(&self) -> serde_json::Value {
        json!({
            "file": self.file,
            "problem": self.problem.id,
            "language": self.language.facts().id,
            "entry": self.choice.map(|choice| choice.function.path()),
            "guessed": self.choice.is_some_and(|choice| choice.is_guess),
        })
    }
}

pub struct Run<'a> {
    pub heading: Heading<'a>,
    pub suite: &'a Suite,
    pub marks: &'a Marks,
    pub limits: Limits,
    pub findings: &'a Findings,
}

#[derive(Serialize)]
struct RunJson<'a> {
    #[serde(flatten)]
    heading: serde_json::Value,
    verdict: Verdict,
    passed: usize,
    total: usize,
    message: String,
    cpu_ms: f64,
    peak_mib: u64,
    broken: &'a [String],
    notes: &'a [String],
    failure: Option<serde_json::Value>,
    shrunk: Option<serde_json::Value>,
    cases: Vec<CaseJson<'a>>,
}

#[derive(Serialize)]
struct CaseJson<'a> {
    name: &'a str,
    verdict: &'static str,
    cpu_ms: f64,
    message: String,
}

impl Run<'_> {
    /// The first failure in full, and nothing if there is none.
    pub fn show_failure(&self) {
        let problem = self.heading.problem;
        if let Some(errors) = &self.marks.compile_errors {
            failure::headline(Verdict::CompileError, "");
            failure::indented(errors);
        }
        let Some((index, judgement)) = self.marks.first_failure() else { return };
        let (case, explanations) = (&self.suite.cases[index], &self.findings.explanations[..]);
        failure::headline(judgement.verdict, &format!("on case {}", case.name));
        failure::indented(&clip(
            &case
                .note
                .as_deref()
                .unwrap_or_default()
                .lines()
                .take(6)
                .collect::<Vec<_>>()
                .join("\n"),
            600,
        ));
        let shrunk = self.findings.shrunk.as_ref();
        failure::show(
            problem,
            &case.question,
            judgement,
            if shrunk.is_some() { &[] } else { explanations },
        );
        failure::suggest(
            "see:",
            failure::explain_command(problem, &case.question.input, Some(&case.path)),
        );
        if let Some(shrunk) = shrunk {
            let size = failure::size_in_words(problem, size_of(&shrunk.question.input));
            failure::headline(
                shrunk.judgement.verdict,
                &format!("on a smaller input too, shrunk to {size}"),
            );
            failure::show(problem, &shrunk.question, &shrunk.judgement, explanations);
            let command = failure::explain_command(problem, &shrunk.question.input, None);
            failure::suggest("see:", command.filter(|command| command.len() < 300));
        }
    }

    pub fn show_summary(&self) {
        let (marks, total, verdict) = (self.marks, self.suite.cases.len(), self.marks.verdict());
        marks.notes.iter().for_each(|note| say(paint(DIM, format!("note: {note}"))));
        let mut tally = format!("{} of {} passed", marks.passed(), count(total, "case"));
        let failed = marks.judgements.len() - marks.passed();
        for (number, what) in [
            (failed, "failed"),
            (total - marks.judgements.len(), "skipped"),
            (self.suite.broken.len(), "broken"),
        ] {
            tally.extend((number > 0).then(|| format!(", {number} {what}")));
        }
        say(format!("\n{}: {tally}", paint(verdict_style(verdict), verdict.id())));
        if !marks.judgements.is_empty() {
            let (all, slowest, most) = (
                milliseconds(marks.cpu()),
                milliseconds(marks.slowest()),
                self.limits.cpu.as_millis(),
            );
            let (peak, cap) = (marks.peak_bytes().div_ceil(MIB), self.limits.memory_bytes / MIB);
            say(paint(
                DIM,
                format!(
                    "CPU {all:.0} ms, slowest case {slowest:.0} of {most} ms; peak memory {peak} of {cap} MiB"
                ),
            ));
        }
    }

    pub fn row(&self) -> Vec<String> {
        let (marks, verdict) = (self.marks, self.marks.verdict());
        vec![
            printable(&self.heading.problem.id),
            printable(&self.heading.file),
            paint(verdict_style(verdict), verdict.id()),
            format!("{}/{}", marks.passed(), self.suite.cases.len()),
            format!("{:.0} ms", milliseconds(marks.cpu())),
            format!("{} MiB", marks.peak_bytes().div_ceil(MIB)),
        ]
    }

    pub fn emit_json(&self) {
        let (problem, marks) = (self.heading.problem, self.marks);
        let cases = self.suite.cases.iter().enumerate().map(|(index, case)| {
            let judgement = marks.judgements.get(index);
            CaseJson {
                name: &case.name,
                verdict: judgement.map_or("skipped", |judgement| judgement.verdict.id()),
                cpu_ms: judgement.map_or(0.0, |judgement| milliseconds(judgement.cpu)),
                message: judgement
                    .map(|each| each.reasons(problem, &case.question).join("\n"))
                    .unwrap_or_default(),
            }
        });
        let cases: Vec<CaseJson> = cases.collect();
        let first = marks.first_failure();
        let mut message: Vec<String> = marks.compile_errors.iter().cloned().collect();
        message.extend(first.map(|(index, _)| cases[index].message.clone()));
        if let Some(shrunk) = &self.findings.shrunk {
            let input = failure::input_json(problem, &shrunk.question.input).to_string();
            message.push(format!("it also fails on the smaller input {}", clip(&input, 600)));
            message.extend(shrunk.judgement.reasons(problem, &shrunk.question));
        }
        message.extend(self.findings.explanations.iter().cloned());
        emit_json(&RunJson {
            heading: self.heading.json(),
            verdict: marks.verdict(),
            passed: marks.passed(),
            total: cases.len(),
            message: message.join("\n"),
            cpu_ms: milliseconds(marks.cpu()),
            peak_mib: marks.peak_bytes().div_ceil(MIB),
            notes: &marks.notes,
            broken: &self.suite.broken,
            failure: first.map(|(index, judgement)| {
                let case = &self.suite.cases[index];
                let input = failure::input_json(problem, &case.question.input);
                json!({"case": case.name, "note": case.note, "input": input, "prints": judgement.prints.excerpt.join("\n")})
            }),
            shrunk: self.findings.shrunk.as_ref().map(|shrunk| failure::json(problem, shrunk)),
            cases,
        });
    }
}

pub fn show_table(rows: &[Vec<String>]) {
    let header =
        ["problem", "file", "verdict", "passed", "CPU", "memory"].map(|name| paint(DIM, name));
    table(&[&[header.to_vec()], rows].concat());
}

pub fn unjudged_row(file: &str) -> Vec<String> {
    vec!["-".into(), printable(file), paint(super::BAD, "not judged")]
}

/// Tells of the cases that are broken or doubtful, on stderr.
pub fn show_case_problems(suite: &Suite) {
    const MOST_WARNINGS: usize = 10;
    suite.warnings.iter().take(MOST_WARNINGS).for_each(super::warning);
    if suite.warnings.len() > MOST_WARNINGS {
        super::warning(format!(
            "and {}",
            count(suite.warnings.len() - MOST_WARNINGS, "more warning")
        ));
    }
    suite.broken.iter().for_each(|message| super::error(format!("broken case: {message}")));
}

//! A solution's results on the cases.

use serde::Serialize;
use serde_json::json;

use super::failure::Source;
use super::heading::{Heading, merged};
use super::{BAD, BOLD, DIM, failure, milliseconds, paint, say, table, values, verdict_style};
use crate::model::limits::MIB;
use crate::model::{Limits, Value, Verdict};
use crate::support::text::{clip, count, printable};
use crate::trial::diagnosis::Diagnosis;
use crate::trial::{CaseResults, Suite};

pub struct Run<'a> {
    pub heading: Heading<'a>,
    pub suite: &'a Suite,
    pub results: &'a CaseResults,
    pub limits: Limits,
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
        self.results.compile_errors.as_deref().into_iter().for_each(failure::show_compile_errors);
        let Some((index, judgement)) = self.results.first_failure() else { return };
        let case = &self.suite.cases[index];
        failure::headline(judgement.verdict, &format!("on case {}", case.name));
        if let Some(note) = &case.note {
            let lines: Vec<&str> = note.lines().take(6).collect();
            failure::indented(&format!("about the input: {}", clip(&lines.join("\n"), 600)));
        }
        failure::show(self.heading.problem, &case.question, judgement);
    }

    /// Follows `show_failure`.
    pub fn show_diagnosis(&self, diagnosis: &Diagnosis) {
        let problem = self.heading.problem;
        if let Some(shrunk) = &diagnosis.shrunk {
            if let Some((index, _)) = self.results.first_failure() {
                let case = &self.suite.cases[index];
                failure::suggest_explain(problem, &case.question.input, Some(&case.address));
            }
            let size = problem.kind.describe_size(&problem.signature, &shrunk.question.input);
            failure::headline(
                shrunk.judgement.verdict,
                &format!("on a simpler input too, shrunk to {size}"),
            );
            failure::show(problem, &shrunk.question, &shrunk.judgement);
        }
        failure::show_reasons(&diagnosis.explanations);
    }

    /// With what `--case` takes for it, if anything.
    pub fn smallest_failing_input<'d>(
        &'d self,
        diagnosis: &'d Diagnosis,
    ) -> Option<(&'d [Value], Option<&'d str>)> {
        let case = &self.suite.cases[self.results.first_failure()?.0];
        Some(match &diagnosis.shrunk {
            Some(shrunk) => (&shrunk.question.input, None),
            None => (&case.question.input, Some(&case.address)),
        })
    }

    pub fn suggest_explain(&self, diagnosis: &Diagnosis) {
        if let Some((input, address)) = self.smallest_failing_input(diagnosis) {
            failure::suggest_explain(self.heading.problem, input, address);
        }
    }

    pub fn show_summary(&self) {
        let (results, total, verdict) =
            (self.results, self.suite.cases.len(), self.results.verdict());
        failure::show_notes(&results.notes);
        let mut tally = format!("{} of {} passed", results.passed(), count(total, "case"));
        let failed = results.judgements.len() - results.passed();
        for (number, what) in [
            (failed, "failed"),
            (total - results.judgements.len(), "skipped"),
            (self.suite.broken.len(), "broken"),
        ] {
            tally.extend((number > 0).then(|| format!(", {number} {what}")));
        }
        say(format!("\n{}: {tally}", paint(verdict_style(verdict), verdict.id())));
        if !results.judgements.is_empty() {
            let (all, slowest, most) = (
                milliseconds(results.cpu()),
                milliseconds(results.slowest()),
                self.limits.cpu.as_millis(),
            );
            let (peak, cap) = (results.peak_bytes().div_ceil(MIB), self.limits.memory_bytes / MIB);
            say(paint(
                DIM,
                format!(
                    "CPU {all:.0} ms, slowest case {slowest:.0} of {most} ms; peak memory {peak} of {cap} MiB"
                ),
            ));
        }
    }

    pub fn row(&self) -> Vec<String> {
        let (results, verdict) = (self.results, self.results.verdict());
        vec![
            printable(&self.heading.problem.id),
            printable(&self.heading.file),
            paint(verdict_style(verdict), verdict.id()),
            format!("{}/{}", results.passed(), self.suite.cases.len()),
            format!("{:.0} ms", milliseconds(results.cpu())),
            format!("{} MiB", results.peak_bytes().div_ceil(MIB)),
        ]
    }

    pub fn json(&self, diagnosis: &Diagnosis) -> serde_json::Value {
        let (problem, results) = (self.heading.problem, self.results);
        let cases = self.suite.cases.iter().enumerate().map(|(index, case)| {
            let judgement = results.judgements.get(index);
            CaseJson {
                name: &case.name,
                verdict: judgement.map_or("skipped", |judgement| judgement.verdict.id()),
                cpu_ms: judgement.map_or(0.0, |judgement| milliseconds(judgement.cpu)),
                message: judgement.map(|each| each.reasons.join("\n")).unwrap_or_default(),
            }
        });
        let first = results.first_failure();
        let mut message: Vec<String> = results.compile_errors.iter().cloned().collect();
        message.extend(first.iter().flat_map(|(_, judgement)| judgement.reasons.clone()));
        if let Some(shrunk) = &diagnosis.shrunk {
            let input = values::input_json(problem, &shrunk.question.input).to_string();
            message.push(format!("it also fails on the smaller input {}", clip(&input, 600)));
            message.extend(shrunk.judgement.reasons.iter().cloned());
        }
        message.extend(diagnosis.explanations.iter().cloned());
        let failure = first.map(|(index, judgement)| {
            let case = &self.suite.cases[index];
            json!({
                "case": case.name,
                "note": case.note,
                "input": values::input_json(problem, &case.question.input),
                "expected": case.question.expected,
                "actual": judgement.actual,
                "prints": judgement.prints.excerpt.join("\n"),
                "unchecked": failure::caveats(problem, &case.question.input, judgement.verdict, Source::Unknown),
            })
        });
        let own = json!({
            "verdict": results.verdict(),
            "passed": results.passed(),
            "total": self.suite.cases.len(),
            "message": message.join("\n"),
            "cpu_ms": milliseconds(results.cpu()),
            "peak_mib": results.peak_bytes().div_ceil(MIB),
            "broken": self.suite.broken,
            "notes": results.notes,
            "failure": failure,
            "shrunk": diagnosis.shrunk.as_ref().map(|shrunk| failure::json(problem, shrunk)),
            "cases": cases.collect::<Vec<CaseJson>>(),
        });
        merged([self.heading.json(), own]).into()
    }
}

/// One row for all the references of a problem, each with its name.
pub fn problem_row(runs: &[(String, Run)]) -> Option<Vec<String>> {
    let (_, first) = runs.first()?;
    let mut verdicts = runs.iter().map(|(_, run)| run.results.verdict());
    let verdict =
        verdicts.find(|verdict| *verdict != Verdict::Accepted).unwrap_or(Verdict::Accepted);
    let name = |(name, run): &(String, Run)| match run.results.verdict() {
        Verdict::Accepted => printable(name),
        _ => paint(BAD, name),
    };
    Some(vec![
        paint(BOLD, &first.heading.problem.id),
        paint(verdict_style(verdict), verdict.id()),
        format!("{:>5}", first.suite.cases.len()),
        runs.iter().map(name).collect::<Vec<String>>().join(", "),
    ])
}

pub fn show_problem_table(rows: &[Vec<String>]) {
    let header = ["problem", "verdict", "cases", "references"].map(|name| paint(DIM, name));
    table(&[&[header.to_vec()], rows].concat());
}

pub fn show_table(rows: &[Vec<String>]) {
    let header =
        ["problem", "file", "verdict", "passed", "CPU", "memory"].map(|name| paint(DIM, name));
    table(&[&[header.to_vec()], rows].concat());
}

pub fn unjudged_row(file: &str) -> Vec<String> {
    vec!["-".into(), printable(file), paint(BAD, "not judged")]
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

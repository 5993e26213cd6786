//! What a hunt for a failing input found.

use std::path::Path;

use serde_json::json;

use super::run::Heading;
use super::{DIM, emit_json, failure, paint, say, verdict_style};
use crate::model::Verdict;
use crate::model::value::size_of;
use crate::support::files;
use crate::support::text::count;
use crate::trial::stress::{Haul, Hunt};

pub struct Stress<'a> {
    pub heading: Heading<'a>,
    pub hunt: Hunt,
    pub haul: &'a Haul,
    pub saved: Option<&'a Path>,
}

impl Stress<'_> {
    fn is_cut_by_clock(&self) -> bool {
        self.hunt.tries.is_none() && self.haul.verdict() == Verdict::Accepted
    }

    pub fn show(&self) {
        let (problem, haul, verdict) = (self.heading.problem, self.haul, self.haul.verdict());
        let (seed, tries) = (self.hunt.seed, count(haul.tries as usize, "try"));
        let outcome = paint(verdict_style(verdict), verdict.id());
        if let Some(errors) = &haul.compile_errors {
            failure::headline(verdict, "");
            failure::indented(errors);
            return say(format!("\n{outcome}"));
        }
        let (Some((first, findings)), Some(smallest)) = (&haul.catch, haul.smallest()) else {
            let largest = failure::size_in_words(problem, haul.largest_size);
            say(format!("\n{outcome}: no failure in {tries} of up to {largest}, with seed {seed}"));
            if self.is_cut_by_clock() {
                say(paint(DIM, "The clock cut the search short. Search on with --tries N."));
            }
            return;
        };
        let [before, after] = [first, smallest]
            .map(|each| failure::size_in_words(problem, size_of(&each.question.input)));
        let history =
            if before == after { String::new() } else { format!(", shrunk from {before}") };
        failure::headline(verdict, &format!("on an input of {after}{history}"));
        failure::show(problem, &smallest.question, &smallest.judgement, &findings.explanations);
        failure::suggest(
            "see:",
            failure::explain_command(problem, &smallest.question.input, self.saved),
        );
        say(format!("\n{outcome}: found in {tries}, with seed {seed}"));
        if findings.is_cut_short {
            say(paint(DIM, "Shrinking ran out of its budget, so a smaller input may fail too."));
        }
        say(paint(
            DIM,
            match self.saved {
                Some(path) => format!("Saved as {}", files::shown(path)),
                None => format!("Keep it as a case with --seed {seed} --save."),
            },
        ));
    }

    pub fn emit_json(&self) {
        let (problem, haul) = (self.heading.problem, self.haul);
        let mut reasons: Vec<String> = haul.compile_errors.iter().cloned().collect();
        reasons.extend(self.is_cut_by_clock().then(|| "the clock cut the search short".into()));
        let mut parts = vec![self.heading.json()];
        if let (Some((_, findings)), Some(smallest)) = (&haul.catch, haul.smallest()) {
            reasons.extend(smallest.judgement.reasons(problem, &smallest.question));
            reasons.extend(findings.explanations.iter().cloned());
            parts.push(failure::json(problem, smallest));
            parts.push(json!({"is_local_minimum": !findings.is_cut_short, "saved": self.saved.map(files::shown)}));
        }
        parts.push(json!({
            "verdict": haul.verdict(),
            "seed": self.hunt.seed,
            "tries": haul.tries,
            "cut_by_clock": self.is_cut_by_clock(),
            "message": reasons.join("\n"),
        }));
        let fields = parts.iter().filter_map(serde_json::Value::as_object).flat_map(Clone::clone);
        emit_json(&fields.collect::<serde_json::Map<_, _>>());
    }
}

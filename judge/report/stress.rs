//! What a stress run found.

use std::path::Path;

use serde_json::json;

use super::heading::{Heading, merged};
use super::{BOLD, CAUTION, DIM, failure, paint, say, verdict_style};
use crate::model::{Value, Verdict};
use crate::support::files;
use crate::support::text::count;
use crate::trial::stress::{StressResults, StressRun};

pub struct Stress<'a> {
    pub heading: Heading<'a>,
    pub run: StressRun,
    pub results: &'a StressResults,
    pub saved: Option<&'a Path>,
}

impl Stress<'_> {
    fn is_cut_by_clock(&self) -> bool {
        self.run.is_ended_by_clock() && self.results.verdict() == Verdict::Accepted
    }

    fn size(&self, input: &[Value]) -> String {
        let problem = self.heading.problem;
        problem.kind.describe_size(&problem.signature, input)
    }

    pub fn show_failure(&self) {
        let (problem, results) = (self.heading.problem, self.results);
        results.compile_errors.as_deref().into_iter().for_each(failure::show_compile_errors);
        let (Some((first, diagnosis)), Some(smallest)) = (&results.failure, results.smallest())
        else {
            return;
        };
        let [before, after] = [first, smallest].map(|each| self.size(&each.question.input));
        let history =
            if before == after { String::new() } else { format!(", shrunk from {before}") };
        failure::headline(results.verdict(), &format!("on an input of {after}{history}"));
        failure::show(problem, &smallest.question, &smallest.judgement);
        failure::show_reasons(&diagnosis.explanations);
    }

    pub fn show_summary(&self) {
        let (results, verdict) = (self.results, self.results.verdict());
        let (seed, tries) = (self.run.seed, count(results.tries as usize, "try"));
        let (outcome, saved) =
            (paint(verdict_style(verdict), verdict.id()), self.saved.map(files::shown));
        if let Some(smallest) = results.smallest() {
            failure::suggest_explain(
                self.heading.problem,
                &smallest.question.input,
                saved.as_deref(),
            );
        }
        failure::show_notes(&results.notes);
        if results.compile_errors.is_some() {
            return say(format!("\n{outcome}"));
        }
        let Some((_, diagnosis)) = &results.failure else { return self.show_no_failure(&outcome) };
        say(format!("\n{outcome}: found in {tries}, with seed {seed}"));
        if diagnosis.is_cut_short {
            say(paint(DIM, "Shrinking ran out of its budget, so a smaller input may fail too."));
        }
        let keep = || format!("Keep it as a case with --seed {seed} --save.");
        say(paint(DIM, saved.map_or_else(keep, |path| format!("Saved as {path}"))));
    }

    fn show_no_failure(&self, outcome: &str) {
        let (results, seed) = (self.results, self.run.seed);
        let largest = results.largest.as_ref().map_or("no size".into(), |input| self.size(input));
        let most: Vec<String> = results.most.iter().map(|&(own, noun)| count(own, noun)).collect();
        let largest = if most.is_empty() { largest } else { most.join(", ") };
        let tried = format!(
            "in {} of up to {largest}, with seed {seed}",
            count(results.tries as usize, "try")
        );
        if self.is_cut_by_clock() {
            say(format!("\n{} {tried}", paint(BOLD, "No failure found")));
            let unreached = match results.full_sized {
                0 => "before it reached the largest size".into(),
                tries => format!("after {} at the largest size", count(tries as usize, "try")),
            };
            say(paint(CAUTION, format!("The clock cut the search short, {unreached}.")));
            say(paint(
                DIM,
                "Search on with --tries N. `judge run` has the hardest inputs that we know.",
            ));
        } else {
            say(format!("\n{outcome}: no failure {tried}"));
            if results.full_sized == 0 {
                say(paint(DIM, "None of them had the largest size."));
            }
        }
        if results.dropped > 0 {
            let inputs = count(results.dropped, "more input");
            say(paint(
                DIM,
                format!("It left out {inputs}: the reference failed, or was too slow for them."),
            ));
        }
    }

    pub fn json(&self) -> serde_json::Value {
        let (problem, results) = (self.heading.problem, self.results);
        let mut reasons: Vec<String> = results.compile_errors.iter().cloned().collect();
        reasons.extend(self.is_cut_by_clock().then(|| "the clock cut the search short".into()));
        let mut parts = vec![self.heading.json()];
        if let (Some((_, diagnosis)), Some(smallest)) = (&results.failure, results.smallest()) {
            reasons
                .extend(smallest.judgement.reasons.iter().chain(&diagnosis.explanations).cloned());
            parts.push(failure::json(problem, smallest));
            parts.push(json!({"is_local_minimum": !diagnosis.is_cut_short, "saved": self.saved.map(files::shown)}));
        }
        parts.push(json!({
            "verdict": results.verdict(),
            "seed": self.run.seed,
            "tries": results.tries,
            "dropped": results.dropped,
            "cut_by_clock": self.is_cut_by_clock(),
            "message": reasons.join("\n"),
            "notes": results.notes,
        }));
        merged(parts).into()
    }
}

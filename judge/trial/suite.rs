//! A problem's cases, each with an answer that a reference stands behind.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::Oracle;
use crate::checker::Question;
use crate::kit::case::{self, Case, Expected};
use crate::kit::{Kit, Problem};
use crate::model::{Value, wire};
use crate::support::files;

pub struct Suite {
    /// Small ones first.
    pub cases: Vec<SoundCase>,
    /// A message for each case that cannot be used.
    pub broken: Vec<String>,
    pub warnings: Vec<String>,
}

pub struct SoundCase {
    pub name: String,
    pub path: PathBuf,
    pub note: Option<String>,
    pub question: Question,
}

impl Suite {
    /// `place` is a file or folder to use in place of the problem's own cases.
    pub fn load(
        kit: &Kit,
        oracle: &Oracle,
        problem: &Problem,
        place: Option<&Path>,
    ) -> Result<Self> {
        let place = place.map_or_else(|| problem.cases_folder(), Path::to_path_buf);
        let (cases, broken) =
            if place.exists() { case::read_all(problem, &place) } else { Default::default() };
        if cases.is_empty() && broken.is_empty() {
            bail!(
                "{}: there are no cases here. Check the path, or add a .toml file",
                files::shown(&place)
            );
        }
        let inputs: Vec<&[Value]> = cases.iter().map(|case| &case.input[..]).collect();
        let mut answers = oracle.try_answers(&inputs)?;

        let agrees = |case: &Case, answer: &Result<Value, String>| {
            answer.as_ref().is_ok_and(|answer| {
                case.expected.as_ref().is_none_or(|(own, _)| own.matches(answer))
            })
        };
        let mut disputed: Vec<usize> =
            (0..cases.len()).filter(|&at| !agrees(&cases[at], &answers[at])).collect();
        // If another reference sides with the case, it is the named reference that is wrong.
        let mut others = Oracle::second_opinions(kit, problem);
        while !disputed.is_empty()
            && let Some(other) = others.next()
        {
            let mut opinions = other
                .try_answers(&disputed.iter().map(|&at| inputs[at]).collect::<Vec<_>>())?
                .into_iter();
            disputed.retain(|&at| {
                let settled = opinions.next().filter(|opinion| agrees(&cases[at], opinion));
                settled.map(|opinion| answers[at] = opinion).is_none()
            });
        }

        let mut suite =
            Self { cases: Vec::with_capacity(cases.len()), broken, warnings: Vec::new() };
        for (index, (case, answer)) in cases.into_iter().zip(answers).enumerate() {
            match answer {
                Ok(expected) if disputed.binary_search(&index).is_err() => {
                    let Case { name, path, note, input, warnings, .. } = case;
                    suite.warnings.extend(warnings);
                    suite.cases.push(SoundCase {
                        name,
                        path,
                        note,
                        question: Question { input, expected },
                    });
                }
                answer => suite.broken.push(dispute(problem, &case, answer)),
            }
        }
        Ok(suite)
    }

    pub fn questions(&self) -> Vec<&Question> {
        self.cases.iter().map(|case| &case.question).collect()
    }
}

fn dispute(problem: &Problem, case: &Case, answer: Result<Value, String>) -> String {
    let (file, reference) = (files::shown(&case.path), problem.reference.location());
    let line = case.expected.as_ref().map_or(1, |(_, line)| *line);
    let (key, right) = match (answer, &case.expected) {
        (Err(trouble), _) => {
            return format!(
                "{file}:{line}: the reference, {reference}, fails on this case: {trouble}\n  = help: mend the reference, or make the case smaller"
            );
        }
        (Ok(answer), Some((Expected::Digest(_), _))) => {
            ("expected_digest", format!("\"{}\"", wire::digest(&answer)))
        }
        (Ok(answer), _) => ("expected", answer.clipped(200)),
    };
    format!(
        "{file}:{line}: the reference disagrees with `{key}`: it gives {right}\n  = help: correct `{key}`, or remove it and the reference will supply it"
    )
}

//! Searches small edits of the learner's code for one that passes.
//!
//! Many edits share a build, and are screened on small inputs. The few that are left are each
//! built as plain source, and must pass every case and then a stress run.

mod allowance;
mod batch;
mod confirm;
mod sample;
mod search;

use anyhow::Result;

use super::inquiry::{Inquiry, Line};
use crate::languages::Source;
use crate::languages::editing::{Edit, Editor, apply};
use crate::lines::Kind;
use crate::model::value::{SMALL_INPUT, size_of};
use search::Search;

/// Taken off the cost of an edit on a line that watching the run has pointed at.
const OBSERVED_BONUS: u32 = 3;

pub struct Fix {
    pub lines: Vec<Line>,
    pub source: String,
}

/// `observed` are the lines that watching the run has already pointed at.
pub fn search(inquiry: &Inquiry, observed: &[Line]) -> Result<Option<Fix>> {
    let (file, failure) = (inquiry.submission.file, inquiry.failure);
    if failure.judgement.verdict.is_limit() && size_of(&failure.question.input) > SMALL_INPUT {
        return Ok(None);
    }
    let (text, signature) = (&file.source.text, &inquiry.contestant.oracle.problem.signature);
    let editor = Editor::new(file.language.editing(), text, inquiry.submission.function, signature);
    let files = inquiry.contestant.executable.program.originals.paths();
    let is_risky = |path| Source::read(path).map_or(true, |other| editor.distrusts(&other.text));
    if files.iter().filter(|path| **path != file.source.path).any(|path| is_risky(path)) {
        return Ok(None);
    }
    let mut edits = editor.edits();
    let is_suspect = |edit: &Edit| {
        observed.iter().any(|line| line.line == edit.line && line.kind != Kind::Returned)
    };
    edits.sort_by_key(|edit| edit.cost + if is_suspect(edit) { 0 } else { OBSERVED_BONUS });

    let fixes = Search::new(inquiry, &editor, &edits).run()?;
    let chosen = |numbers: &[usize]| numbers.iter().map(|&at| &edits[at]).collect::<Vec<&Edit>>();
    let Some(best) = fixes.first() else { return Ok(None) };
    let lines = fixes.iter().enumerate().flat_map(|(place, fix)| describe(&chosen(fix), place > 0));
    Ok(Some(Fix { lines: lines.collect(), source: apply(text, &chosen(best)) }))
}

/// Says where, and leaves what to the learner.
fn describe(edits: &[&Edit], is_another: bool) -> Vec<Line> {
    let also = if is_another { "also " } else { "" };
    let mut lines: Vec<usize> = edits.iter().map(|edit| edit.line).collect();
    lines.sort_unstable();
    lines.dedup();
    let text = match (edits, &lines[..]) {
        ([only], &[line]) if only.is_addition => {
            format!("adding a missing statement near line {line} {also}makes it pass")
        }
        ([_], &[line]) => format!("one small change on line {line} {also}makes it pass"),
        (_, &[first, second]) => {
            format!("two small changes, on lines {first} and {second}, make it pass")
        }
        _ => format!("two small changes on line {} make it pass", lines[0]),
    };
    lines.into_iter().map(|line| Line { line, kind: Kind::Fix, text: text.clone() }).collect()
}

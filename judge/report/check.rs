//! The results of proving a kit, and of trying each language.

use serde::Serialize;

use super::{BAD, CAUTION, DIM, GOOD, paint, say};
use crate::model::Verdict;
use crate::support::text::{count, printable};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Ok,
    Failed,
    /// Its language is not installed.
    Skipped,
}

#[derive(Serialize)]
pub struct Checked<'a> {
    pub problem: &'a str,
    /// `cases`, `reference` or `mistake`.
    pub kind: &'static str,
    pub file: String,
    pub status: Status,
    pub wanted: Option<Verdict>,
    pub verdict: Option<Verdict>,
    pub message: String,
}

pub fn status_line(status: Status, subject: &str, detail: &str) {
    let (style, word) = match status {
        Status::Ok => (GOOD, "ok"),
        Status::Failed => (BAD, "FAILED"),
        Status::Skipped => (CAUTION, "skipped"),
    };
    say(format!(
        "{} {}  {}",
        paint(style, format!("{word:<7}")),
        printable(subject),
        paint(DIM, detail)
    ));
}

pub fn summary(statuses: &[Status]) {
    let tally = |status: Status| statuses.iter().filter(|&&each| each == status).count();
    let (failed, skipped) = (tally(Status::Failed), tally(Status::Skipped));
    let text = format!(
        "{}: {} passed, {failed} failed, {skipped} skipped",
        count(statuses.len(), "check"),
        tally(Status::Ok)
    );
    say(format!("\n{}", paint(if failed == 0 { GOOD } else { BAD }, text)));
}

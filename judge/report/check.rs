//! The results of proving a kit, and of trying each language.

use super::{BAD, CAUTION, DIM, GOOD, emit_json, paint, say, warning};
use crate::support::text::{count, printable};
use crate::trial::check::{Checked, Status};

pub fn show(checked: &Checked, json: bool) {
    match json {
        true => emit_json(checked),
        false => status_line(checked.status, &checked.file, &checked.message),
    }
    checked.warnings.iter().for_each(|text| warning(format!("{}: {text}", checked.problem)));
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

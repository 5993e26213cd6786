//! `judge list`

use crate::kit::Kit;
use crate::kit::progress::Progress;
use crate::report;

pub fn run(kit: &Kit, json: bool) {
    let progress = Progress::load(kit)
        .inspect_err(|error| report::warning(format!("{error:#}")))
        .unwrap_or_default();
    progress.warning.iter().for_each(report::warning);
    super::report_broken_problems(kit);
    if json {
        report::course::list_json(kit, &progress)
    } else {
        report::course::list(kit, &progress)
    }
}

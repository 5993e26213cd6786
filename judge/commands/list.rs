//! `judge list`

use crate::kit::Kit;
use crate::report;

pub fn run(kit: &Kit, json: bool) {
    let progress = super::progress(kit);
    super::report_broken_problems(kit);
    if json { report::list::emit(kit, &progress) } else { report::list::show(kit, &progress) }
}

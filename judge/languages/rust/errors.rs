//! Picks out rustc's reports about the learner's own files, which are hard to improve on.

use super::types;
use crate::languages::Source;
use crate::languages::originals::is_learners;
use crate::support::text::clip;

const MOST_REPORTS: usize = 3;
const MOST_LINES_EACH: usize = 14;
/// From a line with one of these on, a report may quote std's files or the judge's.
const ELSEWHERE: [&str; 3] = ["/rustc/", " __judge_main", "help: consider importing"];
/// What rustc says of a name that an import would have brought.
const UNRESOLVED: [&str; 4] = ["cannot find", "no method named", "undeclared", "no function or"];
/// What comes before the name of a crate that it cannot find.
const NO_SUCH_CRATE: [&str; 3] =
    ["unlinked crate `", "undeclared crate or module `", "can't find crate for `"];

fn reports(output: &str) -> impl Iterator<Item = &str> {
    let reports = output.split("\n\n").map(str::trim_start);
    reports.filter(|report| report.starts_with("error") && !report.starts_with("error: aborting"))
}

/// The reports that point into the learner's own lines, and not at what the judge added.
pub fn own_reports<'o>(output: &'o str, source: &Source) -> Vec<&'o str> {
    let last_line = source.line_of(source.text.len());
    let is_own = |report: &&str| {
        let place = report.lines().find_map(|line| line.trim_start().strip_prefix("--> "));
        let line = place.and_then(|place| place.strip_prefix("__solution__.rs:"));
        let line = line.and_then(|rest| rest.split(':').next()?.parse::<usize>().ok());
        place.is_some_and(is_learners) && line.is_none_or(|line| line <= last_line)
    };
    reports(output).filter(is_own).collect()
}

/// The first few reports, with the names of the copies. `crates` are those that were left out.
pub fn describe(output: &str, source: &Source, crates: &[String]) -> Option<String> {
    let own = own_reports(output, source);
    let mut lines: Vec<String> = Vec::new();
    for report in own.iter().take(MOST_REPORTS) {
        let report = without_modules_of_the_judge(report);
        let is_elsewhere = |line: &&str| ELSEWHERE.iter().any(|sign| line.contains(sign));
        let own_part = report.lines().take_while(|line| !is_elsewhere(line));
        let own_part = own_part.filter(|line| !line.contains("__judge")).take(MOST_LINES_EACH);
        lines.extend(own_part.map(|line| clip(line, 160).into_owned()));
        let mut imports = report.lines().filter_map(|line| Some(line.split_once(" + use ")?.1));
        let import = imports.find(|path| !path.contains("__judge"));
        lines.extend(import.map(|path| format!("help: consider adding `use {path}`")));
    }
    let mut missing: Vec<&str> = missing_crate(output).into_iter().collect();
    if missing.is_empty() && own.iter().any(|report| UNRESOLVED.iter().any(|p| report.contains(p)))
    {
        missing.extend(crates.iter().map(String::as_str));
        missing.sort_unstable();
        missing.dedup();
    }
    let advice = |name| format!("The crate `{name}` is missing: the judge builds with std alone.");
    lines.extend(missing.into_iter().map(advice));
    (!own.is_empty()).then(|| lines.join("\n"))
}

fn without_modules_of_the_judge(report: &str) -> String {
    let supplied = types::nodes().map(|(_, name, _)| name).chain(["Solution"]);
    supplied.fold(report.into(), |text, name| text.replace(&format!("__judge_{name}::"), ""))
}

fn missing_crate(output: &str) -> Option<&str> {
    let named = |phrase: &&str| output.split_once(phrase)?.1.split(['`', ':']).next();
    NO_SUCH_CRATE.iter().find_map(named)
}

/// For an error in the call that the judge wrote, or from the linker.
pub fn first_cause(output: &str) -> String {
    let undefined = output.lines().find(|line| line.to_lowercase().contains("undefined"));
    let headline = reports(output).next().and_then(|report| report.lines().next());
    let cause = undefined.or(headline).unwrap_or("the compiler gave no reason");
    clip(without_modules_of_the_judge(cause).trim(), 160).into_owned()
}

//! Cuts what the sanitizers print down to the learner's own line.

use super::errors::own_place;
use crate::languages::Crash;

/// Starts each line of a sanitizer's stack trace.
pub const FRAME: &str = "judge-frame ";
/// The driver writes this after the report, and then what was still in its buffers.
const LATE_PRINTS: &str = "judge-late-prints\n";
const OUT_OF_MEMORY: [&str; 6] = [
    "bad_alloc",
    "out of memory",
    "out-of-memory",
    "allocation-size-too-big",
    "requested allocation size",
    "hard rss limit",
];

pub fn crash(prints: &str) -> Option<Crash> {
    // Each of these comes just before the sanitizer's report, so older text is the solution's own.
    let report = prints
        .rfind("Sanitizer:DEADLYSIGNAL\n=")
        .or_else(|| prints.rfind("==ERROR: "))
        .unwrap_or(prints.len());
    let recent = prints[..report].rmatch_indices('\n').nth(12).map_or(0, |(at, _)| at);
    let causes = [
        "runtime error: ",
        "terminate called",
        "terminating due to",
        "terminating with",
        "_LIBCPP_ASSERT ",
        "Assertion ",
        ": assertion ",
        "Hardening assertion ",
        "==ERROR: ",
        "hard rss limit",
    ];
    let (cause, at) = causes
        .into_iter()
        .find_map(|cause| Some((cause, recent + prints[recent..].find(cause)?)))?;
    let line_start = prints[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let banner = ["AddressSanitizer:DEADLYSIGNAL", "====="]
        .iter()
        .filter_map(|text| prints[recent..at].find(text))
        .min();
    let start =
        banner.map_or(if cause.starts_with("term") { at } else { line_start }, |at| recent + at);

    let end =
        prints[at..].find(LATE_PRINTS).map_or(prints.len(), |late| at + late + LATE_PRINTS.len());

    let mut lines = prints[at..].lines();
    let (first, second) =
        (lines.next().unwrap_or_default(), lines.next().unwrap_or_default().trim());
    if OUT_OF_MEMORY.iter().any(|sign| first.contains(sign)) {
        return Some(Crash { report: start..end, message: None });
    }
    let what = match cause {
        "==ERROR: " => describe_sanitizer(&first[cause.len()..], second),
        "terminating due to" | "terminating with" if first.contains(" of type ") => {
            format!("uncaught {}", first.split(" of type ").nth(1).unwrap_or_default())
        }
        "Assertion " if first.contains("size()") => format!("index out of range: {first}"),
        _ if cause.to_lowercase().contains("assert") && first.contains("out of bounds") => {
            let library_words = first.rsplit(" failed").next().unwrap_or_default();
            format!("index out of range: {}", library_words.trim_start_matches([':', '.', ' ']))
        }
        "terminate called" => {
            let thrown = first.split('\'').nth(1).unwrap_or("an exception");
            format!(
                "uncaught {thrown}: {}",
                second.strip_prefix("what():").unwrap_or_default().trim()
            )
        }
        _ => first.trim_start_matches(": ").into(),
    };
    let frames = prints[at..].lines().filter_map(|line| line.strip_prefix(FRAME));
    let place = [&prints[line_start..at]].into_iter().chain(frames).find_map(own_place);
    Some(Crash {
        report: start..end,
        message: Some(place.map_or_else(|| what.clone(), |place| format!("{place}: {what}"))),
    })
}

fn describe_sanitizer(headline: &str, next_line: &str) -> String {
    let kind =
        headline.split(" on ").next().unwrap_or_default().split(" (").next().unwrap_or_default();
    let access = if next_line.starts_with("WRITE") { "a write" } else { "a read" };
    let meaning = match kind {
        _ if kind.ends_with("stack-overflow") => {
            "stack overflow: the recursion is too deep, or never ends".into()
        }
        _ if kind.ends_with("flow") => format!("{access} outside an array"),
        _ if kind.contains("use-after") => format!("{access} of memory that is no longer there"),
        _ if kind.ends_with("SEGV") => "a null or wild pointer was used".into(),
        _ if kind.ends_with("ILL") || kind.ends_with("TRAP") => {
            "a check that the compiler or its library put in failed".into()
        }
        _ if kind.ends_with("ABRT") => "the program aborted".into(),
        _ => return kind.into(),
    };
    format!("{meaning} ({kind})")
}

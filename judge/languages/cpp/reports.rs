//! Cuts what compilers and sanitizers print down to the learner's own lines.

use crate::languages::Crash;
use crate::languages::originals::is_learners;

/// Starts each line of a sanitizer's stack trace.
pub const FRAME: &str = "judge-frame ";
/// The driver writes this after the report, and then what was still in its buffers.
const LATE_PRINTS: &str = "judge-late-prints\n";
const MOST_ERRORS: usize = 4;
const OUT_OF_MEMORY: [&str; 6] = [
    "bad_alloc",
    "out of memory",
    "out-of-memory",
    "allocation-size-too-big",
    "requested allocation size",
    "hard rss limit",
];

pub fn is_name_clash(output: &str) -> bool {
    ["ambiguous", "redeclared", "redefinition", "conflict", "different kind"]
        .iter()
        .any(|word| output.contains(word))
}

/// The `file:line` that `text` starts with, if the file is the learner's.
fn own_place(text: &str) -> Option<String> {
    let mut parts = text.split(':');
    let (file, line) =
        (parts.next()?.rsplit('/').next()?, parts.next()?.trim().parse::<u32>().ok()?);
    (is_learners(file) && line > 0).then(|| format!("{file}:{line}"))
}

pub fn errors(output: &str) -> String {
    let lines: Vec<&str> = output.lines().collect();
    let mut errors: Vec<(Option<String>, &str)> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let linker = line.find("undefined reference").or_else(|| line.find("undefined symbol"));
        let start = linker.or_else(|| line.find("error: ")).filter(|_| !line.starts_with(' '));
        let Some(start) =
            start.filter(|_| !line.contains("ld returned") && !line.contains("linker command"))
        else {
            continue;
        };
        // An error inside a template names the learner's line before it (g++) or after (clang++).
        let is_context = |line: &&&str| !line.contains("error: ");
        let before = lines[..index]
            .iter()
            .rev()
            .take_while(is_context)
            .filter(|l| l.contains("required from"));
        let after = lines[index + 1..]
            .iter()
            .take_while(is_context)
            .filter(|l| l.contains("requested here"));
        let place = [line].into_iter().chain(before).chain(after).find_map(|line| own_place(line));
        if errors.last().is_none_or(|(last, _)| *last != place) {
            errors.push((place, &line[start..]));
        }
    }
    let own = errors
        .iter()
        .filter_map(|(place, message)| Some(format!("{}: {message}", place.as_ref()?)));
    let own: Vec<String> = own.take(MOST_ERRORS).collect();
    match errors.first() {
        Some((_, message)) if own.is_empty() => {
            format!("__solution__.cpp: cannot build a call to the method: {message}")
        }
        _ => own.join("\n").replace("std::__cxx11::basic_string<char>", "string"),
    }
}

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
        "Assertion ",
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
        "Assertion " if first.contains("size()") => format!("index out of range: {first}"),
        "terminate called" => {
            let thrown = first.split('\'').nth(1).unwrap_or("an exception");
            format!(
                "uncaught {thrown}: {}",
                second.strip_prefix("what():").unwrap_or_default().trim()
            )
        }
        _ => first.into(),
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
        _ if kind.ends_with("ABRT") => "the program aborted".into(),
        _ => return kind.into(),
    };
    format!("{meaning} ({kind})")
}

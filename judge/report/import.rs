//! What `judge import` prints: the folder on stdout, and how the page was read on stderr.

use serde_json::json;

use super::{aside, emit_json, emit_path, warning};
use crate::import::page::Page;
use crate::import::{Contents, Imported, Line};
use crate::languages::SolutionFile;
use crate::support::files;
use crate::support::text::{clip, count, shell_word};

pub fn show(page: &Page, reference: &SolutionFile, imported: &Imported, json: bool) {
    let Contents { problem, unchecked, lines, .. } = &imported.contents;
    let doubted = lines.iter().filter(|(line, _)| line.doubt.is_some());
    let not_understood: Vec<&str> = doubted.map(|(line, _)| line.text.as_str()).collect();
    let is_promise = |text: &&String| !not_understood.iter().any(|line| clip(line, 300) == **text);
    let promises: Vec<&String> = unchecked.constraints.iter().filter(is_promise).collect();

    aside(format!(
        "{} ({})\n  {}",
        problem.title,
        problem.id,
        reference.language.declaration(&problem.signature)
    ));
    let exponents = page.exponents.iter().map(|exponent| match exponent.read == exponent.written {
        true => format!("{} is itself", exponent.written),
        false => format!("{} is {}", exponent.written, exponent.read),
    });
    section("Exponents, which copying flattens", exponents);
    section("Constraints", lines.iter().map(|(line, read)| reading(line, read)));
    section("Not enforced, so check that a failing input obeys", &promises);
    section(
        "Answers are compared with the reference's alone, though the page says",
        &unchecked.answers,
    );
    aside(format!("\n{}", cases(page, &imported.contents)));
    page.unreadable.iter().for_each(|cause| warning(format!("stdin: {cause}, so it was left out")));
    next_steps(imported);

    if !json {
        return emit_path(&imported.folder);
    }
    let exponents =
        page.exponents.iter().map(|own| json!({ "written": own.written, "read": own.read }));
    emit_json(&json!({
        "file": reference.source.name(),
        "problem": problem.id,
        "path": files::shown(&imported.folder),
        "not_understood": not_understood,
        "promises": promises,
        "answers": unchecked.answers,
        "exponents": exponents.collect::<Vec<_>>(),
    }));
}

fn section(heading: &str, lines: impl IntoIterator<Item = impl std::fmt::Display>) {
    let lines: String = lines.into_iter().map(|line| format!("\n  {line}")).collect();
    if !lines.is_empty() {
        aside(format!("\n{heading}:{lines}"));
    }
}

fn reading(line: &Line, read: &str) -> String {
    let outcome = match (&line.doubt, read) {
        (None, "") => "understood, and needs no rule".into(),
        (None, read) => read.into(),
        (Some(doubt), "") => doubt.clone(),
        (Some(doubt), read) => format!("{doubt}: {read}"),
    };
    let source =
        if line.is_implied { "(from the statement)".into() } else { clip(&line.text, 300) };
    format!("{source}\n    -> {outcome}")
}

fn cases(page: &Page, contents: &Contents) -> String {
    let (examples, small) =
        (count(page.examples.len(), "example"), count(contents.small_cases, "small case"));
    match contents.large_cases.iter().max() {
        None => format!("Wrote {examples} and {small}."),
        Some(&size) => {
            let large = count(contents.large_cases.len(), "large case");
            format!("Wrote {examples}, {small}, and {large} of up to {}.", count(size, "item"))
        }
    }
}

fn next_steps(imported: &Imported) {
    let id = shell_word(&imported.contents.problem.id);
    if imported.contents.small_cases == 0 {
        warning(
            "the reference answered no generated input. Narrow the bounds in problem.toml, or add a `generator`",
        );
    }
    if imported.made_kit {
        aside(
            "There was no kit here, so this folder is now one: problems/ has the shipped problems too.",
        );
    }
    let option = match imported.namesakes.is_empty() {
        true => String::new(),
        false => format!(" --problem {id}"),
    };
    if !option.is_empty() {
        let (others, method) =
            (imported.namesakes.join(", "), &imported.contents.problem.signature.method);
        warning(format!(
            "`{method}` is also the method of {others}. To be judged on this problem, a file needs{option}, or must be in a folder called {id}"
        ));
    }
    aside(format!(
        "Judge your own file with `judge why FILE{option}`, or start one with `judge new {id}`."
    ));
}

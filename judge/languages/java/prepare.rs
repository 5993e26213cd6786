//! Frees a Java file from its name, its package and its author's repository.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;

use super::members::{TYPE_KEYWORDS, methods};
use crate::languages::Source;
use crate::languages::plan::Plan;
use crate::languages::token_edits::Edits;
use crate::languages::tokens::Code;

/// The driver knows the learner's stack frames by this name.
pub const PACKAGE: &str = "learner";
/// Imported on demand, so that any class of the learner's own wins.
const IMPLICIT: [&str; 7] = [
    "java.util",
    "java.util.function",
    "java.util.stream",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.math",
    "judge.supplied",
];
const TEST_ANNOTATIONS: [&str; 7] =
    ["Test", "ParameterizedTest", "Before", "BeforeEach", "BeforeAll", "After", "AfterEach"];

pub fn plan(source: &Source) -> Result<Plan> {
    let mut plan = Plan::default();
    copy(&mut plan, source, &mut BTreeSet::new())?;
    Ok(plan)
}

/// Copies a file, and the author's other files whose classes it uses and `declared` lacks.
fn copy(plan: &mut Plan, source: &Source, declared: &mut BTreeSet<String>) -> Result<()> {
    let (name, _) = plan.originals.admit(source, "java")?;
    let code = super::code(&source);
    let mut edits = Edits::of(&code);
    let mut is_live = vec![true; code.len()];
    for method in methods(&code).into_iter().filter(|_| code.is_balanced) {
        let is_test = |at: usize| code.before(at) == "@" && TEST_ANNOTATIONS.contains(&code.at(at));
        if method.function.name == "main"
            || (method.tokens.start..method.function.span.start).any(is_test)
        {
            is_live[method.tokens.clone()].fill(false);
            edits.remove(method.tokens);
        }
    }

    let package = package_of(&code);
    let root = package.iter().fold(source.folder().to_path_buf(), |folder, _| folder.join(".."));
    let mut imported: Vec<PathBuf> = Vec::new();
    for at in code.outermost(0..code.len()) {
        let end = code.find(at..code.len().min(at + 100), &[";"]).unwrap_or(at);
        let path =
            || (at + 1..end).map(|at| code.at(at)).filter(|part| ![".", "static"].contains(part));
        if code.at(at) == "import" && path().next().is_some_and(|root| root.starts_with("java")) {
            // An import by name outranks a file of that name beside this one.
            declared.extend(path().next_back().map(String::from));
        }
        match code.at(at) {
            // A public class would have to match the file's name.
            "public" => edits.remove(at..at + 1),
            "package" => edits.remove(at..end + 1),
            "import" if !path().next().is_some_and(|first| ["java", "javax"].contains(&first)) => {
                imported.push(path().fold(root.clone(), |folder, part| folder.join(part)));
                is_live[at..end].fill(false);
                edits.remove(at..end + 1);
            }
            _ => {}
        }
    }
    let imports: String = IMPLICIT.iter().map(|package| format!(" import {package}.*;")).collect();
    plan.add(&name, format!("package {PACKAGE};{imports} {}", edits.apply()));

    let declares = |&at: &usize| TYPE_KEYWORDS.contains(&code.before(at));
    declared.extend((0..code.len()).filter(declares).map(|at| code.at(at).to_string()));
    let is_class = |&at: &usize| {
        is_live[at] && code.is_word(at) && code.at(at).starts_with(char::is_uppercase)
    };
    for class in (0..code.len()).filter(is_class).map(|at| code.at(at)).collect::<BTreeSet<_>>() {
        let by_import = imported.iter().filter(|path| path.ends_with(class) || path.ends_with("*"));
        let by_import = by_import.map(|path| (path.with_file_name(format!("{class}.java")), true));
        for (path, is_imported) in
            by_import.chain([(source.folder().join(format!("{class}.java")), false)])
        {
            if !declared.contains(class)
                && path.is_file()
                && let Ok(other) = Source::read(&path)
                && (is_imported || package_of(&super::code(&other)) == package)
                && TYPE_KEYWORDS.iter().any(|keyword| super::code(&other).has(&[keyword, class]))
            {
                copy(plan, &other, declared)?;
            }
        }
    }
    Ok(())
}

fn package_of<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let end = code.find(0..code.len(), &[";"]).filter(|_| code.at(0) == "package");
    code.words(1..end.unwrap_or(0)).into_iter().step_by(2).collect()
}

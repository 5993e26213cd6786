//! What of a file is not built: its `main`, its tests, and other tries at the same class.

use std::collections::HashMap;
use std::ops::Range;

use super::files::{File, Files};
use super::types::words;
use crate::languages::Function;

const MAINS: [&str; 3] = ["main", "_tmain", "wmain"];
const IN_TEST_MACROS: [&str; 4] = ["TEST", "SCENARIO", "BENCHMARK", "CATCH_"];
/// Helpers call helpers, but seldom further than this.
const MOST_HELPER_ROUNDS: usize = 4;

pub struct Part {
    pub span: Range<usize>,
    /// Such as "`main`".
    pub name: String,
}

pub fn is_main(function: &Function) -> bool {
    !function.is_method && MAINS.contains(&function.name.as_str())
}

/// These often use headers that are not here, and the driver has a `main` of its own.
pub fn test_code(file: &File) -> Vec<Part> {
    let functions = file.declared.functions.iter().map(|each| &each.function);
    let mains = functions.filter(|function| is_main(function)).map(part);
    let calls = file.declared.macro_calls.iter();
    let tests = calls.filter(|(name, _)| IN_TEST_MACROS.iter().any(|word| name.contains(word)));
    let is_fixture = |base: &String| base == "Test" || base == "TestWithParam";
    let uses_gtest = file.includes().any(|include| include.header.contains("test"));
    let fixtures =
        file.declared.classes.iter().filter(|c| uses_gtest && c.bases.iter().any(is_fixture));
    let spans = tests.map(|(_, span)| span).chain(fixtures.map(|class| &class.span));
    let tests = spans.map(|span| Part { span: span.clone(), name: "tests".into() });
    mains.chain(tests).filter(|part| !part.span.is_empty()).collect()
}

/// People keep several classes called `Solution` in a file, and paste one at a time.
pub fn other_tries(file: &File, judged: &Function) -> Vec<Part> {
    let Some((name, owner)) = judged.owner.split_last() else { return Vec::new() };
    let tries = file.declared.classes.iter().filter(|c| c.name == *name && c.owner == owner);
    let (chosen, others): (Vec<_>, Vec<_>) =
        tries.partition(|class| class.span.contains(&judged.span.start));
    let others = others.into_iter().filter(|class| !chosen.is_empty() && !class.span.is_empty());
    others
        .map(|class| Part { span: class.span.clone(), name: format!("another `{name}`") })
        .collect()
}

/// Adds the functions of the named file that only its tests use.
pub fn add_test_helpers(parts: &mut Vec<Part>, files: &Files, judged: &Function) {
    let file = &files.0[0];
    let in_code = |span: &Range<usize>| words(&file.preprocessed.code[span.clone()]);
    let mut uses: HashMap<&str, usize> = HashMap::new();
    let directives = file.preprocessed.directives.iter().map(|directive| &directive.rest);
    let others = files.0[1..].iter().map(|other| &other.source.text);
    for text in directives.chain(others).chain([&file.preprocessed.code]) {
        words(text).into_iter().for_each(|word| *uses.entry(word).or_default() += 1);
    }
    let functions = file.declared.functions.iter().map(|each| &each.function);
    let mut helpers: Vec<&Function> = functions
        .filter(|f| !f.is_method && !is_main(f) && !f.span.is_empty() && f.name != judged.name)
        .collect();
    for _ in 0..MOST_HELPER_ROUNDS {
        let mut uses_in_tests: HashMap<&str, usize> = HashMap::new();
        for word in parts.iter().flat_map(|part| in_code(&part.span)) {
            *uses_in_tests.entry(word).or_default() += 1;
        }
        let is_for_tests = |helper: &mut &Function| {
            let name = helper.name.as_str();
            let own = in_code(&helper.span).into_iter().filter(|word| *word == name).count();
            let in_tests = uses_in_tests.get(name).copied().unwrap_or(0);
            (in_tests > 0 || name.to_lowercase().contains("test"))
                && uses.get(name) == Some(&(own + in_tests))
        };
        parts.extend(helpers.extract_if(.., is_for_tests).map(part));
    }
}

fn part(function: &Function) -> Part {
    Part { span: function.span.clone(), name: format!("`{}`", function.name) }
}

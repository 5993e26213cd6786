//! Makes a translation unit of a C++ file that was written for LeetCode, or for an IDE.

use anyhow::Result;

use super::declarations::{declarations, directive_parts};
use super::{TREE_NODE, spell};
use crate::languages::function::DeclaredType;
use crate::languages::plan::Plan;
use crate::languages::token_edits::Edits;
use crate::languages::{Function, Source};
use crate::model::Signature;

/// These often use headers that are not here, and the driver has a `main` of its own.
const TEST_CODE: [&str; 7] =
    ["main", "_tmain", "wmain", "TEST", "TEST_F", "TEST_CASE", "BOOST_AUTO_TEST_CASE"];
/// An empty file stands in for each of these where the system has none.
const FOREIGN_HEADERS: &str =
    "bits/stdc++.h tchar.h windows.h Windows.h conio.h SDKDDKVer.h gtest/gtest.h";

pub fn plan(source: &Source, function: &Function, signature: &Signature) -> Result<Plan> {
    let mut plan = Plan::default();
    let mut has_tree_node = false;
    let name = copy(&mut plan, source, &mut has_tree_node)?;
    for header in FOREIGN_HEADERS.split(' ') {
        plan.add(&format!("stubs/{header}"), "");
    }
    let tree_node =
        if signature.uses(&crate::model::Type::Tree) && !has_tree_node { TREE_NODE } else { "" };
    let code = super::code(&source);
    let namespaces = declarations(&code)
        .into_iter()
        .find(|each| each.function.span.start == function.span.start);
    // After an unclosed brace, the call would only add errors that are not the learner's.
    let call = namespaces
        .filter(|_| code.is_balanced)
        .map(|each| call(function, each.namespaces, signature));
    let call = call.unwrap_or_else(|| call_blindly(source, function, signature));
    plan.add("__judge.cpp", format!("{tree_node}#include \"{name}\"\n{call}"));
    Ok(plan)
}

/// Copies a file and the local headers that it includes.
fn copy(plan: &mut Plan, source: &Source, has_tree_node: &mut bool) -> Result<String> {
    let (name, is_new) = plan.originals.admit(source, "cpp")?;
    if !is_new {
        return Ok(name);
    }
    let code = super::code(&source);
    *has_tree_node |=
        ["struct", "class"].iter().any(|keyword| code.has(&[keyword, "TreeNode", "{"]));
    let mut edits = Edits::of(&code);
    for each in declarations(&code).into_iter().filter(|_| code.is_balanced) {
        if !each.function.is_method && TEST_CODE.contains(&each.function.name.as_str()) {
            each.tokens
                .filter(|&at| !code.at(at).starts_with('#'))
                .for_each(|at| edits.remove(at..at + 1));
        }
    }
    for at in 0..code.len() {
        let included =
            directive_parts(code.at(at)).filter(|(directive, _)| *directive == "include");
        let Some(header) = included.and_then(|(_, rest)| rest.strip_prefix('"')?.split('"').next())
        else {
            continue;
        };
        let path = source.folder().join(header.replace('\\', "/"));
        let is_plain =
            |part: &str| part.starts_with(char::is_alphanumeric) && !part.contains(['\\', '>']);
        let directive = if path.is_file() {
            format!("#include \"{}\"", copy(plan, &Source::read(&path)?, has_tree_node)?)
        } else if header.split('/').all(is_plain) {
            // It may be a standard header in quotes. If not, the stub is found.
            plan.add(&format!("stubs/{header}"), "");
            format!("#include <{header}>")
        } else {
            String::new()
        };
        edits.replace(at..at + 1, &directive);
    }
    plan.add(&name, edits.apply() + "\n");
    Ok(name)
}

fn call(function: &Function, namespaces: usize, signature: &Signature) -> String {
    let mut lines: Vec<String> =
        vec!["void ladder_judge_call(ladder_judge::Case& judged) {".into()];
    lines.extend(
        (1..=namespaces)
            .map(|depth| format!("using namespace {};", function.owner[..depth].join("::"))),
    );
    let mut arguments: Vec<String> = Vec::new();
    for (index, (declared, given)) in
        function.parameters.iter().zip(&signature.parameters).enumerate()
    {
        // `auto` or a template's parameter gets the problem's own type.
        let usual = || format!("{}&", spell(&given.kind));
        let is_spelled =
            declared.kind != DeclaredType::Unknown || declared.spelling.contains("long");
        lines.push(format!(
            "using Judged{index} = {};",
            if is_spelled { declared.spelling.clone() } else { usual() }
        ));
        lines.push(format!("auto judged{index} = judged.argument<std::decay_t<Judged{index}>>();"));
        arguments.push(format!("static_cast<Judged{index}&&>(judged{index})"));
    }
    let (owner, name, arguments) =
        (function.owner.join("::"), &function.name, arguments.join(", "));
    let target = match function.is_method {
        true => format!("(judged_object = std::make_unique<::{owner}>())->{name}"),
        false => format!("{owner}::{name}"),
    };
    lines.extend(function.is_method.then(|| format!("std::unique_ptr<::{owner}> judged_object;")));
    lines.push(format!(
        "judged.answer([&]() -> decltype(auto) {{ return {target}({arguments}); }});\n}}\n"
    ));
    lines.join("\n")
}

/// Braces may be uneven only because `#if` picks between two, so the call is still written. Errors
/// in it are put down to the file's last line.
fn call_blindly(source: &Source, function: &Function, signature: &Signature) -> String {
    let last_line = source.text.lines().count();
    let call = call(function, 0, signature).replace('\n', " ");
    format!("#line {last_line} \"__solution__.cpp\"\n{call}\n")
}

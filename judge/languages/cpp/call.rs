//! Writes the function through which the driver calls the solution.

use super::declarations::Declaration;
use super::files::Files;
use super::outline;
use super::types::spell;
use crate::languages::function::{DeclaredType, Function};
use crate::model::Signature;

pub fn call(files: &Files, function: &Function, signature: &Signature) -> String {
    let mut lines: Vec<String> = vec![
        "void ladder_judge_call(ladder_judge::Case& judged) {".into(),
        "using namespace std;".into(),
    ];
    let is_namespace =
        |name: &&String| files.included().any(|f| f.declared.namespaces.contains(*name));
    for depth in 1..=function.owner.iter().take_while(is_namespace).count() {
        lines.push(format!("using namespace ::{};", function.owner[..depth].join("::")));
    }
    let owner: String = function.owner.iter().map(|name| format!("::{name}")).collect();
    let name = &function.name;
    // The compiler knows the types best, but can only be asked about one plain function.
    let types = match has_one_address(files, function) {
        true => format!("decltype(ladder_judge::parameters_of(&{owner}::{name}))"),
        false => format!("std::tuple<{}>", spelled_types(function, signature).join(", ")),
    };
    lines.push(format!("using Judged = {types};"));

    let mut arguments: Vec<String> = Vec::new();
    for (index, parameter) in signature.parameters.iter().enumerate() {
        let (kind, key) = (format!("std::tuple_element_t<{index}, Judged>"), &parameter.name);
        lines.push(format!("auto judged{index} = judged.argument<std::decay_t<{kind}>>({key:?});"));
        arguments.push(match signature.changes == Some(index) {
            true => format!("static_cast<ladder_judge::Kept<{kind}>>(judged{index})"),
            false => format!("static_cast<{kind}&&>(judged{index})"),
        });
    }
    lines.push("judged.start();".into());
    let mut target = format!("{owner}::{name}");
    if function.is_method {
        // On the heap, since its members may be large arrays.
        lines.push(format!("auto judged_object = std::make_unique<{owner}>();"));
        target = format!("judged_object->{name}");
    }
    let solve = format!("[&]() -> decltype(auto) {{ return {target}({}); }}", arguments.join(", "));
    lines.push(match signature.changes {
        Some(index) => format!("judged.answer_in_place({solve}, judged{index});"),
        None => format!("judged.answer({solve});"),
    });
    lines.join("\n") + "\n}\n"
}

fn has_one_address(files: &Files, function: &Function) -> bool {
    let all = outline::declarations(files).into_iter().map(|(each, _)| each);
    let mut namesakes: Vec<Declaration> =
        all.filter(|e| e.function.name == function.name).collect();
    // An inherited method is declared under another owner.
    if namesakes.iter().any(|each| each.function.owner == function.owner) {
        namesakes.retain(|each| each.function.owner == function.owner);
    }
    match &namesakes[..] {
        [] => files.0[0].source.text.matches(&function.name).count() == 1,
        [only] => !only.is_generic,
        _ => false,
    }
}

/// `auto` or a template's parameter gets the problem's own type.
fn spelled_types(function: &Function, signature: &Signature) -> Vec<String> {
    let pairs = function.parameters.iter().zip(&signature.parameters);
    let spelled = pairs.map(|(declared, given)| {
        let mut kinds = std::iter::successors(Some(&declared.kind), |kind| kind.item());
        match kinds.any(|kind| *kind == DeclaredType::Unknown) {
            true => format!("{}&", spell(&given.kind)),
            false => declared.spelling.clone(),
        }
    });
    spelled.collect()
}

//! Makes a crate of a Rust file that was written for LeetCode, or for its author's repository.

use std::path::Path;

use anyhow::Result;

use super::TREE_NODE;
use super::items::{Item, items, only_forwards};
use crate::languages::plan::Plan;
use crate::languages::token_edits::Edits;
use crate::languages::tokens::Code;
use crate::languages::{Function, Source};
use crate::model::Signature;

pub fn plan(source: &Source, function: &Function, signature: &Signature) -> Result<Plan> {
    let mut plan = Plan::default();
    let (name, _) = plan.originals.admit(source, "rs")?;
    let code = super::code(&source);
    let items = items(&code);
    let entry =
        items.iter().find(|item| item.name == function.span.start).filter(|_| code.is_balanced);
    let Some(entry) = entry else {
        plan.add(&name, &source.text);
        return Ok(plan);
    };

    let mut edits = Edits::of(&code);
    copy_local_files(&mut plan, source, source.folder(), &mut edits)?;
    let is_declared = |keyword: &str, name: &str| {
        code.has(&[keyword, name])
            || plan.files.iter().any(|(_, text)| text.contains(&format!("{keyword} {name}")))
    };
    let mut has_local_glob = false;
    for item in &items {
        match item.keyword {
            _ if item.is_test => edits.remove(item.tokens.clone()),
            "fn" if code.at(item.name) == "main"
                && item.module.is_empty()
                && item.within.is_none() =>
            {
                edits.remove(item.tokens.clone());
            }
            "use" if is_foreign(&code, item, &items) => {
                edits.replace(item.tokens.clone(), &stand_in(&code, item))
            }
            "use" => {
                has_local_glob |= item.module.is_empty()
                    && code.at(item.name) != "std"
                    && code.before(item.opener) == "*"
            }
            "impl" => match item.trait_and_type(&code) {
                (Some(path), kind)
                    if is_foreign(&code, item, &items)
                        && !is_declared("trait", code.before(path.end)) =>
                {
                    let is_needless = only_forwards(&code, &items, item);
                    edits.remove(if is_needless {
                        item.tokens.clone()
                    } else {
                        path.start..kind.start
                    });
                }
                (None, kind) if is_foreign(&code, item, &items) && item.module.is_empty() => {
                    edits.remove(kind.start..kind.end - 1);
                }
                _ => {}
            },
            _ => {}
        }
    }

    let block = entry.within.map(|block| &items[block]);
    let local_trait = block.and_then(|block| block.trait_and_type(&code).0);
    let local_trait = local_trait.filter(|path| is_declared("trait", code.before(path.end)));
    let local_trait = local_trait.map(|path| code.words(path).concat());
    // In a module, the type may be known only by a path such as `super::Solution`.
    let class = block.map(|block| match entry.module.is_empty() {
        true => code.before(block.opener).to_string(),
        false => code.words(block.trait_and_type(&code).1).concat(),
    });
    let call = call(function, signature, class, local_trait, entry.parameters(&code).1);
    let mut ending = String::from("\nmod __judge; mod __judge_tree;");
    if !(has_local_glob && is_declared("struct", "Solution")) {
        ending += " use __judge::supplied::*;";
    }
    if !is_declared("struct", "TreeNode") {
        ending += " use __judge_tree::*;";
    }
    ending += " fn main() { judge_driver::serve(|case| <__judge::Call as __judge::Entry<_>>::call(case)) }\n";
    if entry.module.is_empty() {
        ending += &call;
    } else {
        edits.insert_before(entry.module_end, &call);
    }
    plan.add(&name, edits.apply() + &ending);
    plan.add("__judge.rs", include_str!("../../drivers/rust/bridge.rs"));
    plan.add("__judge_tree.rs", TREE_NODE);
    Ok(plan)
}

/// Whether the path after the keyword leads out of the file, into a repository that is not here.
fn is_foreign(code: &Code, item: &Item, items: &[Item]) -> bool {
    let path = code.words(item.name..item.opener);
    let is_at_root = |name: &str| {
        let declares =
            |other: &&Item| other.module.is_empty() && !matches!(other.keyword, "use" | "impl");
        items.iter().filter(declares).any(|other| code.at(other.name) == name && !other.is_test)
    };
    match path[..] {
        ["crate", "::", "{" | "*", ..] => item.module.is_empty(),
        ["crate", "::", first, ..] => !is_at_root(first),
        ["super", "::", "Solution", "for", ..] => true,
        _ => {
            path.iter().step_by(2).take_while(|&&part| part == "super").count() > item.module.len()
        }
    }
}

fn stand_in(code: &Code, import: &Item) -> String {
    let named = code.words(import.name..import.opener);
    let is_broad =
        named.iter().any(|name| ["*", "HashSet", "HashMap", "VecDeque", "Rc"].contains(name));
    let usual = if is_broad { "use crate::__judge::usual::*;" } else { "" };
    let supplied = if import.module.is_empty() { "" } else { "use crate::*;" };
    format!("{usual}{supplied}")
}

/// One line, to go in the method's own module.
fn call(
    function: &Function,
    signature: &Signature,
    class: Option<String>,
    local_trait: Option<String>,
    has_self: bool,
) -> String {
    let path = match (class, local_trait) {
        (Some(class), Some(name)) => format!("<{class} as {name}>::{}", function.name),
        (Some(class), None) if has_self => format!("({class} {{}}).{}", function.name),
        (Some(class), None) => format!("{class}::{}", function.name),
        (None, _) => function.name.clone(),
    };
    let names: Vec<String> =
        (0..signature.parameters.len()).map(|index| format!("__judge_{index}")).collect();
    let reads: String =
        names.iter().map(|name| format!("let {name} = case.argument(); ")).collect();
    let trees = if signature.uses(&crate::model::Type::Tree) {
        "judge_driver::tree_node!(judge_driver, TreeNode);"
    } else {
        ""
    };
    format!(
        "impl<'c> crate::__judge::Entry<judge_driver::Case<'c>> for crate::__judge::Call {{ \
         fn call(case: &mut judge_driver::Case<'c>) {{ {reads}case.answer(|| {path}({})); }} }} {trees}",
        names.join(", ")
    )
}

/// Copies what `mod name;` and `include!` bring in. `folder` is where this file's modules are.
fn copy_local_files(
    plan: &mut Plan,
    source: &Source,
    folder: &Path,
    edits: &mut Edits,
) -> Result<()> {
    let code = super::code(&source);
    let literal = |at: usize| code.at(at).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let is_file_module =
        |item: &Item| item.keyword == "mod" && code.at(item.opener) == ";" && !item.is_test;
    for item in items(&code).into_iter().filter(is_file_module) {
        let name = code.at(item.name);
        let stated = item
            .tokens
            .clone()
            .find_map(|at| literal(at).filter(|_| code.at(at.wrapping_sub(2)) == "path"));
        let usual = [folder.join(format!("{name}.rs")), folder.join(name).join("mod.rs")];
        let mut places = stated.map(|path| source.folder().join(path)).into_iter().chain(usual);
        match places.find(|path| path.is_file()) {
            Some(path) => {
                let copy = copy(plan, &path, &folder.join(name))?;
                edits.replace(item.tokens, &format!("#[path = \"{copy}\"] pub mod {name};"));
            }
            None => edits.remove(item.tokens),
        }
    }
    for at in
        (0..code.len()).filter(|&at| code.at(at).starts_with("include") && code.at(at + 1) == "!")
    {
        if let Some(path) =
            literal(at + 3).map(|path| source.folder().join(path)).filter(|path| path.is_file())
        {
            edits.replace(at + 3..at + 4, &format!("\"{}\"", copy(plan, &path, folder)?));
        }
    }
    Ok(())
}

fn copy(plan: &mut Plan, path: &Path, folder: &Path) -> Result<String> {
    let source = Source::read(path)?;
    let (name, is_new) = plan.originals.admit(&source, "rs")?;
    if is_new {
        let code = super::code(&source);
        let mut edits = Edits::of(&code);
        copy_local_files(plan, &source, folder, &mut edits)?;
        plan.add(&name, edits.apply());
    }
    Ok(name)
}

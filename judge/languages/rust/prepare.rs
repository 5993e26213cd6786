//! Makes a crate of a Rust file that was written for LeetCode, or for its author's repository.

use anyhow::Result;

use super::copies::{Copies, module_of};
use super::{call, types};
use crate::languages::plan::Plan;
use crate::languages::{Function, Source};
use crate::model::Signature;

/// It goes on a line of its own after the learner's last, so that every line keeps its number.
const ENDING: &str = "\nmod __judge; include!(\"__judge_main.rs\");\n";
const MAIN: &str =
    "fn main() { judge_driver::serve(|case| <__judge::Call as __judge::Entry<_>>::call(case)) }\n";

pub struct Prepared {
    pub plan: Plan,
    /// The other crates whose imports were left out.
    pub crates: Vec<String>,
}

pub fn prepare(source: &Source, function: &Function, signature: &Signature) -> Result<Prepared> {
    let copies = Copies::of(source, function)?;
    let mut main = String::from(MAIN);
    for copy in copies.neighbours.keys() {
        main += &format!("#[path = \"{copy}\"] pub mod {};\n", module_of(copy));
    }
    main += &supply(&copies, "Solution", "pub struct Solution;");
    for (kind, name, node) in types::nodes() {
        if signature.uses(kind) || copies.mentioned.contains(name) {
            main += &supply(&copies, name, node.source);
        }
    }
    if !copies.callee.is_in_module {
        main += &format!("include!(\"{}\");\n", call::FILE);
    }

    let Copies { mut plan, callee, crates, .. } = copies;
    if let Some((_, judged)) = plan.files.last_mut() {
        judged.push_str(ENDING);
    }
    plan.add("__judge.rs", include_str!("../../drivers/rust/bridge.rs"));
    plan.add("__judge_main.rs", main);
    plan.add(call::FILE, callee.source(signature));
    Ok(Prepared { plan, crates })
}

/// Declares what LeetCode declares. It is imported with a glob, so the learner's own type wins.
fn supply(copies: &Copies, name: &str, source: &str) -> String {
    // A neighbour's functions take its own types.
    let home = copies.neighbours.iter().find(|(_, names)| names.contains(name));
    let source = match home {
        Some((copy, _)) => format!("pub use crate::{}::{name};", module_of(copy)),
        // Two globs with one name would clash.
        None if copies.has_local_glob && copies.declared_below.contains(name) => {
            return String::new();
        }
        None => source.into(),
    };
    format!("pub use __judge_{name}::*;\npub mod __judge_{name} {{\n{source}\n}}\n")
}

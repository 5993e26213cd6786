//! What a search for a fix must know of Go.

mod table;

use anyhow::Result;

use super::tools::Tools;
use super::{build, errors, grammar};
use crate::languages::editing::table::Table;
use crate::languages::editing::{Addition, ENTRY, Editing, OUT_OF_STEPS, STEPS_TAKEN, name_of};
use crate::languages::edits::Edits;
use crate::languages::plan::Compiled;
use crate::languages::syntax::Node;
use crate::languages::{Function, Source};
use crate::model::Signature;

pub struct GoEditing;

impl Editing for GoEditing {
    fn table(&self) -> &'static Table {
        &table::TABLE
    }

    /// The switches are a package, which is imported like any other that a file forgets.
    fn scaffolding(&self, function: Node, _: &[&str]) -> Option<[Addition; 2]> {
        let (mut declared, mut passed) = (String::new(), String::new());
        for (index, own) in grammar::parameters(function.field("parameters")?).iter().enumerate() {
            let dots = if own.kind().starts_with("variadic") { "..." } else { "" };
            declared += &format!(", judgeArgument{index} {dots}{}", own.field("type")?.text());
            passed += &format!("judgeArgument{index}{dots}, ");
        }
        let (receiver, owner) = match grammar::receiver(function) {
            Some(kind) => (format!("(judgeReceiver *{kind}) "), "judgeReceiver."),
            None => (String::new(), ""),
        };
        let result = function.field("result").map_or("", Node::text);
        let give = if result.is_empty() { "" } else { "return " };
        let entry = format!(
            "\nfunc {receiver}{ENTRY}(judgeSetting string, judgeBudget int{declared}) {result} {{\n\
             judgeswitches.Begin(judgeSetting, judgeBudget, {OUT_OF_STEPS:?}, {STEPS_TAKEN:?})\n\
             {give}{owner}{}({passed})\n}}\n",
            name_of(function)
        );
        Some([(function.span().end, entry), (function.file().len(), String::new())])
    }

    /// This is the build itself, which then finds its outcome in the cache.
    fn errors(
        &self,
        source: &Source,
        function: &Function,
        signature: &Signature,
    ) -> Result<Vec<Vec<usize>>> {
        let (_, compiled) = build::compile(&Tools::find()?, source, function, signature)?;
        let Compiled::Errors(output) = compiled else { return Ok(Vec::new()) };
        let own = errors::read(&output).into_iter().filter(|error| error.file == "__solution__.go");
        Ok(own.map(|error| vec![error.line]).collect())
    }
}

/// One edit that lets a function run off its end would break a whole schema, and the error would
/// name no line of the edit's. Any other text stays as it is.
pub fn with_final_panics(text: &str, entry: &Function) -> String {
    let mut edits = Edits::of(text);
    if entry.name == ENTRY {
        let syntax = grammar::parse(text);
        let with_results =
            syntax.root().descendants().filter(|node| node.field("result").is_some());
        for body in with_results.filter_map(|function| function.field("body")) {
            edits.insert(body.span().end - 1, "; panic(\"missing return\") ");
        }
    }
    edits.apply()
}

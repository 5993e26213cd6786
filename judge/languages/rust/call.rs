//! Writes the call of the learner's method.

use super::imports::{Imports, Origin};
use super::items::{self, Item, segments};
use super::rewrite::is_absent_trait;
use super::{outline, types};
use crate::languages::Function;
use crate::languages::edits::Edits;
use crate::languages::syntax::Node;
use crate::model::Signature;

/// The file of the build that holds the call.
pub const FILE: &str = "__judge_call.rs";

#[derive(Default)]
pub struct Callee {
    /// The call, up to its opening bracket, as the method's own module would write it.
    opening: String,
    /// Paths such as `tree::TreeNode`, by which its signature names the author's own types.
    type_paths: Vec<String>,
    /// Whether its module includes `FILE`. If not, the root must.
    pub is_in_module: bool,
}

impl Callee {
    /// Also includes `FILE` in the function's module, where even a private one can be reached.
    pub fn find(function: &Function, items: &[Item], imports: &Imports, edits: &mut Edits) -> Self {
        let is_namesake = |item: &&Item| {
            item.kind() == "function_item"
                && item.name() == function.name
                && outline::owner(item, items) == function.owner
        };
        // The span is stale if the text has been edited since the outline was made.
        let namesakes = items.iter().filter(is_namesake);
        let Some(entry) = namesakes.min_by_key(|item| item.node.span() != function.span) else {
            return Self { opening: format!("Solution::{}(", function.name), ..Self::default() };
        };
        let body = entry.modules.last().and_then(|&module| items[module].node.field("body"));
        if let Some(closer) = body.and_then(|body| body.parts().pop()) {
            edits.insert(closer.span().start, &format!("include!(\"{FILE}\"); "));
        }
        let head = ["parameters", "return_type"].iter().filter_map(|part| entry.node.field(part));
        let paths =
            head.flat_map(Node::descendants).filter(|n| n.kind() == "scoped_type_identifier");
        let paths = paths.map(segments).filter(|path| imports.origin(path, entry) == Origin::Here);
        Self {
            opening: opening(entry, items, imports),
            type_paths: paths.map(|path| path.join("::")).collect(),
            is_in_module: body.is_some(),
        }
    }

    /// The text of `FILE`.
    pub fn source(&self, signature: &Signature) -> String {
        let (mut reads, mut arguments): (String, Vec<String>) = (String::new(), Vec::new());
        for index in 0..signature.parameters.len() {
            let read =
                if signature.changes == Some(index) { "changed_argument" } else { "argument" };
            reads += &format!("        let __judge_{index} = __judge_case.{read}();\n");
            arguments.push(format!("__judge_{index}"));
        }
        let mut call = format!("{}{})", self.opening, arguments.join(", "));
        if signature.changes.is_some() {
            call = format!("{{ {call}; }}");
        }
        let mut text = format!(
            "impl<'c> crate::__judge::Entry<judge_driver::Case<'c>> for crate::__judge::Call {{\n    \
                 fn call(__judge_case: &mut judge_driver::Case<'c>) {{\n\
                     {reads}        __judge_case.answer(|| {call});\n    \
                 }}\n\
             }}\n"
        );
        for (_, name, node) in types::nodes().filter(|(kind, ..)| signature.uses(kind)) {
            let written = self.type_paths.iter().find(|path| path.ends_with(&format!("::{name}")));
            let path = written.map_or(name, String::as_str);
            text += &format!("judge_driver::{}!(judge_driver, {path});\n", node.teacher);
        }
        text
    }
}

fn opening(entry: &Item, items: &[Item], imports: &Imports) -> String {
    let name = entry.name();
    let Some(block) = entry.block else { return format!("{name}(") };
    let path = block.field("type").map(segments).unwrap_or_default();
    let class = match imports.origin(&path, entry) {
        Origin::Here => path.join("::"),
        _ => format!("crate::{}", items::class(block)),
    };
    let own_trait = block.field("trait").filter(|&name| !is_absent_trait(imports, name, entry));
    match own_trait {
        _ if items::parameters(entry.node).1 => {
            format!("{}.{name}(", instance(&class, block, items))
        }
        Some(own_trait) => format!("<{class} as {}>::{name}(", own_trait.text()),
        None => format!("{class}::{name}("),
    }
}

/// A value to call a method on: from `new()` or `default()` if the type has one.
fn instance(class: &str, block: Node, items: &[Item]) -> String {
    let name = items::class(block);
    let is_constructor = |item: &&Item| {
        ["new", "default"].contains(&item.name())
            && item.block.is_some_and(|own| items::class(own) == name)
            && item.node.field("parameters").is_some_and(|list| list.children().is_empty())
    };
    let derives_default = |item: &Item| {
        item.name() == name && item.attribute_words().any(|words| words.contains(&"Default"))
    };
    match items.iter().find(is_constructor) {
        Some(constructor) => format!("{class}::{}()", constructor.name()),
        None if items.iter().any(derives_default) => format!("{class}::default()"),
        None => format!("({class} {{}})"),
    }
}

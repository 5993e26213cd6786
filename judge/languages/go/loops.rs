//! Go 1.22 gave each turn of a loop its own variables, and let a loop range over an integer.
//! For an older compiler, a copy is rewritten to mean the same.

use anyhow::{Result, bail};

use super::errors::Error;
use super::tools::Tools;
use super::{grammar, newer};
use crate::languages::Source;
use crate::languages::editing::table::has;
use crate::languages::edits::Edits;
use crate::languages::syntax::Node;

const RELEASE: u32 = 22;
const OTHER_INTEGERS: &str =
    "int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr byte rune";
pub const RANGES: &str = include_str!("../../drivers/go/supplied/ranges.go");

/// Only a closure or a pointer can tell one turn's variable from the next one's.
pub fn with_fresh_variables(tools: &Tools, source: &Source, copy: String) -> Result<String> {
    if tools.release >= RELEASE {
        return Ok(copy);
    }
    let syntax = grammar::parse(&copy);
    let mut edits = Edits::of(&copy);
    for cycle in syntax.root().descendants().filter(|node| node.kind() == "for_statement") {
        let (Some(&clause), Some(body)) = (cycle.children().first(), cycle.field("body")) else {
            continue;
        };
        let is_range = clause.kind() == "range_clause";
        let declared = grammar::short_names(clause.field("initializer").unwrap_or(clause));
        let mut shadows = String::new();
        for name in declared.iter().map(|name| name.text()).filter(|name| *name != "_") {
            let needs_its_own = match is_range {
                true => {
                    body.descendants().any(|node| may_point_at(name, node) || holds(name, node))
                }
                false => body.descendants().any(|node| keeps(name, node)),
            };
            if needs_its_own && !is_range && body.descendants().any(|node| assigns(name, node)) {
                let what = format!("a loop whose body both changes and keeps `{name}`");
                bail!(source.note(cycle.line(), &newer::needs(tools, RELEASE, &what)));
            } else if needs_its_own {
                shadows += &format!(" {name} := {name}; _ = {name};");
            }
        }
        if !shadows.is_empty() {
            edits.insert(body.span().start, &format!("{{{shadows} "));
            edits.insert(body.span().end, "}");
        }
    }
    Ok(edits.apply())
}

/// As `&a`, `a[:]` and `a.method()` may.
fn may_point_at(name: &str, node: Node) -> bool {
    let operand = match node.kind() {
        "unary_expression" if node.text().starts_with('&') => node.field("operand"),
        "slice_expression" => node.field("operand"),
        "call_expression" => node.field("function").and_then(|callee| callee.field("operand")),
        _ => None,
    };
    operand.and_then(|operand| operand.tokens().next()).is_some_and(|first| first.text() == name)
}

/// Whether it is a closure that names the variable.
fn holds(name: &str, node: Node) -> bool {
    node.kind() == "func_literal" && node.tokens().any(|token| token.text() == name)
}

/// Whether it may outlast the turn. A pointer or a closure that is passed to a call seldom does,
/// and the call may change the variable through it.
fn keeps(name: &str, node: Node) -> bool {
    let is_pointer = node.kind() == "unary_expression" && node.text() == format!("&{name}");
    if !is_pointer && !holds(name, node) {
        return false;
    }
    let mut around = node.ancestors().filter(|outer| outer.kind() != "argument_list");
    let Some(call) = around.next().filter(|outer| outer.kind() == "call_expression") else {
        return true;
    };
    let is_put_off =
        around.next().is_some_and(|own| has("go_statement defer_statement", own.kind()));
    let callee = call.field("function").map_or("", Node::text);
    is_put_off
        || callee == "append"
        || ["Push", "Back", "Front"].iter().any(|end| callee.ends_with(end))
}

fn assigns(name: &str, node: Node) -> bool {
    let targets = match node.kind() {
        "assignment_statement" => node.field("left").map(grammar::items).unwrap_or_default(),
        "inc_statement" | "dec_statement" => node.children(),
        _ => Vec::new(),
    };
    targets.iter().any(|target| target.text() == name)
}

/// Only the compiler knows which ranges are over integers, and its errors say so.
pub fn without_integer_ranges(copy: &str, errors: &[&Error]) -> Option<String> {
    let syntax = grammar::parse(copy);
    let clauses: Vec<Node> =
        syntax.root().descendants().filter(|node| node.kind() == "range_clause").collect();
    let mut edits = Edits::of(copy);
    for error in errors {
        let Some(rest) = error.message.strip_prefix("cannot range over ") else { continue };
        let Some((counted, description)) = rest.rsplit_once(" (") else { continue };
        let words: Vec<&str> = description.trim_end_matches(')').split(' ').collect();
        let is_int = words.last() == Some(&"int") || description.starts_with("untyped int");
        let is_integer = is_int
            || description.starts_with("untyped rune")
            || words.last().is_some_and(|kind| has(OTHER_INTEGERS, kind));
        let Some(clause) = clause_at(&clauses, error, counted).filter(|_| is_integer) else {
            continue;
        };
        let (right, left) = (clause.field("right")?, clause.field("left"));
        if let Some(left) = left.filter(|_| !is_int) {
            edits.insert(left.span().start, "_, ");
        }
        edits.insert(right.span().start, if is_int { "judgeIndices(" } else { "judgeValues(" });
        edits.insert(right.span().end, ")");
    }
    Some(edits.apply()).filter(|edited| edited != copy)
}

fn clause_at<'s>(clauses: &[Node<'s>], error: &Error, counted: &str) -> Option<Node<'s>> {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let fit = |clause: &Node| {
        let right = clause.field("right").filter(|right| right.line() == error.line)?;
        let line_start = right.file()[..right.span().start].rfind('\n').map_or(0, |at| at + 1);
        let is_there = error.column.is_some_and(|at| right.span().contains(&(line_start + at - 1)));
        let has_one_variable =
            clause.field("left").is_none_or(|left| grammar::items(left).len() == 1);
        has_one_variable.then_some((is_there, squeezed(right.text()) == squeezed(counted)))
    };
    clauses.iter().copied().filter(|clause| fit(clause).is_some()).max_by_key(fit)
}

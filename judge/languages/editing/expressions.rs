//! Edits inside one statement: an operator, a constant, a name, an order.

use super::code::{Code, is_literal};
use super::edit::Edit;
use super::pattern::{self, fill};
use super::sort::Sort;
use super::table::{Words, has};
use super::variables::Variable;
use crate::languages::syntax::Node;

/// An operator, those that may have been meant, and the cost.
#[rustfmt::skip]
const OPERATORS: [(&str, Words, u32); 40] = [
    ("<", "<=", 10), ("<=", "<", 10), (">", ">=", 10), (">=", ">", 10),
    ("<", ">", 17), ("<=", ">=", 17), (">", "<", 17), (">=", "<=", 17),
    ("<", ">= == !=", 28), ("<=", "> ==", 26), (">", "<= == !=", 28), (">=", "< ==", 26),
    ("==", "!=", 13), ("!=", "==", 13), ("==", "<= >= < >", 27), ("!=", "< >", 27),
    ("&&", "||", 12), ("||", "&&", 12), ("and", "or", 12), ("or", "and", 12),
    ("+", "-", 12), ("-", "+", 12), ("+", "*", 30), ("*", "+ /", 22), ("/", "* %", 22),
    ("%", "/", 24), ("//", "% * /", 22), ("&", "|", 18), ("|", "& ^", 18), ("^", "| &", 20),
    ("<<", ">>", 18), (">>", "<<", 18),
    ("+=", "-= =", 15), ("-=", "+= =", 15), ("*=", "+= =", 18), ("|=", "&= =", 16),
    ("&=", "|= =", 16), ("=", "+=", 29), ("++", "--", 19), ("--", "++", 15),
];
const ORDERINGS: Words = "< <= > >=";
const LOGIC: Words = "&& || and or";
const MOST_OTHER_VARIABLES: usize = 8;

pub fn suggest<'s>(code: &Code<'s>, edits: &mut Vec<Edit>) {
    for &node in &code.nodes {
        let mut offer = |text: &str, cost: u32| edits.push(code.replace(node, text, cost));
        twins(code, node, &mut offer);
        if !node.is_named() {
            operators(code, node, &mut offer);
            continue;
        }
        constants(code, node, &mut offer);
        operands(code, node, &mut offer);
        negations(code, node, &mut offer);
        one_more_or_less(code, node, &mut offer);
        other_variables(code, node, &mut offer);
        sequences(code, node, &mut offer);
        for found in pattern::matches(code, code.table.rules.traps, node) {
            let before = code.text[..found.span.start].trim_end().len();
            let start = if found.text.is_empty() { before } else { found.span.start };
            edits.push(code.change(node, start..found.span.end, &found.text, found.cost));
        }
    }
}

type Offer<'a> = &'a mut dyn FnMut(&str, u32);

fn twins(code: &Code, node: Node, offer: Offer) {
    if !node.parts().is_empty() || (is_use(code, node) && code.variable(node).is_some()) {
        return;
    }
    if code.variables.iter().any(|variable| variable.node == node) {
        return;
    }
    for group in code.table.rules.twins.iter().filter(|group| has(group, node.text())) {
        let cost = 7 + 2 * group.split(' ').count() as u32;
        group.split(' ').for_each(|twin| offer(twin, cost));
    }
}

fn operators(code: &Code, token: Node, offer: Offer) {
    let Some(parent) = token.parent() else { return };
    if !code.is_operation(parent) && !has(code.table.kinds.assignments, parent.kind()) {
        return;
    }
    let sorts: Vec<Sort> = parent.children().into_iter().map(|each| code.sort_of(each)).collect();
    let is_numeric = sorts.iter().all(|s| matches!(s, Sort::Number | Sort::Letter | Sort::Unknown));
    let has_number = sorts.contains(&Sort::Number);
    let is_first_value = code
        .variables
        .iter()
        .any(|variable| variable.binder == parent && code.variable(variable.node).is_none());
    for (_, others, cost) in OPERATORS.iter().filter(|(own, ..)| *own == token.kind()) {
        for other in others.split(' ') {
            let fits = match token.kind() {
                "==" | "!=" if has(ORDERINGS, other) => is_numeric && has_number,
                "=" => is_numeric && has_number && !is_first_value && parent.parts().len() == 3,
                "+" | "*" => is_numeric,
                _ => true,
            };
            if fits {
                offer(other, *cost);
            }
        }
    }
}

fn constants(code: &Code, node: Node, offer: Offer) {
    let (text, [yes, no]) = (node.text(), code.table.spelling.truths);
    let is_negated = node.parent().is_some_and(|up| up.text().strip_prefix('-') == Some(text));
    if let Ok(number) = text.parse::<i32>().map(i64::from) {
        if is_negated {
            return;
        }
        let usual = |other: i64| if (0..=1).contains(&other) { 10 } else { 14 };
        for other in [number + 1, number - 1] {
            offer(&other.to_string(), usual(other));
        }
        [0, 1, -number].iter().for_each(|other| offer(&other.to_string(), 21));
        if number > 2 {
            offer(&(number * 10).to_string(), 34);
        }
    } else if (text == yes || text == no) && !code.is_condition(node) {
        offer(if text == yes { no } else { yes }, 11);
    } else if let (true, &[quote, letter, _]) = (is_literal(node), text.as_bytes()) {
        let quoted = |letter: u8| String::from_utf8_lossy(&[quote, letter, quote]).into_owned();
        for other in [letter.wrapping_add(1), letter.wrapping_sub(1)] {
            if other.is_ascii_alphanumeric() {
                offer(&quoted(other), 16);
            }
        }
        let is_like = |other: &&Node| is_literal(**other) && other.kind() == node.kind();
        let others = code.nodes.iter().filter(is_like).filter(|other| other.text().len() == 3);
        others.for_each(|other| offer(other.text(), 18));
    } else if is_literal(node) && text.len() > 20 && text.contains("efg") {
        let quote = &text[text.len() - 1..];
        let opening = text.split_inclusive(quote).next().unwrap_or(quote);
        offer(&format!("{opening}{}{quote}", String::from_iter('a'..='z')), 8);
    }
}

fn operands(code: &Code, node: Node, offer: Offer) {
    let (true, &[left, operator, right]) = (code.is_operation(node), &node.parts()[..]) else {
        return;
    };
    let operator = operator.kind();
    if has(LOGIC, operator) {
        offer(left.text(), 15);
        offer(
            right.text(),
            if code.is_operation(left) && left.text().len() > 40 { 30 } else { 15 },
        );
    } else if has("+ - * / // % & |", operator) {
        offer(left.text(), if is_literal(right) { 12 } else { 22 });
        if !is_literal(right) {
            offer(right.text(), if is_literal(left) { 12 } else { 24 });
        }
    }
    if has("- / // % +", operator) && (operator != "+" || code.sort_of(node) != Sort::Number) {
        offer(&format!("{} {operator} {}", code.as_operand(right), code.as_operand(left)), 25);
    }
}

fn negations(code: &Code, node: Node, offer: Offer) {
    let parts = node.parts();
    if let [sign, operand] = parts[..]
        && has("! not -", sign.kind())
    {
        return offer(operand.text(), 13);
    }
    let is_in_logic = node.parent().is_some_and(|up| {
        up.parts().get(1).is_some_and(|operator| has(LOGIC, operator.kind()))
            || up.kind() == "if_clause"
    });
    let is_value = !is_literal(node) && !has(code.table.kinds.not_values, node.kind());
    if (code.is_condition(node) || is_in_logic) && is_value {
        let cost = if code.is_operation(node) { 31 } else { 14 };
        offer(&fill(code.table.spelling.not, &code.as_operand(node), ""), cost);
    }
}

fn one_more_or_less(code: &Code, node: Node, offer: Offer) {
    let Some(parent) = node.parent().filter(|_| !is_literal(node)) else { return };
    let is_index = parent.kind() == code.table.kinds.subscript && parent.children()[0] != node
        || has("slice subscript_argument_list", parent.kind());
    let is_plain = node.kind() == "identifier" || node.text().ends_with([')', ']']);
    let is_number = match code.sort_of(node) {
        Sort::Number => true,
        Sort::Unknown => is_plain && (is_index || is_computed(code, node)),
        _ => false,
    };
    let operator = parent.parts().get(1).map_or("", |part| part.kind());
    let is_in_sum = code.is_operation(parent) && has("+ -", operator);
    let is_callee =
        code.text[node.span().end..].starts_with(['(', '.']) && !operator.contains("..");
    let is_name = node.kind() == "identifier" && code.variable(node).is_none();
    let ends_in_constant = code.is_operation(node) && node.parts().pop().is_some_and(is_literal);
    let is_whole = code.is_statement(node) && node.text().ends_with(';')
        || has("expression_statement unary_expression update_expression", parent.kind());
    if !is_number || is_in_sum || is_callee || is_name || is_whole || !is_use(code, node) {
        return;
    }
    if ends_in_constant && node.parts().get(1).is_some_and(|own| has("+ -", own.kind())) {
        return;
    }
    let binds_tighter = code.is_operation(parent) && has("* / // % **", operator);
    let cost = if is_index || has(ORDERINGS, operator) { 23 } else { 19 };
    for sign in ['+', '-'] {
        let text = format!("{} {sign} 1", node.text());
        offer(
            &if binds_tighter { format!("({text})") } else { text },
            cost + u32::from(sign == '-'),
        );
    }
}

/// Whether a value of no known sort stands where a number often does.
fn is_computed(code: &Code, node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_counted = |other: &Node| {
        other.text() == node.text()
            && other.parent().is_some_and(|up| {
                code.is_operation(up)
                    && up.children().iter().any(|o| code.sort_of(*o) == Sort::Number)
            })
    };
    let is_result = parent.kind().starts_with("return") || parent.field("right") == Some(node);
    let may_count =
        code.table.builds_quickly || node.text().ends_with(']') || node.text().contains("get(");
    let is_passed = has(code.table.kinds.sequences, parent.kind()) && code.table.builds_quickly;
    (is_result && may_count) || is_passed || code.nodes.iter().any(is_counted)
}

/// Whether it is read: not a new name, a member's name, or the target of an assignment.
fn is_use(code: &Code, node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_field = |field: &&str| parent.field(field) == Some(node);
    let is_target = has(code.table.kinds.assignments, parent.kind()) && is_field(&"left");
    let is_callee = node.kind() == "identifier" && is_field(&"function");
    !is_target
        && !is_callee
        && !["attribute", "field", "name", "type", "macro", "declarator"].iter().any(is_field)
        && !code.variables.iter().any(|variable| variable.node == node)
}

fn other_variables(code: &Code, node: Node, offer: Offer) {
    let is_target = node.parent().is_some_and(|up| {
        has(code.table.kinds.assignments, up.kind()) && up.field("left") == Some(node)
    });
    if node.kind() != "identifier" || !(is_target || is_use(code, node)) {
        return;
    }
    let Some(own) = code.variable(node) else { return };
    let function = code.function_around(node);
    let visible = code.visible_at(node.span().start).into_iter();
    // To assign to an outer function's variable may declare a new one.
    let others = visible.filter(|other| !is_target || code.function_around(other.node) == function);
    let operands = node.parent().filter(|up| code.is_operation(*up)).map(Node::children);
    let is_operand = |name: &str| operands.iter().flatten().any(|each| each.text() == name);
    let others = others.filter(|other| !is_operand(other.name));
    let mut ranked: Vec<(u32, &str)> =
        others.filter_map(|other| Some((likeness(code, own, other)?, other.name))).collect();
    ranked.sort_by_key(|(cost, _)| *cost);
    for (place, (cost, name)) in ranked.into_iter().take(MOST_OTHER_VARIABLES).enumerate() {
        offer(name, cost + place as u32);
    }
}

/// The cost of taking one for the other, unless their types rule that out.
fn likeness<'s>(code: &Code<'s>, own: &Variable<'s>, other: &Variable<'s>) -> Option<u32> {
    let is_stated = !own.stated.is_empty() && !other.stated.is_empty();
    let are_siblings = own.binder == other.binder;
    let cost = match (own.sort, other.sort) {
        _ if own.name == other.name => return None,
        _ if is_stated && own.stated == other.stated => 20,
        (Sort::Number, Sort::Number) => 21,
        _ if is_stated && !code.table.builds_quickly => return None,
        (Sort::Unknown, Sort::Unknown) => 24,
        (own, other) if own == other => 21,
        (own, other) if own.is_collection() && other.is_collection() => 30,
        (Sort::Unknown, sort) | (sort, Sort::Unknown) if sort.is_collection() => 33,
        (Sort::Unknown, _) | (_, Sort::Unknown) => 26,
        _ => return None,
    };
    Some(cost - 2 * u32::from(are_siblings))
}

/// Two arguments or indices swapped, an item dropped, or a call left out round its argument.
fn sequences(code: &Code, node: Node, offer: Offer) {
    let swapped = |first: Node, second: Node| {
        let (whole, one, two) = (node.span(), first.span(), second.span());
        let around =
            [whole.start..one.start, two.clone(), one.end..two.start, one, two.end..whole.end];
        around.map(|span| &code.text[span]).concat()
    };
    if let Some((row, column)) = code.indexing(node)
        && let Some((_, row_index)) = code.indexing(row)
    {
        offer(&swapped(row_index, column), 18);
    }
    if !has(code.table.kinds.sequences, node.kind()) {
        return;
    }
    let items = node.children();
    for pair in items.windows(2).filter(|_| items.len() <= 6) {
        let sorts = [code.sort_of(pair[0]), code.sort_of(pair[1])];
        let is_keyword = pair[1].kind().starts_with("keyword");
        if !is_keyword && (sorts[0] == sorts[1] || sorts.contains(&Sort::Unknown)) {
            offer(&swapped(pair[0], pair[1]), if sorts[0] == sorts[1] { 20 } else { 27 });
        }
    }
    if let [.., before, last] = items[..]
        && code.table.builds_quickly
    {
        let (head, tail) = (node.span().start..before.span().end, last.span().end..node.span().end);
        offer(&[&code.text[head], &code.text[tail]].concat(), 33);
    }
}

impl Code<'_> {
    /// What a subscript looks into, and its index.
    pub fn indexing<'n>(&self, node: Node<'n>) -> Option<(Node<'n>, Node<'n>)> {
        let (true, &[base, index]) =
            (node.kind() == self.table.kinds.subscript, &node.children()[..])
        else {
            return None;
        };
        match index.kind() {
            "subscript_argument_list" => Some((base, index.children().pop()?)),
            "slice" | "range_expression" => None,
            _ => Some((base, index)),
        }
    }
}

//! Edits that add a statement: a guard, a mark, an undo.
//!
//! Each is made of the learner's own names and constants, so none can single out a test.

use super::code::{Code, is_jump, is_literal};
use super::edit::Edit;
use super::pattern::{self, fill};
use super::placing::Side;
use super::sort::{Sort, words};
use super::statements::{body_of, control};
use super::table::{Phrase, has};
use super::variables::Variable;
use crate::languages::syntax::Node;

const PUSHES: &str = "append appendleft push push_back emplace emplace_back offer add addLast";
const MOST_EXITS: usize = 4;

pub fn suggest(code: &Code, edits: &mut Vec<Edit>) {
    let mut omissions = Omissions { code, edits };
    omissions.arguments();
    omissions.shared_state();
    for &node in code.functions.iter().chain(&code.nodes).filter(|node| code.is_function(**node)) {
        omissions.empty_arguments(node);
    }
    for &node in code.nodes.iter().filter(|node| !node.parts().is_empty()) {
        let Some(statement) = code.statement_around(node) else { continue };
        omissions.marks(node, statement);
        omissions.bounds(node, statement);
        if control(statement) == node && !code.has_block(statement) {
            omissions.companions(node, statement);
            omissions.around_a_push(node, statement);
        }
    }
    for variable in &code.variables {
        omissions.restore(variable);
    }
    code.statements().for_each(|statement| omissions.endings(statement));
}

struct Omissions<'a, 's> {
    code: &'a Code<'s>,
    edits: &'a mut Vec<Edit>,
}

impl<'s> Omissions<'_, 's> {
    fn add(&mut self, side: Side, anchor: Node<'s>, statement: &str, cost: u32) {
        let side = if is_jump(anchor) { Side::Before } else { side };
        let statement = format!("{statement}{}", self.code.table.spelling.statement_end);
        self.edits.extend(self.code.add(side, anchor, &statement, cost));
    }

    /// Leaves the loop's turn or the function when `test` holds.
    fn guard(&mut self, anchor: Node<'s>, test: &str, cost: u32) {
        let spelling = &self.code.table.spelling;
        for (place, exit) in exits(self.code, anchor).iter().enumerate() {
            let guard = fill(spelling.guard, test, &format!("{exit}{}", spelling.statement_end));
            self.edits.extend(self.code.add(Side::Before, anchor, &guard, cost + 3 * place as u32));
        }
    }

    /// An argument that equals another, is in a collection or is not, or ought to be.
    fn arguments(&mut self) {
        let code = self.code;
        let Some(first) = first_statement(code, code.entry) else { return };
        let parameters = code.parameters(code.entry);
        let single =
            parameters.iter().filter(|each| matches!(each.sort, Sort::Text | Sort::Number));
        let mut items: Vec<(Sort, &str)> = single.map(|each| (each.sort, each.name)).collect();
        let is_word = |node: &&Node| code.sort_of(**node) == Sort::Text && is_literal(**node);
        let constants = code.nodes.iter().filter(is_word).filter(|node| node.text().len() > 3);
        items.extend(constants.take(2).map(|node| (Sort::Text, node.text())));

        for (index, &(sort, item)) in items.iter().enumerate() {
            for (_, other) in items[..index].iter().filter(|(own, _)| *own == sort) {
                if let Some(test) = code.say(Phrase::Equals, sort, other, item) {
                    self.guard(first, &test, 16);
                }
            }
            for collection in code.visible_at(code.entry.span().end) {
                self.membership(collection, item, first, if sort == Sort::Text { 0 } else { 12 });
            }
        }
    }

    fn membership(&mut self, collection: &Variable<'s>, item: &str, first: Node<'s>, extra: u32) {
        let code = self.code;
        let say = |phrase: Phrase| code.say(phrase, collection.sort, collection.name, item);
        let is_parameter = collection.binder.kind().contains("parameter");
        let declaration = code.statement_around(collection.binder);
        let (side, anchor) = match declaration.filter(|each| each.parent() == first.parent()) {
            _ if is_parameter => (Side::Before, first),
            Some(declaration) => (Side::After, declaration),
            None => return,
        };
        let cost = extra + if collection.sort == Sort::Set { 9 } else { 24 };
        for statement in [Phrase::Remove, Phrase::Add].into_iter().filter_map(say) {
            self.add(side, anchor, &statement, cost);
        }
        for test in [Phrase::Lacks, Phrase::Contains].into_iter().filter_map(say) {
            if is_parameter {
                self.guard(first, &test, 15 + extra);
            } else if let Some(&next) = later_siblings(anchor).first() {
                self.guard(next, &test, cost + 10);
            }
        }
    }

    fn empty_arguments(&mut self, function: Node<'s>) {
        let code = self.code;
        let Some(first) = first_statement(code, function) else { return };
        for parameter in code.parameters(function) {
            let (sort, cost) = match parameter.sort {
                Sort::Node => (Sort::Node, 11),
                Sort::Unknown if parameter.stated.is_empty() => (Sort::Node, 22),
                sort => (sort, if function == code.entry { 22 } else { 36 }),
            };
            if let Some(test) = code.say(Phrase::IsEmpty, sort, parameter.name, "") {
                self.guard(first, &test, cost);
            }
        }
    }

    /// What one call leaves behind for the next.
    fn shared_state(&mut self) {
        let code = self.code;
        let Some(first) = first_statement(code, code.entry) else { return };
        let (mut resets, end) = (Vec::new(), code.table.spelling.statement_end);
        for variable in code.shared() {
            let is_member = variable.scope.parent().is_some();
            let member = fill(code.table.spelling.member, variable.name, "");
            let name = if is_member { &member } else { variable.name };
            let head = words(variable.binder.text()).take(4).collect::<Vec<&str>>();
            let is_constant = !variable.name.contains(char::is_lowercase)
                || head.iter().any(|word| has("const constexpr", word));
            let is_settable = is_member || !code.table.spelling.is_indented;
            let reset = match variable.value {
                _ if is_constant => None,
                Some(value) if is_literal(value) && is_settable && !head.contains(&"final") => {
                    Some(format!("{name} = {}", value.text()))
                }
                _ => code.say(Phrase::Clear, variable.sort, name, ""),
            };
            resets.extend(reset);
        }
        resets.iter().for_each(|reset| self.add(Side::Before, first, reset, 4));
        if (2..=4).contains(&resets.len()) {
            self.add(Side::Before, first, &resets.join(&format!("{end}\n")), 12);
        }
    }

    /// A test of whether something was visited, with nothing that marks it.
    fn marks(&mut self, node: Node<'s>, statement: Node<'s>) {
        let code = self.code;
        let condition = control(statement).field("condition");
        if !condition.is_some_and(|condition| condition.span().contains(&node.span().start)) {
            return;
        }
        let body = body_of(code, statement);
        let (side, anchor) = match body[..] {
            [.., last] if is_jump(last) && body.len() == 1 => (Side::After, statement),
            [first, ..] => (Side::Before, first),
            [] => return,
        };
        for found in pattern::matches(code, code.table.rules.marks, node) {
            self.add(side, anchor, &found.text, found.cost);
        }
        // A cell that is compared with one constant may be marked with another.
        if let (true, &[cell, value]) = (code.is_operation(node), &node.children()[..])
            && code.indexing(cell).is_some()
        {
            let is_like = |other: &&Node| is_literal(**other) && other.kind() == value.kind();
            let mut constants: Vec<String> =
                code.nodes.iter().filter(is_like).map(|other| other.text().into()).collect();
            constants.extend([value.text().replace('1', "0"), value.text().replace('0', "1")]);
            constants.sort();
            constants.dedup();
            for constant in constants.iter().filter(|_| is_literal(value)).take(4) {
                self.add(side, anchor, &format!("{} = {constant}", cell.text()), 22);
            }
        }
    }

    fn bounds(&mut self, node: Node<'s>, statement: Node<'s>) {
        let code = self.code;
        let Some((base, index)) = code.indexing(node) else { return };
        let is_first_use = !code.nodes.iter().take_while(|other| **other != node).any(|other| {
            other.text() == node.text()
                && code.function_around(*other) == code.function_around(node)
        });
        let is_counter = code.variable(index).is_some_and(|variable| {
            let owners = [Some(variable.binder), variable.binder.parent()];
            owners.iter().flatten().any(|owner| has(code.table.kinds.loops, owner.kind()))
        });
        if !is_first_use || is_counter || is_literal(index) || code.sort_of(base) == Sort::Map {
            return;
        }
        let tests = |(base, index): (Node, Node)| {
            let sort = if code.sort_of(base) == Sort::Text { Sort::Text } else { Sort::Array };
            let length = code.say(Phrase::Length, sort, base.text(), "").unwrap_or_default();
            [format!("{} < 0", index.text()), format!("{} >= {length}", index.text())]
        };
        let own = tests((base, index));
        let all: Vec<String> =
            code.indexing(base).into_iter().flat_map(tests).chain(own.clone()).collect();
        own.iter().for_each(|test| self.guard(statement, test, 25));
        self.guard(statement, &all.join(code.table.spelling.or), 27);
    }

    /// What the table says may belong before a statement, after it, or at the end of its block.
    fn companions(&mut self, node: Node<'s>, statement: Node<'s>) {
        let (code, rules) = (self.code, &self.code.table.rules);
        for found in pattern::matches(code, rules.sequels, node) {
            self.add(Side::After, statement, &found.text, found.cost);
        }
        for found in pattern::matches(code, rules.tests, node) {
            let siblings = statement.parent().map(Node::children).unwrap_or_default();
            let previous = siblings.into_iter().take_while(|each| *each != statement).last();
            self.guard(statement, &found.text, found.cost);
            if let Some(previous) = previous.filter(|each| !code.is_declaration(*each)) {
                self.guard(previous, &found.text, found.cost + 4);
            }
        }
        for found in pattern::matches(code, rules.undos, node) {
            self.after_the_work(statement, &found.text, found.cost);
        }
    }

    /// After each later statement of the block that loops or recurses, and at the block's end.
    fn after_the_work(&mut self, statement: Node<'s>, undo: &str, cost: u32) {
        let code = self.code;
        let name = code.function_around(statement).map(super::reach::name_of);
        let later = later_siblings(statement);
        for (place, &anchor) in later.iter().enumerate().filter(|_| code.is_in_block(statement)) {
            let recurses = words(anchor.text()).any(|word| Some(word) == name);
            if recurses || code.has_block(anchor) || place + 1 == later.len() {
                self.add(Side::After, anchor, undo, if recurses { cost } else { cost + 12 });
            }
        }
    }

    /// A null that is queued, or a vertex that is queued with no mark or no test.
    fn around_a_push(&mut self, node: Node<'s>, statement: Node<'s>) {
        let code = self.code;
        let callee = node.text().split('(').next().and_then(|head| words(head).last());
        let arguments = node.field("arguments").map(Node::children).unwrap_or_default();
        let (true, &[pushed, ..]) = (callee.is_some_and(|name| has(PUSHES, name)), &arguments[..])
        else {
            return;
        };
        let is_link = words(pushed.text()).last().is_some_and(|last| has("left right next", last));
        if let Some(test) = code.say(Phrase::IsPresent, Sort::Node, pushed.text(), "")
            && is_link
        {
            let guard = fill(code.table.spelling.guard, &test, statement.text());
            let margin = super::placing::indentation(code.text, statement.span().start);
            let guard = guard.replace("\n\t", &format!("\n{}", code.indent_unit()));
            self.edits.push(code.replace(
                statement,
                &guard.replace('\n', &format!("\n{margin}")),
                16,
            ));
        }
        let Some(item) = pushed.descendants().find(|part| code.variable(*part).is_some()) else {
            return;
        };
        for set in code.visible_at(node.span().start).iter().filter(|v| v.sort == Sort::Set) {
            let say = |phrase: Phrase| code.say(phrase, Sort::Set, set.name, item.text());
            for mark in [Phrase::Add, Phrase::Remove].into_iter().filter_map(say) {
                self.add(Side::After, statement, &mark, 26);
            }
            for test in [Phrase::Contains, Phrase::Lacks].into_iter().filter_map(say) {
                self.guard(statement, &test, 28);
            }
        }
    }

    /// An item that was saved, and never put back.
    fn restore(&mut self, saved: &Variable<'s>) {
        let code = self.code;
        let Some(place) = saved.value.filter(|value| code.nodes.contains(value)) else { return };
        if let (Some(_), Some(statement)) = (code.indexing(place), code.statement_around(place)) {
            let is_unused =
                words(saved.scope.text()).filter(|word| *word == saved.name).count() < 3;
            let restore = format!("{} = {}", place.text(), saved.name);
            self.after_the_work(statement, &restore, if is_unused { 2 } else { 16 });
        }
    }

    /// A list that is handed on backwards, a branch that should end its loop, or a lost count.
    fn endings(&mut self, statement: Node<'s>) {
        let code = self.code;
        let is_last = later_siblings(statement).is_empty();
        let is_result = statement.text().starts_with("return") || statement.kind() == "identifier";
        let is_kept = words(statement.text()).any(|word| has(PUSHES, word));
        let lists = statement.tokens().last().into_iter().chain(statement.tokens());
        for name in lists.filter(|_| (is_result || is_kept) && !code.has_block(statement)) {
            let is_whole = code.text[name.span().end..].starts_with([')', ';', '\n', '\r', ' ']);
            if let Some(reverse) = code.say(Phrase::Reverse, code.sort_of(name), name.text(), "")
                && is_whole
            {
                self.add(Side::Before, statement, &reverse, if is_result { 20 } else { 27 });
            }
        }
        if !is_last || !code.is_in_loop(statement) || is_jump(statement) {
            return;
        }
        let is_branch = statement.ancestors().take(2).any(|up| up.field("consequence").is_some());
        if is_branch {
            self.add(Side::After, statement, "break", 32);
        }
        let is_counter = |variable: &&&Variable<'s>| {
            let is_local = code.function_around(variable.node) == code.function_around(statement);
            let is_in_block =
                code.statement_around(variable.binder).is_some_and(|s| !code.has_block(s));
            is_local && is_in_block && variable.value.is_some_and(|v| has("0 1 -1", v.text()))
        };
        for counter in code.visible_at(statement.span().start).iter().filter(is_counter) {
            self.add(Side::After, statement, &format!("{} += 1", counter.name), 28);
        }
    }
}

fn later_siblings(statement: Node) -> Vec<Node> {
    let siblings = statement.parent().map(Node::children).unwrap_or_default();
    siblings.into_iter().skip_while(|each| *each != statement).skip(1).collect()
}

fn first_statement<'s>(code: &Code<'s>, function: Node<'s>) -> Option<Node<'s>> {
    let body = function.field("body").filter(|body| body.kind() == code.table.kinds.block)?;
    let is_code = |statement: &Node| {
        !statement.text().starts_with(['"', '\'']) && !has(code.table.kinds.fixed, statement.kind())
    };
    body.children().into_iter().find(is_code)
}

/// The ways to give up at a statement, the likeliest first.
fn exits<'s>(code: &Code<'s>, at: Node<'s>) -> Vec<String> {
    if code.is_in_loop(at) {
        return vec!["continue".into()];
    }
    let Some(function) = code.function_around(at) else { return Vec::new() };
    let is_own_return = |node: &Node<'s>| {
        node.is_named()
            && node.kind().starts_with("return")
            && code.function_around(*node) == Some(function)
    };
    let returns: Vec<Node> = function.descendants().filter(is_own_return).collect();
    let mut results: Vec<Node> = returns.iter().filter_map(|each| each.children().pop()).collect();
    let last = function.field("body").and_then(|body| body.children().pop());
    results.extend(last.filter(|last| code.is_tail(*last)));
    if results.is_empty() {
        return vec!["return".into()];
    }
    let is_constant = |value: &&Node| value.tokens().all(|token| code.variable(token).is_none());
    let mut values: Vec<String> =
        results.iter().rev().filter(is_constant).map(|value| value.text().into()).collect();
    let sort = match function == code.entry {
        true => Sort::of_type(&code.signature.returns),
        false => {
            let mut sorts = results.iter().map(|value| code.sort_of(*value));
            sorts.find(|sort| *sort != Sort::Unknown).unwrap_or(Sort::Node)
        }
    };
    match sort {
        Sort::Number => values.extend(["0", "-1", "1"].map(String::from)),
        Sort::Truth => values.extend(code.table.spelling.truths.map(String::from)),
        _ => values.extend(code.say(Phrase::Empty, sort, "", "")),
    }
    let mut exits: Vec<String> = Vec::new();
    for exit in values.iter().map(|value| format!("return {value}")) {
        if !exits.contains(&exit) && exits.len() < MOST_EXITS {
            exits.push(exit);
        }
    }
    exits
}

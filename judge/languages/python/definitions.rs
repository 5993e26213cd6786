//! Finds the functions of a Python file, and whether each parameter is a set or a list.

use std::ops::Range;

use crate::languages::function::{Declared, Function};
use crate::languages::old_shapes::Shape;
use crate::languages::tokens::{Code, Lexeme, quoted, through};

const SET_METHODS: &str = "add discard update union difference difference_update intersection \
    intersection_update symmetric_difference issubset issuperset isdisjoint";
const LIST_METHODS: &str = "append extend insert index sort reverse count";

pub fn dialect(text: &str) -> Option<Lexeme> {
    if text.starts_with('#') {
        return Some(Lexeme::Comment(through(text, 1, "\n")));
    }
    ["\"\"\"", "'''", "\"", "'"].into_iter().find_map(|quote| quoted(text, quote, quote.len() == 3))
}

/// The first token of each statement that starts a line, with its indentation.
fn lines(code: &Code) -> Vec<(usize, usize)> {
    let line = |at: usize| {
        let gap = &code.text[if at == 0 { 0 } else { code.span(at - 1..at).end }..code.offset(at)];
        let indentation =
            gap.rsplit_once('\n').map(|(_, last)| last).or((at == 0).then_some(gap))?;
        let width = indentation.len() + 7 * indentation.matches('\t').count();
        (code.before(at) != "\\").then_some((at, width))
    };
    code.outermost(0..code.len()).filter_map(line).collect()
}

pub fn functions(code: &Code) -> Vec<Function> {
    let lines = lines(code);
    let mut functions: Vec<Function> = Vec::new();
    // The definitions that are still open: the keyword's token, and its indentation.
    let mut open: Vec<(usize, usize)> = Vec::new();
    for (index, &(at, indentation)) in lines.iter().enumerate() {
        open.retain(|&(_, outer)| outer < indentation);
        if code.at(at) == "def"
            && code.at(at + 2) == "("
            && open.iter().all(|&(outer, _)| code.at(outer) == "class")
        {
            let end = lines[index + 1..]
                .iter()
                .find(|line| line.1 <= indentation)
                .map_or(code.len(), |line| line.0);
            let mut decorators =
                lines[..index].iter().rev().take_while(|line| code.at(line.0) == "@");
            let has_self =
                !open.is_empty() && !decorators.any(|line| code.at(line.0 + 1) == "staticmethod");
            let listed =
                code.split(code.inside(at + 2)).into_iter().filter(|each| code.is_word(each.start));
            let body = code.after(at + 2)..end;
            let function = Function {
                name: code.at(at + 1).into(),
                owner: open.iter().map(|&(class, _)| code.at(class + 1).into()).collect(),
                is_method: !open.is_empty(),
                is_private: false,
                parameters: listed
                    .skip(has_self.into())
                    .map(|each| declare(code, each, body.clone()))
                    .collect(),
                span: at + 1..at + 1,
                ..Function::default()
            };
            // A second definition replaces the first.
            functions.retain(|earlier| {
                (&earlier.owner, &earlier.name) != (&function.owner, &function.name)
            });
            functions.push(function);
        }
        if matches!(code.at(at), "def" | "class") {
            open.push((at, indentation));
        }
    }
    functions
}

/// The spelling is `set` or `list` if the code needs one of them, whatever the problem gives.
fn declare(code: &Code, tokens: Range<usize>, body: Range<usize>) -> Declared {
    let name = code.at(tokens.start);
    let default = code.find(tokens.clone(), &["="]);
    let annotation = &code.text[code.span(tokens.start + 1..default.unwrap_or(tokens.end))];
    let annotation: Vec<&str> = annotation.split(|c: char| !c.is_alphanumeric()).collect();
    let stated = Some(Shape::of_tokens(&annotation)).filter(|&shape| shape != Shape::Unknown);
    let used = usage(code, name, body);
    let lower = name.to_lowercase();
    let (shape, guess) = match (stated, &used) {
        (Some(shape), _) => (shape, None),
        (_, Some((Shape::Set, evidence))) => {
            (Shape::Set, Some(format!("`{evidence}` needs a set")))
        }
        _ if lower.contains("dict") || lower.ends_with("set") => {
            (Shape::Set, Some(format!("the name `{name}` suggests a set")))
        }
        _ => (Shape::Unknown, None),
    };
    let spelling = match stated.or(used.map(|(shape, _)| shape)) {
        Some(Shape::Set) => "set",
        Some(Shape::List) => "list",
        _ => "",
    };
    Declared {
        spelling: spelling.into(),
        kind: shape.declared(),
        guess,
        is_optional: default.is_some(),
    }
}

/// The first use of a parameter that only a set, or only a list, allows.
fn usage(code: &Code, name: &str, body: Range<usize>) -> Option<(Shape, String)> {
    // Each name for the argument, and whether it is an attribute: `self.words = words` adds one.
    let mut names: Vec<(&str, bool)> = vec![(name, false)];
    let mut rebound_at = usize::MAX;
    for at in body {
        if code.offset(at) >= rebound_at {
            names.retain(|other| *other != (name, false));
        }
        let (before, next, second) = (code.before(at), code.at(at + 1), code.at(at + 2));
        if !names.contains(&(code.at(at), before == ".")) {
            continue;
        }
        let line_end = code.offset(at) + through(&code.text[code.offset(at)..], 0, "\n");
        let is_last = code.offset(at + 1) >= line_end;
        let is_method = |known: &str| next == "." && known.split_whitespace().any(|m| m == second);
        if is_method(SET_METHODS) {
            return Some((Shape::Set, format!("{name}.{second}")));
        } else if is_method(LIST_METHODS) || !is_last && ["[", "+"].contains(&next) {
            return Some((Shape::List, String::new()));
        } else if let Some(operator) =
            [next, before].into_iter().find(|o| ["-", "|", "&"].contains(o))
        {
            return Some((Shape::Set, format!("{name} {operator} ...")));
        } else if before == "=" && is_last && code.is_word(at.wrapping_sub(2)) {
            names.push((code.at(at - 2), code.at(at.wrapping_sub(3)) == "."));
        } else if before != "." && is_assigned(code, at, line_end) {
            // After `words = set(words)` the name no longer means the argument.
            rebound_at = rebound_at.min(line_end);
        }
    }
    None
}

/// Covers `name = `, `name, other = ` and `name: type = `.
fn is_assigned(code: &Code, name: usize, line_end: usize) -> bool {
    let mut rest =
        code.outermost(name + 1..code.len()).take_while(|&at| code.offset(at) < line_end);
    let is_target = [",", ";", ":"].contains(&code.before(name))
        || code.text[code.span(name - 1..name + 1)].contains('\n');
    is_target
        && ["=", ",", ":"].contains(&code.at(name + 1))
        && rest
            .find(|&at| ["=", ")"].contains(&code.at(at)))
            .is_some_and(|at| code.at(at) == "=" && code.at(at + 1) != "=")
}

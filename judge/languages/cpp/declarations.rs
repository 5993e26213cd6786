//! Finds the functions of a C++ file.

use std::ops::Range;

use crate::languages::function::{Declared, Function};
use crate::languages::old_shapes::{Aliases, Shape, expand};
use crate::languages::tokens::{Code, Lexeme, c_family, through, word_length};

pub fn dialect(text: &str) -> Option<Lexeme> {
    if text.starts_with('#') {
        return Some(directive(text));
    }
    if let Some(raw) = text.strip_prefix("R\"").or_else(|| text.strip_prefix("u8R\"")) {
        let closer = format!("){}\"", raw.split('(').next().unwrap_or_default());
        return Some(Lexeme::Opaque(through(text, text.len() - raw.len(), &closer)));
    }
    if text.starts_with(|letter: char| letter.is_ascii_digit()) {
        // The quote in 1'000 opens nothing.
        let end = text.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '\'');
        return Some(Lexeme::Opaque(end.unwrap_or(text.len())));
    }
    c_family(text)
}

/// The directive's name, and the rest of it.
pub fn directive_parts(line: &str) -> Option<(&str, &str)> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start();
    let (name, rest) = rest.split_at(word_length(rest));
    Some((name, rest.trim()))
}

fn directive(text: &str) -> Lexeme {
    let mut end = 0;
    while end < text.len() && (!text[end..].starts_with('\n') || text[..end].ends_with('\\')) {
        end += match c_family(&text[end..]) {
            Some(Lexeme::Comment(length)) if text[end..].starts_with("/*") => length,
            Some(Lexeme::Comment(length) | Lexeme::Opaque(length)) => {
                text[end..end + length].trim_end_matches('\n').len()
            }
            None => text[end..].chars().next().map_or(1, char::len_utf8),
        };
    }
    let condition = directive_parts(&text[..end]).filter(|(name, _)| *name == "if");
    if !condition.is_some_and(|(_, rest)| ["0", "false"].contains(&&rest[..word_length(rest)])) {
        return Lexeme::Opaque(end);
    }
    // What `#if 0` turns off is as good as a comment.
    let mut depth: usize = 0;
    for line in text[end..].split_inclusive('\n') {
        match directive_parts(line) {
            Some(("if" | "ifdef" | "ifndef", _)) => depth += 1,
            Some(("endif" | "else" | "elif", _)) if depth == 0 => break,
            Some(("endif", _)) => depth -= 1,
            _ => {}
        }
        end += line.len();
    }
    Lexeme::Comment(end)
}

pub struct Declaration {
    pub function: Function,
    /// The whole of it, body included.
    pub tokens: Range<usize>,
    /// How many of the function's owners are namespaces.
    pub namespaces: usize,
}

#[derive(Clone, Default)]
struct Scope {
    path: Vec<String>,
    namespaces: usize,
    is_private: bool,
}

pub fn functions(code: &Code) -> Vec<Function> {
    declarations(code).into_iter().map(|declaration| declaration.function).collect()
}

pub fn declarations(code: &Code) -> Vec<Declaration> {
    let mut found: Vec<Declaration> = Vec::new();
    collect(code, 0..code.len(), Scope::default(), &aliases(code), &mut found);
    found
}

fn collect<'a>(
    code: &Code<'a>,
    range: Range<usize>,
    mut scope: Scope,
    aliases: &Aliases<'a>,
    found: &mut Vec<Declaration>,
) {
    let mut start = range.start;
    while let Some(opener) = code.find(start..range.end, &[";", "{"]) {
        loop {
            match (code.at(start), code.at(start + 1)) {
                (directive, _) if directive.starts_with('#') => start += 1,
                (access @ ("public" | "private" | "protected"), ":") => {
                    (scope.is_private, start) = (access != "public", start + 2);
                }
                _ => break,
            }
        }
        let (head, has_body) = (start..opener, code.at(opener) == "{");
        start = code.after(opener);
        let is_list = |&at: &usize| {
            code.at(at) == "("
                && !["__attribute__", "decltype", "alignas"].contains(&code.before(at))
        };
        let in_class = scope.path.len() > scope.namespaces;
        if let Some(list) = code.outermost(head.clone()).find(is_list) {
            if (has_body || in_class)
                && list > head.start
                && code.find(head.start..list, &["="]).is_none()
            {
                let function = function(code, list, &scope, aliases);
                found.push(Declaration {
                    function,
                    tokens: head.start..start,
                    namespaces: scope.namespaces,
                });
            }
        } else if has_body && let Some(inner) = enter(code, head, &scope) {
            collect(code, code.inside(opener), inner, aliases, found);
        }
    }
}

/// The scope that a namespace or class opens.
fn enter(code: &Code, head: Range<usize>, outer: &Scope) -> Option<Scope> {
    let keywords = ["namespace", "class", "struct", "extern"];
    let keyword =
        code.outermost(head.clone()).filter(|&at| keywords.contains(&code.at(at))).last()?;
    let names = (keyword + 1..head.end).take_while(|&at| ![":", "final"].contains(&code.at(at)));
    let mut path = outer.path.clone();
    path.extend(names.filter(|&at| code.is_word(at)).map(|at| code.at(at).to_string()));
    let is_class = matches!(code.at(keyword), "class" | "struct");
    let namespaces = if is_class { outer.namespaces } else { path.len() };
    Some(Scope { path, namespaces, is_private: code.at(keyword) == "class" })
}

fn function<'a>(code: &Code<'a>, list: usize, scope: &Scope, aliases: &Aliases<'a>) -> Function {
    let (mut owner, mut first) = (scope.path.clone(), list - 1);
    while code.before(first) == "::" && code.is_word(first.wrapping_sub(2)) {
        first -= 2;
        owner.insert(scope.path.len(), code.at(first).into());
    }
    let declare = |tokens: Range<usize>| {
        let default = code.find(tokens.clone(), &["="]);
        let mut words = code.words(tokens.start..default.unwrap_or(tokens.end));
        let is_named = match words[..] {
            [_] | ["const", _] | [.., "::", _] | [.., "int" | "long" | "bool"] => false,
            _ => words.last().is_some_and(|last| word_length(last) > 0),
        };
        words.truncate(words.len() - usize::from(is_named));
        let words = expand(words, aliases);
        Declared {
            spelling: words.join(" "),
            kind: Shape::of_tokens(&words).declared(),
            guess: None,
            is_optional: default.is_some(),
        }
    };
    Function {
        name: code.before(list).into(),
        is_method: owner.len() > scope.namespaces,
        is_private: scope.is_private,
        parameters: code.split(code.inside(list)).into_iter().map(declare).collect(),
        span: list - 1..list - 1,
        owner,
        ..Function::default()
    }
}

/// A `typedef` may be private to its class, so the judge's call spells out what it stands for.
fn aliases<'a>(code: &Code<'a>) -> Aliases<'a> {
    let mut aliases = Aliases::new();
    for at in 0..code.len() {
        let end = || {
            code.find(at..code.len().min(at + 200), &[";", "{"]).filter(|&end| code.at(end) == ";")
        };
        match (code.at(at), directive_parts(code.at(at))) {
            ("typedef", _) => {
                aliases.extend(end().map(|end| (code.before(end), code.words(at + 1..end - 1))))
            }
            ("using", _) if code.at(at + 2) == "=" && code.before(at) != ">" => {
                aliases.extend(end().map(|end| (code.at(at + 1), code.words(at + 3..end))));
            }
            (_, Some(("define", rest))) => {
                let (name, meaning) = rest.split_at(word_length(rest));
                let meaning = Code::scan(meaning, &(c_family as _));
                if meaning.at(0) != "(" && meaning.has(&["<"]) {
                    aliases.insert(name, meaning.words(0..meaning.len()));
                }
            }
            _ => {}
        }
    }
    aliases
}

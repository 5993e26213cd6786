//! The grammar does not run the preprocessor, so it is shown one branch of each `#if`, and no
//! directives. The compiler still gets every branch, and decides for itself.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::brace_macros;
use super::grammar::parse;

pub struct Directive {
    pub span: Range<usize>,
    /// Such as `include`.
    pub name: String,
    pub rest: String,
    /// Whether it is in a branch that seems to be taken.
    pub is_active: bool,
}

pub struct Preprocessed {
    /// The file with blanks for what the grammar should not see. Every byte keeps its place.
    pub code: String,
    pub directives: Vec<Directive>,
    /// Whether a branch was hidden that a macro from elsewhere could turn on, or a macro was cut short.
    pub hides_code: bool,
}

/// An `#if` that has not yet met its `#endif`.
struct Conditional {
    is_taking: bool,
    has_taken: bool,
}

type Macros = HashMap<String, String>;

impl Preprocessed {
    pub fn of(text: &str) -> Self {
        let mut directives = find(text);
        let system = if cfg!(target_os = "macos") { "__APPLE__" } else { "__linux__" };
        let predefined = [("__cplusplus", "202302"), ("__GNUC__", "12"), (system, "1")];
        let mut macros: Macros = predefined.map(|(name, value)| (name.into(), value.into())).into();
        let mut open: Vec<Conditional> = Vec::new();
        let is_active = |open: &[Conditional]| open.last().is_none_or(|last| last.is_taking);
        let (mut code, mut hides_code) = (String::new(), false);
        for directive in &mut directives {
            directive.is_active = is_active(&open);
            append(&mut code, &text[..directive.span.start], directive.is_active);
            append(&mut code, &text[..directive.span.end], false);
            let (name, rest) = (directive.name.as_str(), directive.rest.as_str());
            if name.starts_with("if") {
                open.push(Conditional { is_taking: false, has_taken: !directive.is_active });
            }
            match (name, open.last_mut()) {
                ("endif", _) => drop(open.pop()),
                (_, Some(last)) if name.starts_with("if") || name.starts_with("el") => {
                    last.is_taking = !last.has_taken && is_taken(name, rest, &macros);
                    last.has_taken |= last.is_taking;
                    hides_code |= !last.is_taking && rest != "0";
                }
                ("define", _) if directive.is_active => {
                    let (name, meaning) = split_word(rest);
                    macros.insert(name.into(), meaning.trim().into());
                }
                ("undef", _) if directive.is_active => drop(macros.remove(rest)),
                _ => {}
            }
        }
        append(&mut code, text, is_active(&open));
        let definitions = directives.iter().filter(|each| each.is_active && each.name == "define");
        hides_code |=
            brace_macros::expand(&mut code, definitions.map(|each| split_word(&each.rest)));
        Self { code, directives, hides_code }
    }
}

/// Adds the part of `text` that `code` does not have yet.
fn append(code: &mut String, text: &str, is_shown: bool) {
    let new = &text[code.len()..];
    if is_shown {
        code.push_str(new);
    } else {
        code.extend(new.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
}

fn find(text: &str) -> Vec<Directive> {
    // A `#` in a comment or a raw string starts no token.
    let syntax = parse(text);
    let tokens = syntax.root().tokens().filter(|token| token.kind() != "raw_string_content");
    let starts: HashSet<usize> = tokens.map(|token| token.span().start).collect();
    let mut directives: Vec<Directive> = Vec::new();
    let mut line_start: usize = 0;
    while line_start < text.len() {
        let line = logical_line(&text[line_start..]);
        let start = line_start + line.len() - line.trim_start().len();
        line_start += line.len() + 1;
        let line = line.trim();
        if line.starts_with('#') && starts.contains(&start) {
            let comment = comment_start(line);
            // A comment that runs on must still be seen to open.
            let runs_on = line[comment..].starts_with("/*") && !line[comment..].contains("*/");
            let end = start + if runs_on { comment } else { line.len() };
            let joined = line[1..comment].replace("\\\r\n", " ").replace("\\\n", " ");
            let (name, rest) = split_word(joined.trim());
            let (name, rest) = (name.into(), rest.trim().into());
            directives.push(Directive { span: start..end, name, rest, is_active: true });
        }
    }
    directives
}

/// The first line, and those that backslashes join to it.
fn logical_line(text: &str) -> &str {
    let mut ends = text.match_indices('\n').map(|(at, _)| at);
    let end = ends.find(|&at| !text[..at].trim_end_matches('\r').ends_with('\\'));
    &text[..end.unwrap_or(text.len())]
}

fn comment_start(line: &str) -> usize {
    let mut is_quoted = false;
    for (at, pair) in line.as_bytes().windows(2).enumerate() {
        match pair {
            [b'"', _] => is_quoted = !is_quoted,
            b"//" | b"/*" if !is_quoted => return at,
            _ => {}
        }
    }
    line.len()
}

pub fn split_word(text: &str) -> (&str, &str) {
    let end = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
    text.split_at(end.unwrap_or(text.len()))
}

fn is_taken(directive: &str, condition: &str, macros: &Macros) -> bool {
    match directive {
        "ifdef" | "elifdef" => macros.contains_key(condition),
        "ifndef" | "elifndef" => !macros.contains_key(condition),
        "else" => true,
        _ => {
            let plain = condition.replace(['(', ')'], " ");
            plain.split("||").any(|choice| choice.split("&&").all(|term| holds(term, macros)))
        }
    }
}

/// For a name, a number, `defined` or a comparison. Anything else is taken to hold.
fn holds(term: &str, macros: &Macros) -> bool {
    let value = |word: &str| -> i64 {
        let meaning = macros.get(word).map_or(word, String::as_str);
        meaning.trim_end_matches(['L', 'U']).parse().unwrap_or((meaning == "true").into())
    };
    let unsigned = term.trim().trim_start_matches('!');
    let (left, rest) = split_word(unsigned.trim());
    let operator_end = rest.find(|letter| !"<>=! ".contains(letter)).unwrap_or(rest.len());
    let (operator, right) = rest.split_at(operator_end);
    let truth = match (left, operator.trim()) {
        ("defined", _) => macros.contains_key(right),
        ("__has_include", _) => true,
        (_, "") if right.is_empty() => value(left) != 0,
        (_, "==") => value(left) == value(right),
        (_, "!=") => value(left) != value(right),
        (_, "<") => value(left) < value(right),
        (_, "<=") => value(left) <= value(right),
        (_, ">") => value(left) > value(right),
        (_, ">=") => value(left) >= value(right),
        _ => true,
    };
    truth != term.trim().starts_with('!')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_branch_is_shown_and_every_byte_keeps_its_place() {
        for (text, shown) in [
            ("#ifdef LOUD\na {\n#else\nb {\n#endif\n}", "b { }"),
            ("#define WAY 2\n#if WAY == 1\na\n#elif WAY > 1 // é\nb\n#else\nc\n#endif", "b"),
            ("#if 0\n#if 1\né\n#else\nb\n#endif\n#endif\nc", "c"),
            ("#if !defined(A) && (defined B || 1)\na\n#endif", "a"),
            ("#define TWO \\\r\n  lines\r\na", "a"),
            ("/*\n#if 0\n*/ a", "/* #if 0 */ a"),
            ("auto a = R\"(\n#if 0\n)\";", "auto a = R\"( #if 0 )\";"),
            ("#endif\n#else\na", "a"),
        ] {
            let code = Preprocessed::of(text).code;
            assert_eq!(code.len(), text.len());
            assert_eq!(code.split_whitespace().collect::<Vec<_>>().join(" "), shown, "{text}");
        }
    }
}

//! Takes out what text picks up on its way from a web page or a terminal. Every line keeps its
//! number, so that an error still points at the right one.

use std::borrow::Cow;

const ESCAPE: char = '\x1b';

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Toml,
    Example,
}

/// Blanks Markdown fences, makes odd spaces plain, and drops colour codes and characters of no
/// width. A string is left as it is, and a comment loses only its colour codes.
pub fn tidy_toml(text: &str) -> Cow<'_, str> {
    let is_plain =
        text.is_ascii() && memchr::memchr3(b'\x1b', b'`', b'~', text.as_bytes()).is_none();
    if is_plain { text.into() } else { tidy(text, Kind::Toml).into() }
}

/// As `tidy_toml`, and also drops comments, Markdown's emphasis, and the colour codes in strings.
pub fn tidy_example(text: &str) -> String {
    tidy(&without_colours(text), Kind::Example)
}

fn tidy(text: &str, kind: Kind) -> String {
    let (mut tidied, mut rest) = (String::with_capacity(text.len()), text);
    let mut is_line_start = true;
    while !rest.is_empty() {
        let (length, replacement) = if is_line_start && is_fence(first_line(rest)) {
            (first_line(rest).len(), "".into())
        } else {
            next_piece(rest, kind)
        };
        tidied += &replacement;
        is_line_start = rest[..length].ends_with('\n');
        rest = &rest[length..];
    }
    tidied
}

/// The length of the piece at the front of `text`, and what to write in its place.
fn next_piece(text: &str, kind: Kind) -> (usize, Cow<'_, str>) {
    if let Some(length) = string_length(text) {
        return (length, text[..length].into());
    }
    if let Some(length) = colour_code_length(text) {
        return (length, "".into());
    }
    let letter = text.chars().next().unwrap_or_default();
    let (piece, after) = text.split_at(letter.len_utf8());
    let replacement = match (letter, kind) {
        ('#', Kind::Toml) => return (first_line(text).len(), without_colours(first_line(text))),
        // Several of them start a Markdown heading, and one before a digit means "number".
        ('#', _) if after.starts_with(|c: char| c == '#' || c.is_ascii_digit()) => {
            return (text.len() - text.trim_start_matches('#').len(), " ".into());
        }
        ('#', _) => return (first_line(text).len(), "".into()),
        ('*' | '`', Kind::Example) => " ",
        ('\\', Kind::Example) if after.starts_with(['[', ']']) => "",
        _ if has_no_width(letter) => "",
        _ if letter.is_whitespace() && !letter.is_ascii() => " ",
        _ => piece,
    };
    (piece.len(), replacement.into())
}

/// Without its line ending.
pub fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

fn has_no_width(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

fn is_fence(line: &str) -> bool {
    let line = without_colours(line);
    let line = line.trim_matches(|c: char| c.is_whitespace() || has_no_width(c));
    let language = line.trim_start_matches(['`', '~']).trim_start();
    (line.starts_with("```") || line.starts_with("~~~"))
        && language.chars().all(|c| c.is_ascii_alphanumeric() || "+-".contains(c))
}

/// Of the string at the front of `text`, with its quotes. One that is never closed ends with its
/// line, unless it is in triple quotes.
pub fn string_length(text: &str) -> Option<usize> {
    let (open, close) = match text.chars().next()? {
        '"' if text.starts_with("\"\"\"") => ("\"\"\"", "\"\"\""),
        '\'' if text.starts_with("'''") => ("'''", "'''"),
        '"' => ("\"", "\""),
        '\'' => ("'", "'"),
        '“' => ("“", "”"),
        _ => return None,
    };
    let is_triple = close.chars().count() == 3;
    let mut is_escaped = false;
    for (at, letter) in text.char_indices().skip(open.chars().count()) {
        if letter == '\n' && !is_triple {
            return Some(at);
        }
        if !is_escaped && text[at..].starts_with(close) {
            // Quotes of the string's own may stand right before the three that close it.
            let quotes = text[at..].len() - text[at..].trim_start_matches(letter).len();
            return Some(at + if is_triple { quotes } else { close.len() });
        }
        is_escaped = !is_escaped && letter == '\\' && open.starts_with('"');
    }
    Some(text.len())
}

/// Of the terminal's control sequence at the front of `text`.
fn colour_code_length(text: &str) -> Option<usize> {
    let code = text.strip_prefix(ESCAPE)?;
    // `tput sgr0` also resets the character set.
    let rest = code.strip_prefix("(B").or_else(|| {
        let last = code.strip_prefix('[')?.trim_start_matches(|c| matches!(c, '0'..='?'));
        last.strip_prefix(|c: char| c.is_ascii_alphabetic())
    })?;
    Some(text.len() - rest.len())
}

fn without_colours(text: &str) -> Cow<'_, str> {
    if !text.contains(ESCAPE) {
        return text.into();
    }
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(at) = rest.find(ESCAPE) {
        let (end, next) = match colour_code_length(&rest[at..]) {
            Some(length) => (at, at + length),
            None => (at + 1, at + 1),
        };
        plain += &rest[..end];
        rest = &rest[next..];
    }
    (plain + rest).into()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::literal::tests::{any_string, jumble};

    #[test]
    fn a_copied_case_file_becomes_plain_toml() {
        let copied = "\u{feff}```toml\n\x1b[1;34mn\x1b[0m\u{a0}=\u{3000}\u{200b}5 # it's\x1b(B\x1b[m\n\
                      m\u{202f}= 6\r\n  ```\n";
        assert_eq!(tidy_toml(copied), "\nn = 5 # it's\nm = 6\r\n\n");
        assert_eq!(tidy_toml("~~~\nn = 5\n~~~"), "\nn = 5\n");
    }

    #[test]
    fn strings_and_comments_are_left_alone() {
        for entry in [
            "a = \"x\u{a0}\\\"\u{200b}\"",
            "a = ['x\\', '\u{a0}#']",
            "a = \"\"\"\n```\n\"\u{a0}\n```\n\"\"\"\"",
            "a = '''it's\n~~~\n\u{a0}'''",
            "# \"a\u{a0}comment\n",
        ] {
            assert_eq!(tidy_toml(&format!("{entry}\u{a0}")), format!("{entry} "));
        }
    }

    #[test]
    fn an_example_also_loses_its_markup() {
        let copied = "## **a**: \\[\"\x1b[32m*#\x1b[0m\"\\] # why\n";
        assert_eq!(tidy_example(copied), "    a  : [\"*#\"] \n");
    }

    proptest! {
        #![proptest_config(crate::support::seeded(256))]

        #[test]
        fn every_line_keeps_its_number(text in jumble(&[
            "\n", "\r", "```", "\"", "\"\"\"", "'", "“", "”", "\\", "#", "\x1b", "[", "1m", "\u{a0}",
            "\u{2028}", "\u{200b}", "é",
        ])) {
            let lines = text.matches('\n').count();
            prop_assert_eq!(tidy_toml(&text).matches('\n').count(), lines);
            prop_assert_eq!(tidy_example(&text).matches('\n').count(), lines);
        }

        #[test]
        fn no_string_is_changed(value in any_string()) {
            let copied = format!("```\nkey\u{a0}= {value}\u{200b}\n```");
            let plain = format!("\nkey = {value}\n");
            prop_assert_eq!(&tidy_toml(&copied), &plain);
            prop_assert_eq!(&tidy_example(&copied), &plain);
        }
    }
}

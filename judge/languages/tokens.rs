//! Enough of a lexer to find declarations without being fooled by comments and strings.

use std::ops::Range;

pub const MOST_NESTING: usize = 500;

/// What a dialect makes of the text at some point, with its length in bytes.
pub enum Lexeme {
    Comment(usize),
    /// A literal or a preprocessor line: one token, whatever is inside it.
    Opaque(usize),
}

/// Recognises a language's comments and literals. Words and punctuation are the same in all.
pub type Dialect = fn(&str) -> Option<Lexeme>;

/// Tokens are named by their index.
pub struct Code<'a> {
    pub text: &'a str,
    spans: Vec<Range<usize>>,
    /// For an opening bracket, its closing one. For any other token, itself.
    partners: Vec<usize>,
    pub is_balanced: bool,
    pub deepest: usize,
}

impl<'a> Code<'a> {
    pub fn scan(text: &'a str, dialect: &Dialect) -> Self {
        let mut code =
            Self { text, spans: Vec::new(), partners: Vec::new(), is_balanced: true, deepest: 0 };
        let mut open: Vec<usize> = Vec::new();
        let mut rest = text.trim_start();
        while let Some(first) = rest.chars().next() {
            let length = match dialect(rest) {
                Some(Lexeme::Comment(length)) => {
                    rest = rest[length..].trim_start();
                    continue;
                }
                Some(Lexeme::Opaque(length)) => length,
                None if is_word_letter(first) => word_length(rest),
                None if rest.starts_with("::") || rest.starts_with("->") => 2,
                None => first.len_utf8(),
            };
            let (index, start) = (code.len(), text.len() - rest.len());
            code.spans.push(start..start + length);
            code.partners.push(index);
            match first {
                '(' | '[' | '{' => open.push(index),
                ')' | ']' | '}' => match open.pop() {
                    Some(opener) => {
                        code.partners[opener] = index;
                        code.is_balanced &= matches!(
                            (code.at(opener), first),
                            ("(", ')') | ("[", ']') | ("{", '}')
                        );
                    }
                    None => code.is_balanced = false,
                },
                _ => {}
            }
            code.deepest = code.deepest.max(open.len());
            rest = rest[length..].trim_start();
        }
        for opener in open {
            (code.partners[opener], code.is_balanced) = (code.len(), false);
        }
        code
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// Empty past either end.
    pub fn at(&self, index: usize) -> &'a str {
        self.spans.get(index).map_or("", |span| &self.text[span.clone()])
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    pub fn is_word(&self, index: usize) -> bool {
        let token = self.at(index);
        !token.is_empty() && token.chars().all(is_word_letter)
    }

    /// The token after this one, or after the whole group that it opens.
    pub fn after(&self, index: usize) -> usize {
        self.partners.get(index).map_or(self.len(), |&partner| (partner + 1).min(self.len()))
    }

    /// The tokens between an opening bracket and its partner.
    pub fn inside(&self, opener: usize) -> Range<usize> {
        let start = (opener + 1).min(self.len());
        start..self.partners.get(opener).map_or(start, |&partner| partner.max(start))
    }

    /// The tokens of `range` that are in no brackets, and the opening brackets themselves.
    pub fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let end = range.end.min(self.len());
        std::iter::successors(Some(range.start), |&at| Some(self.after(at)))
            .take_while(move |&at| at < end)
    }

    pub fn find(&self, range: Range<usize>, any_of: &[&str]) -> Option<usize> {
        self.outermost(range).find(|&at| any_of.contains(&self.at(at)))
    }

    /// Splits at the commas that are in no brackets, angle brackets included.
    pub fn split(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let (mut parts, mut start, mut angles) = (Vec::new(), range.start, 0_usize);
        for at in self.outermost(range.clone()) {
            match self.at(at) {
                "<" => angles += 1,
                ">" => angles = angles.saturating_sub(1),
                "," if angles == 0 => parts.push(std::mem::replace(&mut start, at + 1)..at),
                _ => {}
            }
        }
        parts.extend((start < range.end).then_some(start..range.end));
        parts
    }

    pub fn words(&self, range: Range<usize>) -> Vec<&'a str> {
        range.map(|at| self.at(at)).collect()
    }

    pub fn has(&self, sequence: &[&str]) -> bool {
        (0..self.len())
            .any(|start| sequence.iter().zip(start..).all(|(want, at)| self.at(at) == *want))
    }

    pub fn offset(&self, index: usize) -> usize {
        self.spans.get(index).map_or(self.text.len(), |span| span.start)
    }

    /// The bytes that these tokens cover.
    pub fn span(&self, range: Range<usize>) -> Range<usize> {
        let start = self.offset(range.start);
        start
            ..self
                .spans
                .get(range.end.wrapping_sub(1))
                .map_or(self.text.len(), |last| last.end)
                .max(start)
    }
}

fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

pub fn word_length(text: &str) -> usize {
    text.find(|letter| !is_word_letter(letter)).unwrap_or(text.len())
}

/// Up to and including `closer`, which is looked for after the first `skip` bytes.
pub fn through(text: &str, skip: usize, closer: &str) -> usize {
    text[skip..].find(closer).map_or(text.len(), |at| skip + at + closer.len())
}

/// A literal with backslash escapes. An unclosed one ends with its line, unless it `spans_lines`.
pub fn quoted(text: &str, quote: &str, spans_lines: bool) -> Option<Lexeme> {
    let mut letters = text.strip_prefix(quote)?.chars();
    while !letters.as_str().starts_with(quote) {
        match letters.next() {
            Some('\\') => drop(letters.next()),
            Some(letter) if letter != '\n' || spans_lines => {}
            _ => return Some(Lexeme::Opaque(text.len() - letters.as_str().len())),
        }
    }
    Some(Lexeme::Opaque(text.len() - letters.as_str().len() + quote.len()))
}

/// The comments and literals that C++ and Java share.
pub fn c_family(text: &str) -> Option<Lexeme> {
    if text.starts_with("//") {
        Some(Lexeme::Comment(through(text, 2, "\n")))
    } else if text.starts_with("/*") {
        Some(Lexeme::Comment(through(text, 2, "*/")))
    } else {
        quoted(text, "\"", false).or_else(|| quoted(text, "'", false))
    }
}

//! Changes to the judge's copy of a file. Every line keeps its number.

use std::ops::Range;

use super::tokens::Code;

pub struct Edits<'a> {
    code: &'a Code<'a>,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn of(code: &'a Code<'a>) -> Self {
        Self { code, changes: Vec::new() }
    }

    /// `text` must be one line.
    pub fn replace(&mut self, tokens: Range<usize>, text: &str) {
        self.changes.push((self.code.span(tokens), text.into()));
    }

    pub fn remove(&mut self, tokens: Range<usize>) {
        self.replace(tokens, "");
    }

    pub fn insert_before(&mut self, token: usize, text: &str) {
        let offset = self.code.offset(token);
        self.changes.push((offset..offset, text.into()));
    }

    /// A change inside another is dropped.
    pub fn apply(mut self) -> String {
        self.changes
            .sort_by_key(|(span, _)| (span.start, !span.is_empty(), std::cmp::Reverse(span.end)));
        let (text, mut copied, mut edited) = (self.code.text, 0, String::new());
        for (span, replacement) in self.changes {
            if span.start >= copied {
                edited.extend([&text[copied..span.start], &replacement]);
                edited.extend(text[span.clone()].matches('\n'));
                copied = span.end;
            }
        }
        edited + &text[copied..]
    }
}

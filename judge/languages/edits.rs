//! Changes to the judge's copy of a file. Every line keeps its number.

use std::cmp::Reverse;
use std::ops::Range;

pub struct Edits<'a> {
    text: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { text, changes: Vec::new() }
    }

    /// `text` must be one line.
    pub fn replace(&mut self, bytes: Range<usize>, text: &str) {
        self.changes.push((bytes, text.into()));
    }

    pub fn remove(&mut self, bytes: Range<usize>) {
        self.replace(bytes, "");
    }

    /// Insertions at one place keep their order.
    pub fn insert(&mut self, offset: usize, text: &str) {
        self.replace(offset..offset, text);
    }

    /// A change inside another is dropped.
    pub fn apply(mut self) -> String {
        self.changes.sort_by_key(|(span, _)| (span.start, !span.is_empty(), Reverse(span.end)));
        let (text, mut copied, mut edited) = (self.text, 0, String::new());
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_their_numbers_and_an_inner_change_is_dropped() {
        let mut edits = Edits::of("a\nb\nc\nd");
        edits.replace(2..3, "inner");
        edits.replace(0..5, "x");
        edits.insert(6, "(");
        edits.insert(6, "[");
        assert_eq!(edits.apply(), "x\n\n\n([d");
    }
}

//! An error that points at a line of a user's file.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::text::{clip, is_unprintable};

/// Letters shown on each side of the fault, since a line may be a megabyte long.
const AROUND: usize = 36;

#[derive(Clone, Copy)]
pub struct Document<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl Document<'_> {
    pub fn line_of(&self, offset: usize) -> usize {
        let before = &self.text.as_bytes()[..self.within(offset)];
        memchr::memchr_iter(b'\n', before).count() + 1
    }

    /// The end of a cut-off file counts as part of its last line.
    fn within(&self, offset: usize) -> usize {
        let last = offset.min(self.text.trim_end().len());
        (0..=last).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0)
    }

    /// `name:line: cause`, the line with the fault underlined, and the fix.
    pub fn error(&self, span: Range<usize>, cause: &str, fix: &str) -> anyhow::Error {
        let start = self.within(span.start);
        let plain = |letter: char| if is_unprintable(letter) { ' ' } else { letter };
        let before = self.text[..start].chars().rev().take_while(|&c| c != '\n').take(AROUND);
        let before: String = before.map(plain).collect::<Vec<char>>().into_iter().rev().collect();
        let after = self.text[start..].chars().take_while(|&c| c != '\n').take(2 * AROUND);
        let after: String = after.map(plain).collect();
        let marked = (0..=span.len().min(after.len())).rfind(|&at| after.is_char_boundary(at));
        let underline = before.len()..before.len() + marked.unwrap_or(0);

        let (line, excerpt) = (self.line_of(start), format!("{before}{after} "));
        let title = format!("{}:{line}: {}", self.name, clip(cause, 400));
        let snippet = Snippet::source(&excerpt).line_start(line);
        let report = Level::ERROR
            .no_name()
            .primary_title(&title)
            .element(snippet.annotation(AnnotationKind::Primary.span(underline)))
            .element(Level::HELP.message(fix));
        anyhow::anyhow!(Renderer::plain().render(&[report]))
    }
}

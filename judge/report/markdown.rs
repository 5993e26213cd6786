//! Renders a statement or a hint for the terminal.

use anstyle::Style;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use unicode_width::UnicodeWidthStr;

use super::{BOLD, CODE, paint};

const WIDEST: usize = 88;

#[derive(Default)]
struct Page {
    text: String,
    width: usize,
    column: usize,
    /// Whether the text so far ended in a space.
    may_break: bool,
    styles: Vec<Style>,
    /// For each open list, its next number if it has them.
    lists: Vec<Option<u64>>,
    is_verbatim: bool,
}

pub fn render(markdown: &str) -> String {
    let width = crate::os::terminal_width().map_or(WIDEST, |width| width.clamp(20, WIDEST));
    let mut page = Page { width, ..Page::default() };
    for event in Parser::new(markdown) {
        match event {
            Event::Start(Tag::Heading { .. } | Tag::Strong) => page.styles.push(BOLD),
            Event::Start(Tag::Emphasis) => page.styles.push(Style::new().italic()),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => drop(page.styles.pop()),
            Event::Start(Tag::CodeBlock(_)) => page.is_verbatim = true,
            Event::Start(Tag::List(first)) => page.lists.push(first),
            Event::Start(Tag::Item) => page.start_item(),
            Event::End(TagEnd::List(_)) => {
                page.lists.pop();
                page.end_block();
            }
            Event::End(TagEnd::Heading(_) | TagEnd::Paragraph | TagEnd::CodeBlock)
            | Event::Rule => page.end_block(),
            Event::Text(text) if page.is_verbatim => {
                page.text.extend(text.lines().map(|line| format!("    {}\n", paint(CODE, line))));
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                page.flow(&text, page.styles.last().copied().unwrap_or_default());
            }
            Event::Code(text) => page.flow(&text, CODE),
            Event::SoftBreak => page.may_break = true,
            Event::HardBreak => page.end_line(),
            _ => {}
        }
    }
    page.text.trim_end().into()
}

impl Page {
    fn flow(&mut self, text: &str, style: Style) {
        for (index, word) in text.split([' ', '\n']).enumerate() {
            self.may_break |= index > 0;
            if word.is_empty() {
                continue;
            }
            // One column is kept for punctuation that follows a change of style.
            if self.may_break && self.column + word.width() + 2 > self.width {
                self.end_line();
            }
            let gap =
                if self.column == 0 { 2 * self.lists.len() } else { usize::from(self.may_break) };
            self.text.extend([" ".repeat(gap), paint(style, word)]);
            (self.column, self.may_break) = (self.column + gap + word.width(), false);
        }
    }

    fn start_item(&mut self) {
        self.end_line();
        let number = self
            .lists
            .last_mut()
            .and_then(Option::as_mut)
            .map(|next| std::mem::replace(next, *next + 1));
        let indent = "  ".repeat(self.lists.len().saturating_sub(1));
        let bullet =
            number.map_or_else(|| format!("{indent}- "), |number| format!("{indent}{number}. "));
        self.text += &bullet;
        (self.column, self.may_break) = (bullet.len(), false);
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.column) > 0 {
            self.text.push('\n');
        }
    }

    fn end_block(&mut self) {
        self.end_line();
        self.styles.clear();
        self.is_verbatim = false;
        if self.lists.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }
}

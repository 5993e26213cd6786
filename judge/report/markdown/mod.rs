//! Renders a statement, a hint or a page of the guide for the terminal.

mod prose;

use std::mem;

use anstyle::Style;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, TextMergeStream};
use unicode_width::UnicodeWidthStr;

use super::{BOLD, CODE, DIM, failure, paint, say};
use crate::kit::guide;
use prose::Prose;

const WIDEST: usize = 88;
const BLOCK_INDENT: &str = "    ";
/// The kinds of fenced block that are there to be read, and not to be copied and run.
const DISPLAYS: [&str; 3] = ["", "text", "console"];

impl guide::Page {
    pub fn show(&self) {
        say(render(self.text));
    }

    pub fn suggest(&self) {
        failure::suggest("guide:", Some(self.command()));
    }
}

pub fn render(markdown: &str) -> String {
    render_at(markdown, crate::os::terminal_width().map_or(WIDEST, |width| width.clamp(20, WIDEST)))
}

fn render_at(markdown: &str, width: usize) -> String {
    let mut writer = Writer { width, ..Writer::default() };
    for event in TextMergeStream::new(Parser::new_ext(markdown, Options::ENABLE_TABLES)) {
        match event {
            Event::Start(tag) => writer.start(tag),
            Event::End(tag) => writer.end(tag),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => writer.text(&text),
            Event::Code(text) => writer.code(&text),
            Event::SoftBreak => writer.prose.end_word(),
            Event::HardBreak => writer.end_line(),
            Event::Rule => writer.end_block(),
            _ => {}
        }
    }
    writer.end_line();
    writer.lines.join("\n").trim_end().into()
}

#[derive(Default)]
struct Writer {
    width: usize,
    lines: Vec<String>,
    /// What has been read and not yet laid out.
    prose: Prose,
    styles: Vec<Style>,
    /// For each open list, its next number if it has them.
    lists: Vec<Option<u64>>,
    /// What goes before the next line, in place of its indent.
    bullet: Option<String>,
    /// Inside a code block, the indent of its lines.
    code_indent: Option<&'static str>,
    table: Vec<Vec<Prose>>,
    /// The destination of each open link, and of each open image the command that draws it.
    targets: Vec<String>,
    /// The last run of text, by which a link may already have given its destination.
    last_text: String,
}

impl Writer {
    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Heading { .. } | Tag::Strong => self.styles.push(BOLD),
            Tag::Emphasis => self.styles.push(Style::new().italic()),
            Tag::CodeBlock(kind) => {
                self.end_line();
                // Python that is copied with an indent does not run.
                let is_source =
                    matches!(kind, CodeBlockKind::Fenced(name) if !DISPLAYS.contains(&&*name));
                self.code_indent = Some(if is_source { "" } else { BLOCK_INDENT });
            }
            Tag::List(first) => {
                self.end_line();
                self.lists.push(first);
            }
            Tag::Item => self.start_item(),
            Tag::TableHead => {
                self.table.push(Vec::new());
                self.styles.push(BOLD);
            }
            Tag::TableRow => self.table.push(Vec::new()),
            Tag::Link { dest_url, .. } => self.targets.push(dest_url.to_string()),
            Tag::Image { title, .. } => {
                self.targets.push(title.to_string());
                self.styles.push(DIM);
                self.text("Picture: ");
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong | TagEnd::Emphasis | TagEnd::TableHead => drop(self.styles.pop()),
            TagEnd::Heading(_) | TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::HtmlBlock => {
                self.end_block();
            }
            TagEnd::Item => self.end_line(),
            TagEnd::List(_) => {
                self.lists.pop();
                self.end_block();
            }
            TagEnd::TableCell => {
                if let Some(row) = self.table.last_mut() {
                    row.push(mem::take(&mut self.prose));
                }
            }
            TagEnd::Table => {
                self.lines.extend(prose::table(&mem::take(&mut self.table), self.width));
                self.end_block();
            }
            TagEnd::Link => self.end_link(),
            TagEnd::Image => self.end_image(),
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        match self.code_indent {
            Some(indent) => self.lines.extend(text.lines().map(|line| match line {
                "" => String::new(),
                _ => format!("{indent}{}", paint(CODE, line)),
            })),
            None => self.prose.add(text, self.styles.last().copied().unwrap_or_default()),
        }
        self.last_text = text.into();
    }

    /// A command stays on one line if it can, to be copied.
    fn code(&mut self, text: &str) {
        match text.width() + BLOCK_INDENT.len() <= self.width {
            true => self.prose.add_unbroken(text, CODE),
            false => self.prose.add(text, CODE),
        }
        self.last_text = text.into();
    }

    fn end_link(&mut self) {
        let destination = self.targets.pop().unwrap_or_default();
        let target = match guide::linked_as(&destination) {
            Some(page) => page.command(),
            None if destination.starts_with('#') => return,
            None if self.last_text.ends_with(destination.trim_start_matches("../")) => return,
            None => destination,
        };
        self.text(" (");
        self.code(&target);
        self.text(")");
    }

    fn end_image(&mut self) {
        let command = self.targets.pop().filter(|title| title.starts_with("judge "));
        if let Some(command) = command.filter(|_| self.table.is_empty()) {
            self.text(". To draw it:");
            self.end_line();
            self.lines.push(format!("{BLOCK_INDENT}{}", paint(CODE, command)));
        }
        self.styles.pop();
    }

    fn start_item(&mut self) {
        let indent = "  ".repeat(self.lists.len().saturating_sub(1));
        self.bullet = Some(match self.lists.last_mut() {
            Some(Some(next)) => format!("{indent}{}. ", mem::replace(next, *next + 1)),
            _ => format!("{indent}- "),
        });
    }

    fn end_line(&mut self) {
        if self.prose.is_empty() {
            return;
        }
        let indent = self.bullet.as_ref().map_or(2 * self.lists.len(), String::len);
        for line in mem::take(&mut self.prose).lines(self.width.saturating_sub(indent)) {
            let margin = self.bullet.take().unwrap_or_else(|| " ".repeat(indent));
            self.lines.push(margin + &line.painted);
        }
    }

    fn end_block(&mut self) {
        self.end_line();
        self.styles.clear();
        self.code_indent = None;
        if self.lists.is_empty() && self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(String::new());
        }
    }
}

#[cfg(test)]
mod tests {
    fn plain(markdown: &str, width: usize) -> String {
        anstream::adapter::strip_str(&super::render_at(markdown, width)).to_string()
    }

    #[test]
    fn a_table_wraps_its_widest_column_and_never_cuts_a_word() {
        let table = "| use | when |\n| - | - |\n| a heap | the edges have weights |\n| a queue | |";
        let wide = "use      when\n-------  ----------------------\na heap   the edges have weights\na queue";
        let narrow = "use      when\n-------  -----------\na heap   the edges\n         have\n         weights\n\na queue";
        assert_eq!([plain(table, 40), plain(table, 20)], [wide, narrow]);
        assert!(plain(table, 1).contains("weights"));
    }

    #[test]
    fn a_list_hangs_from_its_bullets_and_keeps_a_command_whole() {
        let list = "1. First run `judge list`, then\n   - rest\n2. Go on.";
        assert_eq!(plain(list, 20), "1. First run\n   judge list, then\n  - rest\n2. Go on.");
    }

    #[test]
    fn a_link_gives_its_destination_once() {
        let links = "[a](grids.md), [b](b.txt), [docs/c.md](../c.md), [d](#d)";
        assert_eq!(plain(links, 80), "a (judge show grids), b (b.txt), docs/c.md, d");
    }
}

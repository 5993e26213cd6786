//! Styled words, and their layout in lines and in tables.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::report::{DIM, paint};

const COLUMN_GAP: usize = 2;

/// Painted text that is never broken, and the columns that it takes.
#[derive(Clone, Default)]
pub struct Span {
    pub painted: String,
    width: usize,
}

/// The words of a paragraph, or of a table's cell.
#[derive(Default)]
pub struct Prose {
    words: Vec<Span>,
    /// Whether no space has come since the last word, as between a code span and its full stop.
    is_in_a_word: bool,
}

impl Prose {
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn add(&mut self, text: &str, style: Style) {
        for (index, word) in text.split([' ', '\n']).enumerate() {
            if index > 0 {
                self.end_word();
            }
            self.add_unbroken(word, style);
        }
    }

    pub fn add_unbroken(&mut self, text: &str, style: Style) {
        if text.is_empty() {
            return;
        }
        let mut word = self.words.pop_if(|_| self.is_in_a_word).unwrap_or_default();
        word.painted += &paint(style, text);
        word.width += text.width();
        self.words.push(word);
        self.is_in_a_word = true;
    }

    pub fn end_word(&mut self) {
        self.is_in_a_word = false;
    }

    /// A word that is wider than `width` has a line to itself.
    pub fn lines(&self, width: usize) -> Vec<Span> {
        let mut lines: Vec<Span> = Vec::new();
        for word in &self.words {
            match lines.last_mut().filter(|line| line.width + 1 + word.width <= width) {
                Some(line) => {
                    line.painted.extend([" ", &word.painted]);
                    line.width += 1 + word.width;
                }
                None => lines.push(word.clone()),
            }
        }
        lines
    }

    fn widest_line(&self, width: usize) -> usize {
        self.lines(width).iter().map(|line| line.width).max().unwrap_or(0)
    }
}

/// The lines of a table whose first row is its header. Cells wrap if they must.
pub fn table(rows: &[Vec<Prose>], width: usize) -> Vec<String> {
    let widths = column_widths(rows, width);
    let rows: Vec<Vec<String>> = rows.iter().map(|row| row_lines(row, &widths)).collect();
    let has_tall_row = rows.iter().skip(1).any(|row| row.len() > 1);
    let rule: Vec<String> = widths.iter().map(|&width| "-".repeat(width)).collect();
    let mut lines: Vec<String> = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        match index {
            1 => lines.push(paint(DIM, rule.join(&" ".repeat(COLUMN_GAP)))),
            2.. if has_tall_row => lines.push(String::new()),
            _ => {}
        }
        lines.extend(row);
    }
    lines
}

/// Narrows the widest column until the table fits, but no column below its longest word.
fn column_widths(rows: &[Vec<Prose>], width: usize) -> Vec<usize> {
    let columns = 0..rows.first().map_or(0, Vec::len);
    let when_wrapped_at = |limit: usize| -> Vec<usize> {
        let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column));
        let widest = |column: usize| cells(column).map(|cell| cell.widest_line(limit)).max();
        columns.clone().map(|column| widest(column).unwrap_or(0)).collect()
    };
    let (mut widths, least) = (when_wrapped_at(width), when_wrapped_at(0));
    let room = width.saturating_sub(COLUMN_GAP * widths.len().saturating_sub(1));
    while widths.iter().sum::<usize>() > room {
        let can_narrow = columns.clone().filter(|&column| widths[column] > least[column]);
        let Some(widest) = can_narrow.max_by_key(|&column| widths[column]) else { break };
        widths[widest] -= 1;
    }
    widths
}

fn row_lines(row: &[Prose], widths: &[usize]) -> Vec<String> {
    let cells: Vec<Vec<Span>> =
        row.iter().zip(widths).map(|(cell, &width)| cell.lines(width)).collect();
    let line = |index: usize| {
        let mut line = String::new();
        for (cell, width) in cells.iter().zip(widths) {
            let part = cell.get(index).cloned().unwrap_or_default();
            line.extend([part.painted, " ".repeat(width + COLUMN_GAP - part.width)]);
        }
        line.trim_end().to_string()
    };
    (0..cells.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

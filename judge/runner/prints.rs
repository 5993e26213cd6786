//! Divides a process's prints among its cases, and keeps a little of each.

use std::collections::VecDeque;

use crate::rust_driver::END_OF_CASE;
use crate::support::text::clip;

const HEAD_BYTES: usize = 1 << 12;
/// Room for a sanitizer's whole report.
const TAIL_BYTES: usize = 1 << 16;
const LINES_AT_EACH_END: usize = 4;

#[derive(Clone, Default)]
pub struct Prints {
    pub lines: u64,
    pub bytes: u64,
    /// The first and last few lines.
    pub excerpt: Vec<String>,
}

#[derive(Default)]
pub struct Splitter {
    finished: VecDeque<Prints>,
    /// The start and the end of what the case in hand has printed.
    kept: Vec<u8>,
    lines: u64,
    bytes: u64,
}

impl Splitter {
    pub fn take(&mut self, mut bytes: &[u8]) {
        // The mark ends in a zero byte, and may have been split between two reads.
        while !bytes.is_empty() {
            let piece;
            (piece, bytes) =
                bytes.split_at(memchr::memchr(0, bytes).map_or(bytes.len(), |at| at + 1));
            self.kept.extend(piece);
            self.bytes += piece.len() as u64;
            self.lines += memchr::memchr_iter(b'\n', piece).count() as u64;
            if self.kept.ends_with(END_OF_CASE) {
                self.kept.truncate(self.kept.len() - END_OF_CASE.len());
                self.bytes -= END_OF_CASE.len() as u64;
                let prints = self.unfinished_case();
                self.finished.push_back(prints);
            } else if self.kept.len() > HEAD_BYTES + 2 * TAIL_BYTES {
                self.kept.splice(HEAD_BYTES..self.kept.len() - TAIL_BYTES, *b"\n...\n");
            }
        }
    }

    /// The lines and bytes of the case in hand.
    pub fn tally(&self) -> (u64, u64) {
        (self.lines, self.bytes)
    }

    pub fn finished_case(&mut self) -> Prints {
        self.finished.pop_front().unwrap_or_default()
    }

    pub fn unfinished_case(&mut self) -> Prints {
        let text = String::from_utf8_lossy(&self.kept);
        let mut lines: Vec<&str> = text.lines().collect();
        if lines.len() > 2 * LINES_AT_EACH_END + 1 {
            lines.splice(LINES_AT_EACH_END..lines.len() - LINES_AT_EACH_END, ["..."]);
        }
        let excerpt = lines.into_iter().map(|line| clip(line, 100).into_owned()).collect();
        self.kept.clear();
        Prints {
            lines: std::mem::take(&mut self.lines),
            bytes: std::mem::take(&mut self.bytes),
            excerpt,
        }
    }

    /// What is kept of the case in hand.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.kept).into_owned()
    }

    /// Takes a range of `text` out.
    pub fn cut(&mut self, range: std::ops::Range<usize>) {
        let mut text = self.text();
        text.drain(range);
        self.kept = text.trim_end().into();
    }
}

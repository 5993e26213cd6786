//! A place in the learner's file that has a probe.

use std::ops::{Range, RangeInclusive};

pub struct Site {
    pub role: Role,
    /// In the untouched file. For a lap, the whole loop.
    pub span: Range<usize>,
    pub lines: RangeInclusive<usize>,
    /// Whether it is in the judged method itself, and not in a helper.
    pub is_in_method: bool,
}

#[derive(PartialEq)]
pub enum Role {
    Statement,
    Return,
    Print,
    /// A loop goes round again. It is `over_items` if it walks a collection or a range.
    Lap {
        over_items: bool,
    },
    /// Notes the size and the layout of a collection as it is used.
    Gauge {
        name: String,
        usage: Usage,
        set_on: Option<usize>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    Grows,
    /// Slow only in a sequence.
    Searches,
    /// Reads item by item, whatever the collection.
    Scans,
    TakesFront,
    Copies,
}

impl Site {
    pub fn line(&self) -> usize {
        *self.lines.start()
    }

    pub fn contains(&self, other: &Site) -> bool {
        self.span.start <= other.span.start && other.span.end <= self.span.end
    }

    pub fn is_statement(&self) -> bool {
        matches!(self.role, Role::Statement | Role::Return | Role::Print)
    }
}

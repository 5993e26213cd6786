//! Which items of a list answer are missing, extra or repeated, and where each goes astray.

use std::collections::BTreeMap;

use similar::DiffTag;

use crate::model::{Signature, Value};
use crate::support::diff;

/// So that the diff fits a screen.
const ROWS_A_LABEL: usize = 4;
/// Comparing is quadratic at worst, so it looks only this far past the first difference.
const WINDOW: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Missing,
    Extra,
    Repeated,
}

impl Label {
    pub fn name(self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::Extra => "extra",
            Self::Repeated => "repeated",
        }
    }
}

pub struct Row<'a> {
    pub label: Label,
    pub item: &'a Value,
    /// The indices in `item` where it differs from the nearest item on the other side.
    pub marked: Vec<usize>,
}

#[derive(Default)]
pub struct Diff<'a> {
    /// The first few of each label.
    pub rows: Vec<Row<'a>>,
    pub totals: Vec<(Label, usize)>,
}

impl<'a> Diff<'a> {
    pub fn between(signature: &Signature, expected: &'a Value, actual: &'a Value) -> Self {
        let (wanted, got) = (expected.items(), actual.items());
        let [missing, extra, repeated] = if signature.is_unordered() {
            as_multisets(wanted, got)
        } else {
            as_sequences(wanted, got)
        };
        let counterparts = |unmatched: &[&'a Value], all: &'a [Value]| -> Vec<&'a Value> {
            if unmatched.is_empty() {
                all.iter().take(WINDOW).collect()
            } else {
                unmatched.iter().copied().take(WINDOW).collect()
            }
        };
        let sides = [
            (Label::Missing, &missing, counterparts(&extra, got)),
            (Label::Extra, &extra, counterparts(&missing, wanted)),
            (Label::Repeated, &repeated, Vec::new()),
        ];
        let mut diff = Self::default();
        for (label, items, others) in sides.into_iter().filter(|side| !side.1.is_empty()) {
            diff.totals.push((label, items.len()));
            for &item in items.iter().take(ROWS_A_LABEL) {
                let shared = |other: &&&Value| {
                    item.items().iter().zip(other.items()).filter(|(a, b)| a == b).count()
                };
                let nearest = others.iter().rev().max_by_key(shared);
                let marked =
                    nearest.map(|other| unmatched(item.items(), other.items())).unwrap_or_default();
                diff.rows.push(Row { label, item, marked });
            }
        }
        diff
    }
}

fn as_multisets<'a>(wanted: &'a [Value], got: &'a [Value]) -> [Vec<&'a Value>; 3] {
    let mut tallies: BTreeMap<&Value, [usize; 2]> = BTreeMap::new();
    for (side, items) in [wanted, got].into_iter().enumerate() {
        items.iter().for_each(|item| tallies.entry(item).or_default()[side] += 1);
    }
    let [mut missing, mut extra, mut repeated] = [const { Vec::new() }; 3];
    for (item, [wanted, got]) in tallies {
        missing.extend(std::iter::repeat_n(item, wanted.saturating_sub(got)));
        extra.extend((wanted == 0).then_some(item));
        repeated.extend((got > wanted.max(1)).then_some(item));
    }
    [missing, extra, repeated]
}

fn as_sequences<'a>(wanted: &'a [Value], got: &'a [Value]) -> [Vec<&'a Value>; 3] {
    let only_in =
        |own: &'a [Value], other| unmatched(own, other).into_iter().map(|at| &own[at]).collect();
    [only_in(wanted, got), only_in(got, wanted), Vec::new()]
}

/// The indices of `own` that have no partner in `other`.
fn unmatched(own: &[Value], other: &[Value]) -> Vec<usize> {
    let start = own.iter().zip(other).take_while(|(a, b)| a == b).count();
    let window = |items: &[Value]| start..items.len().min(start + WINDOW);
    let steps = diff::steps(&own[window(own)], &other[window(other)]);
    let changes = steps.into_iter().filter(|step| step.tag() != DiffTag::Equal);
    changes.flat_map(|step| step.old_range()).map(|at| start + at).collect()
}

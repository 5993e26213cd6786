//! The chart for a terminal.

use anstyle::Style;

use super::axes::{Axes, grouped, time};
use crate::report::{CAUTION, CODE, DIM, paint, say};
use crate::trial::bench::Comparison;

const COLUMNS: usize = 56;
/// About this many, as each power of ten gets the same whole number of them.
const ROWS: usize = 12;
const LABEL: usize = 8;
const OWN: (char, Style) = ('●', CAUTION);
const THEIRS: (char, Style) = ('○', CODE);
const BOTH: (char, Style) = ('◉', CAUTION);

pub fn show(comparison: &Comparison, reference: &str) {
    let axes = Axes::of(comparison);
    let ticks = axes.ticks();
    let rows_in_a_decade = (ROWS / (ticks.len() - 1)).clamp(2, 5);
    let top = rows_in_a_decade * (ticks.len() - 1);
    let column = |across: f64| (across * (COLUMNS - 1) as f64).round() as usize;
    let row = |up: f64| (up * top as f64).round() as usize;

    let mut cells = vec![vec![(' ', Style::new()); COLUMNS]; top + 1];
    let lines = [(&comparison.theirs, THEIRS), (&comparison.own, OWN)];
    for (points, (_, style)) in lines {
        for pair in points.windows(2) {
            let ([left, low], [right, high]) = (axes.place(&pair[0]), axes.place(&pair[1]));
            let (start, end) = (column(left), column(right));
            for at in (start..end).step_by(2) {
                let share = (at - start) as f64 / (end - start) as f64;
                cells[row(low + share * (high - low))][at] = ('·', style);
            }
        }
    }
    for (points, mark) in lines {
        for [across, up] in points.iter().map(|point| axes.place(point)) {
            let cell = &mut cells[row(up)][column(across)];
            *cell = if *cell == THEIRS && mark == OWN { BOTH } else { mark };
        }
    }

    for (height, line) in cells.iter().enumerate().rev() {
        let (label, axis) = match height % rows_in_a_decade {
            0 => (time(ticks[height / rows_in_a_decade]), '┤'),
            _ => (String::new(), '│'),
        };
        let drawn = |&(mark, style): &(char, Style)| {
            if mark == ' ' { " ".into() } else { paint(style, mark) }
        };
        let line: String = line.iter().map(drawn).collect();
        say(format!("{} {line}", paint(DIM, format!("{label:>LABEL$} {axis}"))).trim_end());
    }
    let (mut axis, mut labels) = (vec!['─'; COLUMNS], String::new());
    for n in axes.labelled_sizes(1.0 / COLUMNS as f64).into_iter().rev() {
        let (at, label) = (column(axes.across(n)), grouped(n));
        axis[at] = '┬';
        let start = (LABEL + 3 + at).saturating_sub(label.len() / 2);
        labels = format!("{labels:start$}{label}");
    }
    say(paint(DIM, format!("{:LABEL$} └─{}", "", String::from_iter(axis))));
    say(paint(DIM, format!("{labels}  n")));
    let [own, theirs] = [OWN, THEIRS].map(|(mark, style)| paint(style, mark));
    let reference = paint(Style::new(), reference);
    say(format!("{:LABEL$}   {own} yours   {theirs} the reference: {reference}", ""));
}

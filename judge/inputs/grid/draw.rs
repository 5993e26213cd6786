//! A grid under a proof, as text and as a figure. A cell's key is `row,column`.

use std::ops::Range;

use super::rectangle::Rectangle;
use crate::model::Value;
use crate::model::bounds::span;
use crate::model::picture::{Figure, Proof, Spot};

/// The most rows and columns in a terminal, and in a picture.
const MOST_PRINTED: [usize; 2] = [12, 16];
const MOST_DRAWN: [usize; 2] = [40, 40];

/// The rows and columns of a grid that fit a terminal, around the cell that matters most.
pub fn window(sides: [usize; 2], focus: [usize; 2]) -> [Range<usize>; 2] {
    window_of(MOST_PRINTED, sides, focus)
}

fn window_of(most: [usize; 2], sides: [usize; 2], focus: [usize; 2]) -> [Range<usize>; 2] {
    [0, 1].map(|axis| {
        let width = most[axis].min(sides[axis]);
        let start = focus[axis].saturating_sub(width / 2).min(sides[axis] - width);
        start..start + width
    })
}

fn spots(grid: &Rectangle, proof: &Proof, most: [usize; 2]) -> (Vec<Vec<Spot>>, [Range<usize>; 2]) {
    let start = proof.paths.first().and_then(|path| path.first()?.split_once(','));
    let focus = start.map_or([0; 2], |(row, column)| [row, column].map(|n| n.parse().unwrap_or(0)));
    let shown = window_of(most, [grid.rows, grid.columns], focus);
    let mut values: Vec<&Value> = grid.cells.iter().collect();
    values.sort_unstable();
    values.dedup();
    let spot = |row: usize, column: usize| {
        let cell = &grid.cells[row * grid.columns + column];
        let rank = values.binary_search(&cell).unwrap_or(0);
        let shade = rank as f64 / (values.len() - 1).max(1) as f64;
        Spot { shade, ..proof.spot(format!("{row},{column}"), cell.bare()) }
    };
    let rows =
        shown[0].clone().map(|row| shown[1].clone().map(|column| spot(row, column)).collect());
    (rows.collect(), shown)
}

pub fn figure(grid: &Rectangle, proof: &Proof) -> Figure {
    Figure::Grid(spots(grid, proof, MOST_DRAWN).0)
}

/// Where there are labels, they stand in place of the values. Stars mark a path.
pub fn overlay(grid: &Rectangle, proof: &Proof) -> Option<String> {
    if grid.cells.is_empty() || (proof.labels.is_empty() && proof.paths.is_empty()) {
        return None;
    }
    let (rows, [shown_rows, shown_columns]) = spots(grid, proof, MOST_PRINTED);
    let star = if proof.paths.is_empty() { "" } else { " " };
    let text = |spot: &Spot| {
        let text = match spot.label.as_str() {
            _ if proof.labels.is_empty() => &spot.text,
            "" => ".",
            label => label,
        };
        let mark = if spot.is_lit { "*" } else { star };
        format!("{mark}{text}{mark}")
    };
    let width = rows.iter().flatten().map(|spot| text(spot).chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<Spot>| {
        let cells: Vec<String> = row.iter().map(|spot| format!("{:>width$}", text(spot))).collect();
        cells.join(" ").trim_end().to_string()
    };
    let mut lines: Vec<String> = rows.iter().map(line).collect();
    if shown_rows.len() * shown_columns.len() < grid.cells.len() {
        let span = |range: Range<usize>| span(&(range.start..=range.end - 1));
        lines.push(format!("(rows {}, columns {})", span(shown_rows), span(shown_columns)));
    }
    Some(lines.join("\n"))
}

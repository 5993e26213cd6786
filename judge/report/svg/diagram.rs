//! Vertices in rows, each under the middle of its neighbours above, so that few edges cross.

use unicode_width::UnicodeWidthStr;

use super::edges::{self, Boxes};
use super::geometry::{Point, Rectangle};
use super::{Drawing, LETTER, SMALL_LETTER, group, text};
use crate::model::picture::{Diagram, Row, Spot};
use crate::support::text::clip;

const BOX_HEIGHT: f64 = 26.0;
const PADDING: f64 = 10.0;
/// Between the names of the rows and the rest.
const GUTTER: f64 = 20.0;

struct Spacing {
    /// From one row to the next.
    row: f64,
    /// Between two boxes of a row.
    gap: f64,
}

impl Spacing {
    /// Arrowheads need room, and weights need more.
    fn of(diagram: &Diagram) -> Self {
        let has_weights = diagram.edges.iter().any(|edge| !edge.text.is_empty());
        match (has_weights, diagram.is_directed) {
            _ if diagram.is_packed => Self { row: 48.0, gap: 12.0 },
            (true, _) => Self { row: 90.0, gap: 76.0 },
            (false, true) => Self { row: 66.0, gap: 44.0 },
            (false, false) => Self { row: 66.0, gap: 26.0 },
        }
    }
}

pub fn draw(diagram: &Diagram) -> Drawing {
    let spacing = Spacing::of(diagram);
    let in_columns =
        || diagram.rows.iter().flat_map(|row| &row.spots).filter(|spot| spot.column.is_some());
    let last_column = in_columns().filter_map(|spot| spot.column).max().unwrap_or(0) as f64;
    let pitch = in_columns().map(box_width).fold(0.0, f64::max) * 0.6 + 8.0;

    let (mut boxes, mut vertices) = (Boxes::new(), Drawing::default());
    for (index, row) in diagram.rows.iter().enumerate() {
        let spots = in_order(row, diagram, &boxes);
        let mut left = -centred_width(&spots, spacing.gap) / 2.0;
        for spot in spots {
            let width = box_width(spot);
            let x = match spot.column {
                Some(column) => (column as f64 - last_column / 2.0) * pitch,
                None => left + width / 2.0,
            };
            let centre = Point { x, y: spacing.row * index as f64 };
            let place = Rectangle::around(centre, width, BOX_HEIGHT);
            vertices.add(&vertex(spot, place), place);
            boxes.insert(&spot.key, place);
            left += width + spacing.gap;
        }
    }
    let mut drawing = edges::draw(diagram, &boxes);
    drawing.add(&vertices.markup, vertices.bounds);
    name_rows(&diagram.rows, spacing.row, &mut drawing);
    drawing
}

fn in_order<'a>(row: &'a Row, diagram: &Diagram, above: &Boxes) -> Vec<&'a Spot> {
    let mut spots: Vec<(&Spot, f64)> =
        row.spots.iter().map(|spot| (spot, middle_above(spot, diagram, above))).collect();
    spots.sort_by(|(a, a_middle), (b, b_middle)| {
        a.is_folded.cmp(&b.is_folded).then(a_middle.total_cmp(b_middle))
    });
    spots.into_iter().map(|(spot, _)| spot).collect()
}

/// One with no neighbour above goes to the right.
fn middle_above(spot: &Spot, diagram: &Diagram, above: &Boxes) -> f64 {
    let neighbours = diagram.edges.iter().filter_map(|edge| {
        let own = edge.ends.iter().position(|end| *end == spot.key)?;
        Some(above.get(edge.ends[1 - own].as_str())?.centre().x)
    });
    let (sum, count) = neighbours.fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
    if count > 0.0 { sum / count } else { f64::INFINITY }
}

/// A box that stands for many hangs off to the right, so that a path runs straight down past it.
fn centred_width(spots: &[&Spot], gap: f64) -> f64 {
    let is_all_folded = spots.iter().all(|spot| spot.is_folded);
    let centred = spots.iter().filter(|spot| is_all_folded || !spot.is_folded);
    centred.map(|spot| box_width(spot) + gap).sum::<f64>() - gap
}

fn name_rows(rows: &[Row], pitch: f64, drawing: &mut Drawing) {
    let right = drawing.bounds.left - GUTTER;
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| !row.label.is_empty()) {
        let width = row.label.width() as f64 * SMALL_LETTER;
        let centre = Point { x: right - width / 2.0, y: pitch * index as f64 };
        let markup = text("note", centre.x, centre.y + 4.0, &row.label) + "\n";
        drawing.add(&markup, Rectangle::around(centre, width, BOX_HEIGHT));
    }
}

fn caption(spot: &Spot) -> (String, String) {
    (clip(&spot.text, 30).into(), clip(&spot.label, 10).into())
}

fn box_width(spot: &Spot) -> f64 {
    let (text, label) = caption(spot);
    let label = if label.is_empty() { 0 } else { label.width() + 1 };
    (text.width() + label) as f64 * LETTER + 2.0 * PADDING
}

fn vertex(spot: &Spot, place: Rectangle) -> String {
    let (name, label) = caption(spot);
    let (Rectangle { left, top, right, .. }, y) = (place, place.centre().y);
    let mut inside = format!(
        "<rect x=\"{left:.1}\" y=\"{top}\" width=\"{:.1}\" height=\"{BOX_HEIGHT}\" rx=\"6\"/>",
        place.width()
    );
    let inset = |text: &str| PADDING + text.width() as f64 * LETTER / 2.0;
    inside += &text("", left + inset(&name), y + 5.0, &name);
    if !label.is_empty() {
        inside += &text("label", right - inset(&label), y + 4.0, &label);
    }
    group(spot, &inside)
}

//! Cells in rows. A greater value has a darker cell.

use unicode_width::UnicodeWidthStr;

use super::geometry::Rectangle;
use super::{Drawing, LETTER, group, text};
use crate::model::picture::Spot;
use crate::support::text::clip;

const DEEPEST_SHADE: f64 = 0.3;

pub fn draw(rows: &[Vec<Spot>]) -> Drawing {
    let spots = || rows.iter().flatten();
    let has_labels = spots().any(|spot| !spot.label.is_empty());
    let letters = spots().map(|spot| spot.text.width().max(clip(&spot.label, 8).width())).max();
    let height = if has_labels { 42.0 } else { 30.0 };
    let width = (letters.unwrap_or(1) as f64 * LETTER + 12.0).max(height);

    let mut markup = String::new();
    for (row, spots) in rows.iter().enumerate() {
        for (column, spot) in spots.iter().enumerate() {
            let (x, y) = (width * column as f64, height * row as f64);
            let place = format!(
                "x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"4\"",
                x + 1.0,
                y + 1.0,
                width - 2.0,
                height - 2.0
            );
            let mut inside = format!("<rect {place}/>");
            if spot.shade > 0.0 {
                inside += &format!(
                    "<rect class=\"shade\" {place} opacity=\"{:.2}\"/>",
                    DEEPEST_SHADE * spot.shade
                );
            }
            let (x, y) = (x + width / 2.0, y + height / 2.0);
            if spot.label.is_empty() {
                inside += &text("", x, y + 5.0, &spot.text);
            } else {
                inside += &text("", x, y - 2.0, &spot.text);
                inside += &text("label", x, y + 13.0, &clip(&spot.label, 8));
            }
            markup += &group(spot, &inside);
        }
    }
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let (right, bottom) = (width * columns as f64, height * rows.len() as f64);
    Drawing { markup, bounds: Rectangle { right, bottom, ..Rectangle::default() } }
}

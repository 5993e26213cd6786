//! Vertices in rows, each under the middle of its neighbours above, so that few edges cross.

use std::collections::HashMap;

use unicode_width::UnicodeWidthStr;

use super::{Drawing, LETTER, group, text};
use crate::model::picture::{Diagram, Link, Spot};
use crate::support::text::clip;

const ROW: f64 = 66.0;
const BOX_HEIGHT: f64 = 26.0;
const MARGIN: f64 = 76.0;
/// Room above the first row for an edge that bends.
const HEADROOM: f64 = 26.0;

#[derive(Clone, Copy)]
struct Place {
    x: f64,
    y: f64,
    width: f64,
}

type Places<'a> = HashMap<&'a str, Place>;

fn caption(spot: &Spot) -> (String, String) {
    (clip(&spot.text, 30).into(), clip(&spot.label, 10).into())
}

fn box_width(spot: &Spot) -> f64 {
    let (text, label) = caption(spot);
    let label = if label.is_empty() { 0 } else { label.width() + 1 };
    (text.width() + label) as f64 * LETTER + 20.0
}

pub fn draw(diagram: &Diagram) -> Drawing {
    let spots = || diagram.rows.iter().flat_map(|row| &row.spots);
    let gap = if diagram.edges.iter().any(|edge| !edge.text.is_empty()) || diagram.is_directed {
        44.0
    } else {
        22.0
    };
    let columns = spots().filter_map(|spot| spot.column).max().unwrap_or(0) as f64;
    let pitch =
        spots().filter(|spot| spot.column.is_some()).map(box_width).fold(0.0, f64::max) * 0.6 + 4.0;

    let (mut places, mut boxes, mut widest): (Places, String, f64) = Default::default();
    for (index, row) in diagram.rows.iter().enumerate() {
        let y = HEADROOM + ROW * index as f64;
        let mut spots: Vec<(&Spot, f64)> =
            row.spots.iter().map(|spot| (spot, middle_above(spot, diagram, &places))).collect();
        spots.sort_by(|(a, a_middle), (b, b_middle)| {
            a.is_folded.cmp(&b.is_folded).then(a_middle.total_cmp(b_middle))
        });
        let mut left =
            (gap - spots.iter().map(|(spot, _)| box_width(spot) + gap).sum::<f64>()) / 2.0;
        for (spot, _) in spots {
            let width = box_width(spot);
            let x = spot
                .column
                .map_or(left + width / 2.0, |column| (column as f64 - columns / 2.0) * pitch);
            boxes += &vertex(spot, Place { x, y, width });
            places.insert(&spot.key, Place { x, y, width });
            (left, widest) = (left + width + gap, widest.max(x.abs() + width / 2.0));
        }
    }
    let half_width = widest + MARGIN + 8.0;
    let mut markup = String::new();
    for (index, row) in diagram.rows.iter().enumerate().filter(|(_, row)| !row.label.is_empty()) {
        let y = HEADROOM + ROW * index as f64 + 4.0;
        markup += &(text("note", MARGIN / 2.0 + 4.0 - half_width, y, &row.label) + "\n");
    }
    let mut edges: Vec<&Link> = diagram.edges.iter().collect();
    edges.sort_by_key(|edge| edge.is_lit);
    for edge in edges {
        if let [Some(&from), Some(&to)] = edge.ends.each_ref().map(|key| places.get(key.as_str())) {
            let has_twin = diagram
                .edges
                .iter()
                .any(|other| other.ends[0] == edge.ends[1] && other.ends[1] == edge.ends[0]);
            markup += &link(edge, [from, to], diagram.is_directed, has_twin);
        }
    }
    let height = HEADROOM + ROW * (diagram.rows.len().max(1) as f64 - 0.6);
    Drawing { markup: markup + &boxes, half_width, height }
}

/// One with no neighbour above goes to the right.
fn middle_above(spot: &Spot, diagram: &Diagram, above: &Places) -> f64 {
    let neighbours = diagram.edges.iter().filter_map(|edge| {
        let own = edge.ends.iter().position(|end| *end == spot.key)?;
        Some(above.get(edge.ends[1 - own].as_str())?.x)
    });
    let (sum, count) = neighbours.fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
    if count > 0.0 { sum / count } else { f64::INFINITY }
}

fn vertex(spot: &Spot, Place { x, y, width }: Place) -> String {
    let (name, label) = caption(spot);
    let (left, top) = (x - width / 2.0, y - BOX_HEIGHT / 2.0);
    let mut inside = format!(
        "<rect x=\"{left:.1}\" y=\"{top}\" width=\"{width}\" height=\"{BOX_HEIGHT}\" rx=\"6\"/>"
    );
    inside += &text("", left + 10.0 + name.width() as f64 * LETTER / 2.0, y + 5.0, &name);
    if !label.is_empty() {
        inside += &text(
            "label",
            left + width - 10.0 - label.width() as f64 * LETTER / 2.0,
            y + 4.0,
            &label,
        );
    }
    group(spot, &inside)
}

type Point = (f64, f64);

/// Where the line from a box's centre towards a point leaves the box.
fn rim(place: Place, (x, y): Point) -> Point {
    let (across, down) = (x - place.x, y - place.y);
    let share = (place.width / 2.0 / across.abs()).min(BOX_HEIGHT / 2.0 / down.abs());
    (place.x + across * share, place.y + down * share)
}

fn link(edge: &Link, [from, to]: [Place; 2], is_directed: bool, has_twin: bool) -> String {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let length = across.hypot(down);
    // A straight edge could pass through another box, or lie on the edge that leads back.
    let bend = match (down.abs() / ROW).round() as usize {
        0 => 22.0 + length / 7.0,
        1 => {
            if has_twin {
                16.0
            } else {
                0.0
            }
        }
        _ => 44.0 + length / 6.0,
    };
    let (start, control, end) = if length == 0.0 {
        let right = from.x + from.width / 2.0;
        ((right, from.y - 9.0), (right + 40.0, from.y), (right, from.y + 9.0))
    } else {
        let middle = (from.x.midpoint(to.x), from.y.midpoint(to.y));
        let control = (middle.0 - bend * down / length, middle.1 + bend * across / length);
        (rim(from, control), control, rim(to, control))
    };
    let lit = if edge.is_lit { " on" } else { "" };
    let point = |(x, y): Point| format!("{x:.1} {y:.1}");
    let mut markup = format!(
        "<path class=\"edge{lit}\" d=\"M{}Q{} {}\"/>",
        point(start),
        point(control),
        point(end)
    );
    if is_directed {
        let angle = (end.1 - control.1).atan2(end.0 - control.0).to_degrees();
        markup += &format!(
            "<path class=\"head{lit}\" d=\"M0 0l-9 -4v8z\" transform=\"translate({}) rotate({angle:.0})\"/>",
            point(end)
        );
    }
    if !edge.text.is_empty() {
        // Short of the middle, where crossing edges would put their weights on top of each other.
        let along = |a: f64, b: f64, c: f64| 0.36 * a + 0.48 * b + 0.16 * c;
        let (x, y) = (along(start.0, control.0, end.0), along(start.1, control.1, end.1));
        markup += &text("weight", x, y + 4.0, &edge.text);
    }
    markup + "\n"
}

//! A picture as SVG, for a light or a dark page.

mod diagram;
mod grid;

use unicode_width::UnicodeWidthStr;

use crate::model::picture::{Figure, Picture, Spot};
use crate::support::text::{clip, printable};

/// How a picture of ours starts, so that only those are ever replaced.
pub const OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="ladder-judge""#;
const STYLE: &str = include_str!("style.css");
const LETTER: f64 = 8.5;
const TOP: f64 = 64.0;

/// Drawn from the top, with x measured from the middle of the page.
struct Drawing {
    markup: String,
    half_width: f64,
    height: f64,
}

pub fn render(picture: &Picture) -> String {
    let drawing = match &picture.figure {
        Figure::Grid(rows) => grid::draw(rows),
        Figure::Diagram(diagram) => diagram::draw(diagram),
    };
    let (title, caption) = (clip(&picture.title, 80), clip(&picture.caption, 100));
    let heading =
        (title.width() as f64 * LETTER).max(caption.width() as f64 * LETTER * 12.0 / 14.0);
    let half = drawing.half_width.max(heading / 2.0 + 16.0).ceil();
    let (width, height) = (2.0 * half, TOP + drawing.height + 18.0);
    format!(
        "{OPENING} width=\"{width}\" height=\"{height}\" viewBox=\"-{half} 0 {width} {height}\" role=\"img\">\n\
         <title>{}</title>\n<style>\n{STYLE}</style>\n\
         <rect class=\"page\" x=\"-{half}\" width=\"{width}\" height=\"{height}\" rx=\"8\"/>\n{}\n{}\n\
         <g transform=\"translate(0 {TOP})\">\n{}</g>\n</svg>\n",
        escape(&format!("{title}. {caption}")),
        text("title", 0.0, 26.0, &title),
        text("note", 0.0, 46.0, &caption),
        drawing.markup,
    )
}

/// The group that holds a cell or a vertex.
fn group(spot: &Spot, inside: &str) -> String {
    let classes = [(true, "spot"), (spot.is_lit, "on"), (spot.is_folded, "folded")];
    let classes: Vec<&str> = classes.iter().filter(|class| class.0).map(|class| class.1).collect();
    format!("<g class=\"{}\" data-key=\"{}\">{inside}</g>\n", classes.join(" "), escape(&spot.key))
}

fn text(class: &str, x: f64, y: f64, content: &str) -> String {
    format!("<text class=\"{class}\" x=\"{x:.1}\" y=\"{y:.1}\">{}</text>", escape(content))
}

pub fn escape(text: &str) -> String {
    printable(text)
        .replace(['\u{fffe}', '\u{ffff}'], "?")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

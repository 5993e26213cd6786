//! The search as a picture: a row for each level, with what is on no ladder dimmed or folded.

use std::collections::HashMap;

use ladder_judge::tuned::words::Id;
use unicode_width::UnicodeWidthStr;

use super::explain::Explanation;
use crate::support::text::{clip, printable};

/// How a picture of ours starts, so that only those are ever replaced.
pub const OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="ladder-judge""#;

/// It has a background of its own, so it can be read on any page, whichever scheme applies.
const STYLE: &str = "\
text{font:14px ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace;text-anchor:middle;fill:#59636e}
.page{fill:#fff}.title{fill:#1f2328;font-weight:bold}.note{font-size:12px}
path{fill:none;stroke:#c4ccd4}path.on{stroke:#0969da;stroke-width:1.8}
g rect{fill:#f6f8fa;stroke:#c4ccd4}g.folded rect{stroke-dasharray:3 3}
g.on rect{fill:#ddf4ff;stroke:#0969da;stroke-width:1.5}g.on text{fill:#0a3069;font-weight:bold}
@media(prefers-color-scheme:dark){
text{fill:#9198a1}.page{fill:#0d1117}.title{fill:#f0f6fc}
path{stroke:#3d444d}path.on{stroke:#4493f8}g rect{fill:#151b23;stroke:#3d444d}
g.on rect{fill:#0c2d6b;stroke:#4493f8}g.on text{fill:#f0f6fc}}";

const MOST_ON_LADDERS: usize = 10;
/// A level with more dead ends than this has them all in one box.
const MOST_DEAD_ENDS: usize = 4;
const LETTER: f64 = 8.5;
const ROW: f64 = 62.0;
const BOX_HEIGHT: f64 = 26.0;
const MARGIN: f64 = 72.0;
const TOP: f64 = 78.0;

struct Cell {
    label: String,
    class: &'static str,
    word: Option<Id>,
    parents: Vec<Id>,
}

impl Cell {
    fn folded(label: String, class: &'static str) -> Self {
        Self { label, class, word: None, parents: Vec::new() }
    }

    fn width(&self) -> f64 {
        self.label.width() as f64 * LETTER + 20.0
    }
}

pub fn draw(explanation: &mut Explanation) -> String {
    let levels = explanation.levels_to_show();
    // Each word's centre, with x measured from the middle of the page.
    let mut centres: HashMap<Id, (f64, f64)> = HashMap::new();
    let (mut edges, mut boxes, mut widest): ([String; 2], String, f64) = Default::default();
    for (row, level) in levels.iter().enumerate() {
        let y = TOP + ROW * row as f64;
        let cells = match *level {
            Some(index) => cells(explanation, index, &centres),
            None => vec![Cell::folded(explanation.hidden_levels(), "folded")],
        };
        let room = |cell: &Cell| cell.width() + 14.0;
        // The ladder words are centred, and the rest hang off to their right.
        let is_centred = |cell: &&Cell| cell.class.contains("on") || cells[0].class != "on";
        let mut x = -cells.iter().filter(is_centred).map(room).sum::<f64>() / 2.0;
        widest = widest.max(-x).max(x + cells.iter().map(room).sum::<f64>());
        for cell in &cells {
            let centre = x + room(cell) / 2.0;
            for (from_x, from_y) in cell.parents.iter().filter_map(|parent| centres.get(parent)) {
                let (top, bottom, middle) =
                    (from_y + BOX_HEIGHT / 2.0, y - BOX_HEIGHT / 2.0, y - ROW / 2.0);
                edges[usize::from(cell.class == "on")] += &format!(
                    "<path class=\"{}\" d=\"M{from_x} {top}C{from_x} {middle} {centre} {middle} {centre} {bottom}\"/>\n",
                    cell.class
                );
            }
            let (left, top, width) =
                (centre - cell.width() / 2.0, y - BOX_HEIGHT / 2.0, cell.width());
            boxes += &format!(
                "<g class=\"{}\"><rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{BOX_HEIGHT}\" rx=\"6\"/>{}</g>\n",
                cell.class,
                text("", centre, y + 5.0, &cell.label)
            );
            centres.extend(cell.word.map(|word| (word, (centre, y))));
            x += room(cell);
        }
    }

    let title = clip(&format!("{} to {}", explanation.begin, explanation.end), 80).into_owned();
    let outcome = clip(&explanation.outcome(), 90).into_owned();
    let half = (widest + MARGIN)
        .max(title.width().max(outcome.width()) as f64 * LETTER / 2.0 + 16.0)
        .ceil();
    let (width, height) = (2.0 * half, TOP + ROW * (levels.len() as f64 - 0.5));
    let label = |(row, level): (usize, &Option<usize>)| {
        Some(
            text(
                "note",
                MARGIN / 2.0 + 4.0 - half,
                TOP + ROW * row as f64 + 4.0,
                &format!("level {}", (*level)? + 1),
            ) + "\n",
        )
    };
    let labels: String = levels.iter().enumerate().filter_map(label).collect();
    format!(
        "{OPENING} width=\"{width}\" height=\"{height}\" viewBox=\"-{half} 0 {width} {height}\" role=\"img\">\n\
         <title>{}</title>\n<style>\n{STYLE}\n</style>\n\
         <rect class=\"page\" x=\"-{half}\" width=\"{width}\" height=\"{height}\" rx=\"8\"/>\n{}\n{}\n{labels}{}{boxes}</svg>\n",
        escape(&format!("{title}. {outcome}")),
        text("title", 0.0, 26.0, &title),
        text("note", 0.0, 46.0, &outcome),
        edges.concat(),
    )
}

fn cells(
    explanation: &mut Explanation,
    level: usize,
    centres: &HashMap<Id, (f64, f64)>,
) -> Vec<Cell> {
    let (on_ladders, dead_ends) = explanation.split_level(level);
    let search = &mut explanation.search;
    let mut cells_of = |words: &[Id], class: &'static str, most: usize| {
        let cell = |&word: &Id| Cell {
            label: clip(&search.spell(word), 30).into(),
            class,
            word: Some(word),
            parents: search.parents(word),
        };
        let mut cells: Vec<Cell> = words.iter().take(most).map(cell).collect();
        // Under the middle of its parents, a word's edges cross few others.
        let middle = |cell: &Cell| {
            let places: Vec<f64> =
                cell.parents.iter().filter_map(|parent| Some(centres.get(parent)?.0)).collect();
            places.iter().sum::<f64>() / places.len().max(1) as f64
        };
        cells.sort_by(|a, b| middle(a).total_cmp(&middle(b)));
        cells
    };
    let mut cells = cells_of(&on_ladders, "on", MOST_ON_LADDERS);
    if on_ladders.len() > MOST_ON_LADDERS {
        cells.push(Cell::folded(
            format!("+{} more", on_ladders.len() - MOST_ON_LADDERS),
            "on folded",
        ));
    }
    match dead_ends.len() {
        ..=MOST_DEAD_ENDS => cells.extend(cells_of(&dead_ends, "off", MOST_DEAD_ENDS)),
        many => cells.push(Cell::folded(format!("{many} dead ends"), "folded")),
    }
    cells
}

fn text(class: &str, x: f64, y: f64, content: &str) -> String {
    format!("<text class=\"{class}\" x=\"{x}\" y=\"{y}\">{}</text>", escape(content))
}

fn escape(text: &str) -> String {
    printable(text)
        .replace(['\u{fffe}', '\u{ffff}'], "?")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

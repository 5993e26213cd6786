//! Proves a pixel's colour: by a route from the click, or by the region that leaves it out.

use std::collections::{BTreeMap, VecDeque};

type Pixel = (usize, usize);

/// Each pixel of the region, and its steps from the click.
type Region = BTreeMap<Pixel, usize>;

/// How much of a long route is told at each end.
const ROUTE_END: usize = 3;

pub struct Solution;

impl Solution {
    pub fn explain(
        image: Vec<Vec<i32>>,
        sr: i32,
        sc: i32,
        color: i32,
        expected: Vec<Vec<i32>>,
        actual: Vec<Vec<i32>>,
    ) -> String {
        let click = (sr as usize, sc as usize);
        let old = image[click.0][click.1];
        let region = region_of(&image, click);
        let pixels = if region.len() == 1 { "pixel" } else { "pixels" };
        let mut lines: Vec<String> = vec![format!(
            "The click at {click:?} selects {} {pixels} of colour {old}, to be painted {color}.",
            region.len()
        )];

        if !actual.iter().map(Vec::len).eq(image.iter().map(Vec::len)) {
            let (rows, columns) = (image.len(), image[0].len());
            lines.push(format!("The answer must be the whole image, {rows} x {columns}."));
        } else if let Some(pixel) = first_difference(&expected, &actual) {
            lines.push(prove(pixel, image[pixel.0][pixel.1], (old, color), &region));
        }
        lines.push(format!("@path {sr},{sc}"));
        lines.push("Each pixel of the region is numbered with its steps from the click:".into());
        lines.extend(region.iter().map(|((r, c), steps)| format!("@label {r},{c} {steps}")));
        lines.join("\n")
    }
}

fn neighbours((row, column): Pixel) -> [Pixel; 4] {
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [(up, column), (row, left), (row + 1, column), (row, column + 1)]
}

fn region_of(image: &[Vec<i32>], click: Pixel) -> Region {
    let colour = |(row, column): Pixel| image.get(row)?.get(column);
    let mut region = Region::from([(click, 0)]);
    let mut queue: VecDeque<Pixel> = VecDeque::from([click]);
    while let Some(pixel) = queue.pop_front() {
        for next in neighbours(pixel) {
            if colour(next) == colour(click) && !region.contains_key(&next) {
                region.insert(next, region[&pixel] + 1);
                queue.push_back(next);
            }
        }
    }
    region
}

fn first_difference(expected: &[Vec<i32>], actual: &[Vec<i32>]) -> Option<Pixel> {
    expected.iter().zip(actual).enumerate().find_map(|(row, (expected, actual))| {
        Some((row, expected.iter().zip(actual).position(|(a, b)| a != b)?))
    })
}

/// Says what must happen to a pixel whose colour in the input is `own`.
fn prove(pixel: Pixel, own: i32, (old, new): (i32, i32), region: &Region) -> String {
    let lit = format!("@path {},{}", pixel.0, pixel.1);
    match region.get(&pixel) {
        Some(0) => format!("{pixel:?} must be {new}: it is the clicked pixel itself."),
        Some(_) => {
            let route = route_to_click(pixel, region);
            let keys: Vec<String> = route.iter().map(|(r, c)| format!("{r},{c}")).collect();
            format!(
                "{pixel:?} must be {new}: pixels of colour {old} join it to the click, by {}.\n\
                 @path {}",
                told(&route),
                keys.join(" ")
            )
        }
        None if own == old => format!(
            "{pixel:?} must stay {own}: it has the region's colour, but no pixel of the region \
             shares a side with it.\n{lit}"
        ),
        None => format!("{pixel:?} must stay {own}: only colour {old} is painted.\n{lit}"),
    }
}

fn route_to_click(from: Pixel, region: &Region) -> Vec<Pixel> {
    let one_nearer = |&pixel: &Pixel| {
        let steps = region[&pixel].checked_sub(1)?;
        neighbours(pixel).into_iter().find(|next| region.get(next) == Some(&steps))
    };
    std::iter::successors(Some(from), one_nearer).collect()
}

fn told(route: &[Pixel]) -> String {
    let mut parts: Vec<String> = route.iter().map(|pixel| format!("{pixel:?}")).collect();
    if route.len() > 2 * ROUTE_END + 1 {
        let middle = ROUTE_END..route.len() - ROUTE_END;
        parts.splice(middle.clone(), [format!("({} more)", middle.len())]);
    }
    parts.join(" -> ")
}

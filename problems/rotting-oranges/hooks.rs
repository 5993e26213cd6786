//! Proves the minute: by the rot's route to the last orange, or by an orange that it cannot reach.

use std::collections::{BTreeMap, BTreeSet};

type Cell = (usize, usize);

/// For each orange that ever rots, its minute and the neighbour that passed the rot on.
type Rot = BTreeMap<Cell, (i32, Option<Cell>)>;

const FRESH: i32 = 1;
const ROTTEN: i32 = 2;

pub struct Solution;

impl Solution {
    pub fn explain(grid: Vec<Vec<i32>>, _expected: i32, actual: i32) -> String {
        let mut fresh = cells_with(&grid, FRESH);
        let rot = spread(cells_with(&grid, ROTTEN), &mut fresh);
        let last = rot.iter().max_by_key(|(_, (minute, _))| minute);

        let mut lines = match (fresh.first(), last) {
            (Some(&orange), _) => prove_fresh(orange, &rot),
            (None, Some((&orange, &(minute, Some(_))))) => prove_last(orange, minute, &rot, actual),
            _ => vec!["No orange is fresh at the start, so no minute has to pass.".into()],
        };
        if !rot.is_empty() {
            lines.push("Each number is the minute at which that orange is first rotten:".into());
        }
        lines.extend(rot.iter().map(|((r, c), (minute, _))| format!("@label {r},{c} {minute}")));
        lines.extend(fresh.iter().map(|(r, c)| format!("@label {r},{c} F")));
        lines.join("\n")
    }
}

fn cells_with(grid: &[Vec<i32>], value: i32) -> BTreeSet<Cell> {
    let cells = (0..grid.len()).flat_map(|r| (0..grid[r].len()).map(move |c| (r, c)));
    cells.filter(|&(r, c)| grid[r][c] == value).collect()
}

/// Leaves in `fresh` the oranges that never rot.
fn spread(mut level: BTreeSet<Cell>, fresh: &mut BTreeSet<Cell>) -> Rot {
    let mut rot: Rot = level.iter().map(|&orange| (orange, (0, None))).collect();
    let mut minute = 0;
    while !level.is_empty() {
        minute += 1;
        for (r, c) in std::mem::take(&mut level) {
            for next in [(r.wrapping_sub(1), c), (r, c.wrapping_sub(1)), (r + 1, c), (r, c + 1)] {
                if fresh.remove(&next) {
                    rot.insert(next, (minute, Some((r, c))));
                    level.insert(next);
                }
            }
        }
    }
    rot
}

fn prove_fresh(orange: Cell, rot: &Rot) -> Vec<String> {
    let reason = if rot.is_empty() {
        "nothing is rotten at the start, so every orange, marked F, stays fresh"
    } else {
        "none of the oranges marked F shares a side with one that is ever rotten"
    };
    vec![
        format!("The orange at {orange:?} never rots: {reason}."),
        format!("@path {},{}", orange.0, orange.1),
    ]
}

fn prove_last(orange: Cell, minute: i32, rot: &Rot, actual: i32) -> Vec<String> {
    let mut route: Vec<Cell> = std::iter::successors(Some(orange), |cell| rot[cell].1).collect();
    route.reverse();
    let keys: Vec<String> = route.iter().map(|(r, c)| format!("{r},{c}")).collect();
    let mut lines = vec![
        format!("Every orange is rotten by minute {minute}, when the rot reaches {orange:?}."),
        format!("Its quickest route there is {}.", abridged(&route)),
        format!("@path {}", keys.join(" ")),
    ];
    if (0..minute).contains(&actual) {
        let late = rot.values().filter(|(rots_at, _)| *rots_at > actual).count();
        let oranges = if late == 1 { "orange is" } else { "oranges are" };
        lines.push(format!("At minute {actual}, {late} {oranges} still fresh."));
    }
    lines
}

fn abridged(route: &[Cell]) -> String {
    match route {
        [a, b, c, middle @ .., y, z] if middle.len() > 2 => {
            format!("{a:?} -> {b:?} -> {c:?} -> ({} more) -> {y:?} -> {z:?}", middle.len())
        }
        _ => route.iter().map(|cell| format!("{cell:?}")).collect::<Vec<_>>().join(" -> "),
    }
}

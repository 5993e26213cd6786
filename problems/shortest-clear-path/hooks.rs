//! Proves the length: by a shortest path and the levels around it, or by the walls that shut it in.

use std::collections::BTreeMap;

type Cell = (usize, usize);

/// For each cell in reach, the number of cells on a shortest path from the start to it.
type Lengths = BTreeMap<Cell, i32>;

const START: Cell = (0, 0);
const OPEN: i32 = 0;

pub struct Solution;

impl Solution {
    pub fn explain(grid: Vec<Vec<i32>>, _expected: i32, actual: i32) -> String {
        let last = grid.len().saturating_sub(1);
        let goal = (last, last);
        if let Some((r, c)) = [START, goal].into_iter().find(|&end| !is_open(&grid, end)) {
            return format!(
                "There is no path: it would have to include the corner ({r}, {c}), which is a \
                 wall.\n@path {r},{c}"
            );
        }
        let lengths = search(&grid);
        let mut lines = if lengths.contains_key(&goal) {
            prove_path(&path_to(goal, &lengths), actual)
        } else {
            prove_shut_in(goal, &lengths)
        };
        lines
            .push("Each number counts the cells on a shortest path to it, and # is a wall:".into());
        lines.extend(lengths.iter().map(|((r, c), length)| format!("@label {r},{c} {length}")));
        for (r, line) in grid.iter().enumerate() {
            let walls = (0..line.len()).filter(|&c| line[c] != OPEN);
            lines.extend(walls.map(|c| format!("@label {r},{c} #")));
        }
        lines.join("\n")
    }
}

fn is_open(grid: &[Vec<i32>], (row, column): Cell) -> bool {
    grid.get(row).and_then(|line| line.get(column)) == Some(&OPEN)
}

/// The cell and those that touch it, some of which may lie beyond the grid.
fn around((row, column): Cell) -> impl Iterator<Item = Cell> {
    let span = |middle: usize| middle.saturating_sub(1)..=middle + 1;
    span(row).flat_map(move |r| span(column).map(move |c| (r, c)))
}

fn search(grid: &[Vec<i32>]) -> Lengths {
    let mut lengths = Lengths::from([(START, 1)]);
    let mut level: Vec<Cell> = vec![START];
    let mut length = 1;
    while !level.is_empty() {
        length += 1;
        for next in std::mem::take(&mut level).into_iter().flat_map(around) {
            if is_open(grid, next) && !lengths.contains_key(&next) {
                lengths.insert(next, length);
                level.push(next);
            }
        }
    }
    lengths
}

fn path_to(goal: Cell, lengths: &Lengths) -> Vec<Cell> {
    let before =
        |cell: &Cell| around(*cell).find(|other| lengths.get(other) == Some(&(lengths[cell] - 1)));
    let mut path: Vec<Cell> = std::iter::successors(Some(goal), before).collect();
    path.reverse();
    path
}

fn prove_path(path: &[Cell], actual: i32) -> Vec<String> {
    let length = path.len();
    let mut stops: Vec<String> = path.iter().map(|cell| format!("{cell:?}")).collect();
    if length > 8 {
        stops.splice(3..length - 3, [format!("({} more)", length - 6)]);
    }
    let mut lines = vec![match length {
        1 => "The start is also the goal, and it is open, so the path has 1 cell.".into(),
        _ => format!("A shortest path has {length} cells, with both ends: {}.", stops.join(" -> ")),
    }];
    if length > 1 && (1..length as i32).contains(&actual) {
        lines.push(format!(
            "None is shorter: the start is numbered 1, the goal {length}, and no move raises the \
             number by more than 1."
        ));
    }
    let keys: Vec<String> = path.iter().map(|(r, c)| format!("{r},{c}")).collect();
    lines.push(format!("@path {}", keys.join(" ")));
    lines
}

fn prove_shut_in(goal: Cell, lengths: &Lengths) -> Vec<String> {
    let reason = match lengths.len() {
        1 => "every cell around the start is a wall".into(),
        cells => {
            format!("walls shut in the {cells} numbered cells, and {goal:?} is not among them")
        }
    };
    // A large grid is shown around the cell that comes nearest to the goal.
    let (r, c) = lengths.keys().max_by_key(|(r, c)| r + c).unwrap_or(&START);
    vec![format!("There is no path: {reason}."), format!("@path {r},{c}")]
}

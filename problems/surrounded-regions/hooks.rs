//! Proves a cell's fate: by its route to the border, or by the region that shuts it in.

use std::collections::{BTreeMap, VecDeque};

type Cell = (usize, usize);

/// The O cells that a search reached, each with its steps from the nearest source.
type Reached = BTreeMap<Cell, usize>;

/// A list of more cells than this is cut in the middle.
const MOST_LISTED: usize = 7;

pub struct Solution;

impl Solution {
    pub fn explain(
        board: Vec<Vec<char>>,
        expected: Vec<Vec<char>>,
        actual: Vec<Vec<char>>,
    ) -> String {
        let (rows, columns) = (board.len(), board[0].len());
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let open: Vec<Cell> = cells.clone().filter(|&(r, c)| board[r][c] == 'O').collect();
        let on_border = |&(r, c): &Cell| r == 0 || c == 0 || r == rows - 1 || c == columns - 1;
        let escaping = search(&board, open.iter().copied().filter(on_border).collect());
        let mut lines: Vec<String> = vec![summary(open.len(), escaping.len())];

        if !actual.iter().map(Vec::len).eq(board.iter().map(Vec::len)) {
            lines.push(format!("The board must still be {rows} x {columns} afterwards."));
        } else if let Some(cell) = cells.clone().find(|&(r, c)| actual[r][c] != expected[r][c]) {
            lines.push(prove(cell, &board, &escaping));
            if actual == board {
                lines.push("The board was left as it came, and the answer is read from it.".into());
            }
        }
        if !open.is_empty() {
            lines.push("Each O shows its steps to the border, or # if it is captured:".into());
        }
        for cell in open {
            let label = escaping.get(&cell).map_or("#".into(), usize::to_string);
            lines.push(format!("@label {} {label}", key(&cell)));
        }
        lines.join("\n")
    }
}

fn summary(open: usize, escaping: usize) -> String {
    match (open, escaping) {
        (0, _) => "The board has no O, so nothing changes.".into(),
        (_, 0) => "No O is on the border, so every O is captured.".into(),
        _ if open == escaping => "Every O escapes, so nothing changes.".into(),
        _ => format!("Of the {open} O cells, {} cannot reach the border.", open - escaping),
    }
}

fn sides((row, column): Cell) -> [Cell; 4] {
    [(-1, 0), (0, -1), (1, 0), (0, 1)]
        .map(|(down, right)| (row.wrapping_add_signed(down), column.wrapping_add_signed(right)))
}

fn search(board: &[Vec<char>], mut queue: VecDeque<Cell>) -> Reached {
    let mut reached: Reached = queue.iter().map(|&source| (source, 0)).collect();
    while let Some(cell) = queue.pop_front() {
        let steps = reached[&cell] + 1;
        for next @ (row, column) in sides(cell) {
            let is_open = board.get(row).and_then(|line| line.get(column)) == Some(&'O');
            if is_open && !reached.contains_key(&next) {
                reached.insert(next, steps);
                queue.push_back(next);
            }
        }
    }
    reached
}

fn prove(cell: Cell, board: &[Vec<char>], escaping: &Reached) -> String {
    let mut lit: Vec<Cell> = vec![cell];
    let claim = match escaping.get(&cell) {
        Some(0) => "must stay O: it is on the border".into(),
        Some(&steps) => {
            for left in (0..steps).rev() {
                let mut onward = sides(lit[lit.len() - 1]).into_iter();
                lit.extend(onward.find(|next| escaping.get(next) == Some(&left)));
            }
            format!("must stay O: it reaches the border by {}", listed(&lit, " -> "))
        }
        None if board[cell.0][cell.1] == 'X' => "must stay X: only an O can change".into(),
        None => match &search(board, VecDeque::from([cell])).into_keys().collect::<Vec<_>>()[..] {
            [_] => "must become X: it has an X on all four sides".into(),
            region => format!(
                "must become X: its whole region is {}, and none of these is on the border",
                listed(region, ", ")
            ),
        },
    };
    let keys: Vec<String> = lit.iter().map(key).collect();
    format!("{cell:?} {claim}.\n@path {}", keys.join(" "))
}

fn key((row, column): &Cell) -> String {
    format!("{row},{column}")
}

fn listed(cells: &[Cell], separator: &str) -> String {
    if cells.len() <= MOST_LISTED {
        return cells.iter().map(|cell| format!("{cell:?}")).collect::<Vec<_>>().join(separator);
    }
    let kept = MOST_LISTED / 2;
    let head = listed(&cells[..kept], separator);
    let tail = listed(&cells[cells.len() - kept..], separator);
    [head, format!("({} more)", cells.len() - 2 * kept), tail].join(separator)
}

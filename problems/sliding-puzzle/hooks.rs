//! Proves the fewest moves with the boards of a shortest solution, or by parity that there is none.

use std::collections::{HashMap, VecDeque};

/// The top row, then the bottom row.
type Board = [i32; 6];

const SOLVED: Board = [1, 2, 3, 4, 5, 0];
const BOARDS_IN_A_LINE: usize = 8;

pub struct Solution;

impl Solution {
    pub fn explain(board: Vec<Vec<i32>>, _expected: i32, actual: i32) -> String {
        let start: Board = std::array::from_fn(|cell| board[cell / 3][cell % 3]);
        let moves_left = distances_from(SOLVED);
        let lines = match moves_left.get(&start) {
            None => parity_argument(start),
            Some(0) => vec!["The board is already solved, so it needs no move.".into()],
            Some(_) => shortest_solution(start, &moves_left, actual),
        };
        lines.join("\n")
    }
}

fn shortest_solution(start: Board, moves_left: &HashMap<Board, i32>, actual: i32) -> Vec<String> {
    let nearer = |board: &Board| slides(*board).find(|next| moves_left[next] < moves_left[board]);
    let boards: Vec<Board> = std::iter::successors(Some(start), nearer).collect();
    let fewest = moves_left[&start];
    let mut lines = vec![format!("The board can be solved in {}, and in no fewer.", moves(fewest))];

    // The tile that slides ends up where the gap was.
    let tiles: Vec<String> =
        boards.windows(2).map(|pair| pair[1][gap(pair[0])].to_string()).collect();
    lines.push(format!(
        "Slide {}. The boards, each written as top row/bottom row, are:",
        tiles.join(", ")
    ));
    let written: Vec<String> = boards.iter().map(|&board| write(board)).collect();
    for (index, line) in written.chunks(BOARDS_IN_A_LINE).enumerate() {
        lines.push(format!("{}{}", if index == 0 { "" } else { "-> " }, line.join(" -> ")));
    }
    if (1..fewest).contains(&actual) {
        let in_reach =
            distances_from(start).into_values().filter(|&needed| needed <= actual).count();
        lines.push(format!(
            "Only {in_reach} boards are within {} of this one, \
             and the solved board is not among them.",
            moves(actual)
        ));
    }
    lines.push("The first move swaps the two marked cells:".into());
    let [from, to] = [gap(boards[1]), gap(start)].map(|cell| format!("{},{}", cell / 3, cell % 3));
    lines.push(format!("@path {from} {to}"));
    lines
}

fn parity_argument(board: Board) -> Vec<String> {
    let tiles: Vec<i32> = board.into_iter().filter(|&tile| tile != 0).collect();
    let mut inversions: Vec<String> = Vec::new();
    for (place, first) in tiles.iter().enumerate() {
        let smaller = tiles[place + 1..].iter().filter(|&second| second < first);
        inversions.extend(smaller.map(|second| format!("({first}, {second})")));
    }
    let order: Vec<String> = tiles.iter().map(i32::to_string).collect();
    vec![
        "The board cannot be solved, because an odd number of pairs of its tiles are out of order."
            .into(),
        format!(
            "Read row by row, the tiles are {}, with {} out of order: {}.",
            order.join(" "),
            if inversions.len() == 1 {
                "1 pair".into()
            } else {
                format!("{} pairs", inversions.len())
            },
            inversions.join(", ")
        ),
        "A sideways move keeps that order, and a move up or down takes one tile past two others."
            .into(),
        "So the count changes by 0 or 2 and stays odd, but on the solved board it is 0.".into(),
    ]
}

/// The fewest moves between `start` and each board that it can reach.
fn distances_from(start: Board) -> HashMap<Board, i32> {
    let mut distances: HashMap<Board, i32> = HashMap::from([(start, 0)]);
    let mut queue: VecDeque<Board> = VecDeque::from([start]);
    while let Some(board) = queue.pop_front() {
        let distance = distances[&board] + 1;
        for next in slides(board) {
            distances.entry(next).or_insert_with(|| {
                queue.push_back(next);
                distance
            });
        }
    }
    distances
}

fn slides(board: Board) -> impl Iterator<Item = Board> {
    let gap = gap(board);
    let touches_gap =
        move |cell: &usize| (cell / 3).abs_diff(gap / 3) + (cell % 3).abs_diff(gap % 3) == 1;
    (0..board.len()).filter(touches_gap).map(move |cell| {
        let mut next = board;
        next.swap(gap, cell);
        next
    })
}

fn gap(board: Board) -> usize {
    board.iter().position(|&tile| tile == 0).unwrap_or(0)
}

fn write([a, b, c, d, e, f]: Board) -> String {
    format!("{a}{b}{c}/{d}{e}{f}")
}

fn moves(count: i32) -> String {
    if count == 1 { "1 move".into() } else { format!("{count} moves") }
}

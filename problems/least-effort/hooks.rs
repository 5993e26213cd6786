//! Proves the least effort with a route that needs no more, and the cells that less would reach.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// A route through more cells is cut in the middle.
const MOST_LISTED: usize = 14;

type Cell = (usize, usize);

pub struct Solution;

impl Solution {
    pub fn explain(heights: Vec<Vec<i32>>, _expected: i32, actual: i32) -> String {
        let map = Map { rows: heights.len(), columns: heights[0].len(), heights };
        let least = map.least_efforts();
        let effort = least[map.rows - 1][map.columns - 1];
        let route = map.shortest_route(effort);
        let steepest = route.windows(2).find(|step| map.steepness(step[0], step[1]) == effort);
        let Some(&[from, to]) = steepest else {
            return "The only cell is both the start and the end, so no step is needed.".into();
        };

        let over = map.heights_along(&route);
        let mut lines =
            vec![format!("The route over the heights {over} has an effort of {effort}.")];
        if effort > 0 {
            let (before, after) = (map.height(from), map.height(to));
            lines.push(format!(
                "No step on it is steeper than {before} to {after}, from {from:?} to {to:?}."
            ));
        }
        if effort > 0 && actual <= effort {
            let in_reach = least.iter().flatten().filter(|&&needed| needed < effort).count();
            let cells = match in_reach {
                1 => "lead nowhere from the top left cell".into(),
                _ => format!("reach only {in_reach} cells, and not the bottom right one"),
            };
            lines.push(format!("Steps that are less steep than {effort} {cells}."));
        }
        lines.push("The least effort to reach each cell, with the route marked:".into());
        // A large grid is shown around the first path, so the steepest step goes first.
        lines.extend([path(&[from, to]), path(&route)]);
        for (row, line) in least.iter().enumerate() {
            let label = |(column, needed): (usize, &i32)| format!("@label {row},{column} {needed}");
            lines.extend(line.iter().enumerate().map(label));
        }
        lines.join("\n")
    }
}

fn path(cells: &[Cell]) -> String {
    let keys: Vec<String> = cells.iter().map(|(row, column)| format!("{row},{column}")).collect();
    format!("@path {}", keys.join(" "))
}

struct Map {
    heights: Vec<Vec<i32>>,
    rows: usize,
    columns: usize,
}

impl Map {
    fn height(&self, (row, column): Cell) -> i32 {
        self.heights[row][column]
    }

    fn steepness(&self, from: Cell, to: Cell) -> i32 {
        (self.height(from) - self.height(to)).abs()
    }

    fn neighbours(&self, (row, column): Cell) -> impl Iterator<Item = Cell> + '_ {
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let around = [(row, column + 1), (row + 1, column), (row, left), (above, column)];
        around.into_iter().filter(|&(row, column)| row < self.rows && column < self.columns)
    }

    fn least_efforts(&self) -> Vec<Vec<i32>> {
        let mut least: Vec<Vec<i32>> = vec![vec![i32::MAX; self.columns]; self.rows];
        let mut heap: BinaryHeap<Reverse<(i32, Cell)>> = BinaryHeap::from([Reverse((0, (0, 0)))]);
        while let Some(Reverse((effort, cell))) = heap.pop() {
            if effort < least[cell.0][cell.1] {
                least[cell.0][cell.1] = effort;
                let offer = |next: Cell| Reverse((effort.max(self.steepness(cell, next)), next));
                heap.extend(self.neighbours(cell).map(offer));
            }
        }
        least
    }

    /// The route with the fewest steps, of those with no step steeper than `limit`.
    fn shortest_route(&self, limit: i32) -> Vec<Cell> {
        // Searching back from the end leaves each cell pointing forwards.
        let end: Cell = (self.rows - 1, self.columns - 1);
        let mut onward: Vec<Vec<Option<Cell>>> = vec![vec![None; self.columns]; self.rows];
        let mut queue: VecDeque<Cell> = VecDeque::from([end]);
        while let Some(cell) = queue.pop_front() {
            for before in self.neighbours(cell) {
                let is_new = before != end && onward[before.0][before.1].is_none();
                if is_new && self.steepness(before, cell) <= limit {
                    onward[before.0][before.1] = Some(cell);
                    queue.push_back(before);
                }
            }
        }
        std::iter::successors(Some((0, 0)), |&(row, column): &Cell| onward[row][column]).collect()
    }

    fn heights_along(&self, route: &[Cell]) -> String {
        let mut heights: Vec<String> =
            route.iter().map(|&cell| self.height(cell).to_string()).collect();
        if route.len() > MOST_LISTED {
            heights.splice(4..route.len() - 3, [format!("({} more)", route.len() - 7)]);
        }
        heights.join(" -> ")
    }
}

//! Proves a count of islands by lettering them.

use std::collections::VecDeque;

type Cell = (usize, usize);

/// The most islands, or cells of a route, that a sentence lists.
const MOST_LISTED: usize = 6;

pub struct Solution;

impl Solution {
    pub fn explain(grid: Vec<Vec<char>>, expected: i32, actual: i32) -> String {
        let map = Map::survey(&grid);
        if map.islands.is_empty() {
            return "There is no land, so there is no island.".into();
        }
        let mut lines: Vec<String> = vec![map.census()];
        if actual < expected {
            lines.extend(map.closest_call());
        } else if actual > expected {
            lines.extend(map.walk_within_an_island());
        }
        lines.push("Each land cell has its island's letter:".into());
        for (number, island) in map.islands.iter().enumerate() {
            let letter = letter(number);
            lines.extend(island.iter().map(|&cell| format!("@label {} {letter}", key(cell))));
        }
        lines.join("\n")
    }
}

#[derive(Clone, Copy)]
struct Land {
    island: usize,
    /// The cell before it on a shortest walk from its island's first cell.
    parent: Option<Cell>,
}

struct Map {
    cells: Vec<Vec<Option<Land>>>,
    /// The cells of each island, in breadth-first order.
    islands: Vec<Vec<Cell>>,
}

impl Map {
    fn survey(grid: &[Vec<char>]) -> Self {
        let cells = grid.iter().map(|row| vec![None; row.len()]).collect();
        let mut map = Self { cells, islands: Vec::new() };
        for (row, line) in grid.iter().enumerate() {
            for (column, &cell) in line.iter().enumerate() {
                if cell == '1' && map.cells[row][column].is_none() {
                    map.add_island(grid, (row, column));
                }
            }
        }
        map
    }

    fn add_island(&mut self, grid: &[Vec<char>], first: Cell) {
        let island = self.islands.len();
        let mut cells: Vec<Cell> = Vec::new();
        let mut queue: VecDeque<(Cell, Option<Cell>)> = VecDeque::from([(first, None)]);
        while let Some((cell @ (row, column), parent)) = queue.pop_front() {
            let is_land = grid.get(row).and_then(|line| line.get(column)) == Some(&'1');
            if is_land && self.land(cell).is_none() {
                self.cells[row][column] = Some(Land { island, parent });
                cells.push(cell);
                let steps = [(-1, 0), (1, 0), (0, -1), (0, 1)];
                queue.extend(steps.map(|step| (moved(cell, step), Some(cell))));
            }
        }
        self.islands.push(cells);
    }

    fn land(&self, (row, column): Cell) -> Option<Land> {
        *self.cells.get(row)?.get(column)?
    }

    fn census(&self) -> String {
        let entry = |(number, island): (usize, &Vec<Cell>)| {
            format!("{} at {}", letter(number), name(island[0]))
        };
        let entries: Vec<String> = self.islands.iter().enumerate().map(entry).collect();
        match entries.len() {
            1 => format!("All the land is one island, {}.", entries[0]),
            count => format!("There are {count} islands: {}.", abridged(&entries, ", ")),
        }
    }

    /// For a count that is too low: two islands that touch at a corner, if any do.
    fn closest_call(&self) -> Option<String> {
        for (number, island) in self.islands.iter().enumerate() {
            for &cell in island {
                for corner in [moved(cell, (1, -1)), moved(cell, (1, 1))] {
                    if let Some(other) = self.land(corner).filter(|land| land.island != number) {
                        return Some(format!(
                            "{} and {} touch only at corners, such as between {} and {}.\n\
                             @path {}\n@path {}",
                            letter(number),
                            letter(other.island),
                            name(cell),
                            name(corner),
                            key(cell),
                            key(corner)
                        ));
                    }
                }
            }
        }
        None
    }

    /// For a count that is too high: the walk to a cell that looks like the start of a new island,
    /// having no land above it or to its left. Failing that, a walk across the largest island.
    fn walk_within_an_island(&self) -> Option<String> {
        let looks_new = |cell: &&Cell| {
            [(-1, 0), (0, -1)].iter().all(|&step| self.land(moved(**cell, step)).is_none())
        };
        let largest = self.islands.iter().max_by_key(|island| island.len())?;
        let mut later_cells = self.islands.iter().flat_map(|island| &island[1..]);
        let end = *later_cells.find(looks_new).or(largest[1..].last())?;
        let mut route: Vec<Cell> =
            std::iter::successors(Some(end), |&cell| self.land(cell)?.parent).collect();
        route.reverse();
        let names: Vec<String> = route.iter().copied().map(name).collect();
        let keys: Vec<String> = route.iter().copied().map(key).collect();
        Some(format!(
            "{} and {} are on the same island, by the walk {}.\n@path {}",
            names[0],
            name(end),
            abridged(&names, " -> "),
            keys.join(" ")
        ))
    }
}

/// A step off the top or the left gives a huge index, which is off the map too.
fn moved((row, column): Cell, (down, right): (isize, isize)) -> Cell {
    (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
}

/// A to Z, then AA, AB and so on.
fn letter(number: usize) -> String {
    let prefix = if number < 26 { String::new() } else { letter(number / 26 - 1) };
    format!("{prefix}{}", char::from(b'A' + (number % 26) as u8))
}

fn name((row, column): Cell) -> String {
    format!("({row}, {column})")
}

fn key((row, column): Cell) -> String {
    format!("{row},{column}")
}

fn abridged(items: &[String], separator: &str) -> String {
    if items.len() <= MOST_LISTED + 1 {
        return items.join(separator);
    }
    let (head, tail) = (&items[..MOST_LISTED / 2], &items[items.len() - MOST_LISTED / 2..]);
    let gap = format!("({} more)", items.len() - MOST_LISTED);
    [head, &[gap], tail].concat().join(separator)
}

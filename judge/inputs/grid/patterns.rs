//! Where a grid's walls stand. Stored recipes depend on every random choice made here.

use crate::inputs::rng::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    /// Any value in each cell.
    Noise,
    Blobs,
    Maze,
    Spiral,
    Snake,
    Stripes,
    Checkers,
    /// A few single walls.
    Specks,
    Row,
    Column,
    Full,
    Empty,
    /// Values that rise with the distance from one cell.
    Slope,
    /// Values that rise at each step of a walk through every cell.
    Stairs,
}

pub const ALL: [(&str, Pattern); 14] = [
    ("random", Pattern::Noise),
    ("blobs", Pattern::Blobs),
    ("maze", Pattern::Maze),
    ("spiral", Pattern::Spiral),
    ("snake", Pattern::Snake),
    ("stripes", Pattern::Stripes),
    ("checkers", Pattern::Checkers),
    ("specks", Pattern::Specks),
    ("row", Pattern::Row),
    ("column", Pattern::Column),
    ("full", Pattern::Full),
    ("empty", Pattern::Empty),
    ("slope", Pattern::Slope),
    ("stairs", Pattern::Stairs),
];

const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

#[derive(Clone, Copy)]
pub struct Sides {
    pub rows: usize,
    pub columns: usize,
}

impl Sides {
    fn step(self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (cell / self.columns).checked_add_signed(down).filter(|&row| row < self.rows)?;
        let column = (cell % self.columns).checked_add_signed(right)?;
        (column < self.columns).then_some(row * self.columns + column)
    }

    pub fn each<T>(self, mut cell: impl FnMut(usize, usize) -> T) -> Vec<T> {
        (0..self.rows * self.columns).map(|at| cell(at / self.columns, at % self.columns)).collect()
    }
}

/// Whether each cell is a wall. A corridor starts at the top left. The grid must have a cell.
pub fn walls(pattern: Pattern, sides: Sides, rng: &mut Rng) -> Vec<bool> {
    match pattern {
        Pattern::Blobs => blobs(sides, rng),
        Pattern::Maze => maze(sides, rng),
        Pattern::Spiral => spiral(sides),
        Pattern::Snake => {
            let gap = |row: usize| if row % 4 == 1 { sides.columns - 1 } else { 0 };
            let mut walls = sides.each(|row, column| row % 2 == 1 && column != gap(row));
            // An even number of rows would end in a wall, and shut the far corner in.
            walls[(sides.rows - 1) * sides.columns..].fill(false);
            walls
        }
        Pattern::Stripes => sides.each(|_, column| column % 2 == 1),
        Pattern::Checkers => sides.each(|row, column| (row + column) % 2 == 1),
        Pattern::Specks => {
            sides.each(|_, _| rng.one_in(3 + (sides.rows * sides.columns).isqrt() / 2))
        }
        Pattern::Full | Pattern::Empty => sides.each(|_, _| pattern == Pattern::Full),
        _ => {
            let tenths = rng.within(2..=5);
            sides.each(|_, _| rng.below(10) < tenths)
        }
    }
}

fn blobs(sides: Sides, rng: &mut Rng) -> Vec<bool> {
    let cells = sides.rows * sides.columns;
    let mut walls = vec![false; cells];
    let blobs = rng.within(1..=cells.isqrt());
    for _ in 0..blobs {
        let mut cell = rng.below(cells);
        for _ in 0..rng.within(1..=2 * cells / blobs) {
            walls[cell] = true;
            cell = sides.step(cell, rng.pick(&STEPS)).unwrap_or(cell);
        }
    }
    walls
}

/// A depth-first maze between the cells whose row and column are even, with a few extra doors.
fn maze(sides: Sides, rng: &mut Rng) -> Vec<bool> {
    let cells = sides.rows * sides.columns;
    let mut walls = vec![true; cells];
    walls[0] = false;
    let mut trail: Vec<usize> = vec![0];
    while let Some(&room) = trail.last() {
        let mut steps = STEPS;
        rng.shuffle(&mut steps);
        let onward = steps.into_iter().find_map(|step| {
            let door = sides.step(room, step)?;
            Some((door, sides.step(door, step).filter(|&next| walls[next])?))
        });
        match onward {
            Some((door, next)) => {
                (walls[door], walls[next]) = (false, false);
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    for _ in 0..cells / 40 {
        walls[rng.below(cells)] = false;
    }
    // The far corner is no room when a side is even, so it is joined to the nearest one.
    let beside = sides.step(cells - 1, (0, -1)).filter(|_| sides.columns.is_multiple_of(2));
    beside.into_iter().chain([cells - 1]).for_each(|cell| walls[cell] = false);
    walls
}

fn spiral(sides: Sides) -> Vec<bool> {
    let mut walls = vec![true; sides.rows * sides.columns];
    let (mut cell, mut heading): (usize, usize) = (0, 0);
    loop {
        walls[cell] = false;
        let onward = |heading: usize| {
            let step = STEPS[heading % 4];
            let next = sides.step(cell, step).filter(|&next| walls[next])?;
            sides.step(next, step).is_none_or(|beyond| walls[beyond]).then_some((next, heading))
        };
        match onward(heading).or_else(|| onward(heading + 1)) {
            Some(next) => (cell, heading) = next,
            None => return walls,
        }
    }
}

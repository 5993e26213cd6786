//! Depth-first and uphill, with a bit in each cell for each ocean.
//!
//! Idea: climb from every cell of a coast, and keep the marks from one climb to the next. A cell is
//! then entered once for each ocean, however many climbs arrive at it.
//!
//! Trap: it is tempting to search downhill and cache each cell's oceans. But level neighbours form
//! a cycle, so a cell would be cached while its neighbour's answer was still unfinished.
//!
//! Time: O(rows * columns). Space: O(rows * columns), for the marks and the call stack.

const PACIFIC: u8 = 0b01;
const ATLANTIC: u8 = 0b10;

pub struct Solution;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let mut oceans: Vec<Vec<u8>> = vec![vec![0; columns]; rows];
        for row in 0..rows {
            climb(&heights, &mut oceans, PACIFIC, (row, 0));
            climb(&heights, &mut oceans, ATLANTIC, (row, columns - 1));
        }
        for column in 0..columns {
            climb(&heights, &mut oceans, PACIFIC, (0, column));
            climb(&heights, &mut oceans, ATLANTIC, (rows - 1, column));
        }
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        cells
            .filter(|&(row, column)| oceans[row][column] == PACIFIC | ATLANTIC)
            .map(|(row, column)| vec![row as i32, column as i32])
            .collect()
    }
}

// Invariant: this is called only on a cell from which water can run to `ocean`.
// Trap: on level ground the calls can nest 40,000 deep, which needs a large stack.
fn climb(heights: &[Vec<i32>], oceans: &mut [Vec<u8>], ocean: u8, (row, column): (usize, usize)) {
    if oceans[row][column] & ocean != 0 {
        return;
    }
    oceans[row][column] |= ocean;
    // One less than 0 wraps to the greatest `usize`, which is out of bounds.
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
        if r < heights.len() && c < heights[r].len() && heights[r][c] >= heights[row][column] {
            climb(heights, oceans, ocean, (r, c));
        }
    }
}

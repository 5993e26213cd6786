//! Depth-first: paint a pixel, then do the same from each of its neighbours.
//!
//! Idea: a grid is a graph whose edges are worked out and never stored. The region is the clicked
//! pixel's connected component. A painted pixel has lost the old colour, so the paint is the
//! visited set.
//!
//! Time: O(rows * columns). Space: O(rows * columns), for the call stack.

pub struct Solution;

impl Solution {
    pub fn flood_fill(mut image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        let (row, column) = (sr as usize, sc as usize);
        // Trap: read the old colour now. The first thing that the search does is paint over it.
        let old = image[row][column];
        // Trap: paint of the old colour marks nothing, and the recursion would never end.
        if old != color {
            paint(&mut image, row, column, old, color);
        }
        image
    }
}

// Invariant: this is called only on the click, or on a neighbour of a pixel in the region. So a
// pixel that still has the old colour is in the region, and has not been visited.
fn paint(image: &mut [Vec<i32>], row: usize, column: usize, old: i32, new: i32) {
    // Trap: the image need not be square. Rows and columns each have a bound of their own.
    if row >= image.len() || column >= image[row].len() || image[row][column] != old {
        return;
    }
    image[row][column] = new;
    // Trap: `row - 1` panics at row 0. Wrapping gives the greatest `usize`, which is out of bounds.
    paint(image, row.wrapping_sub(1), column, old, new);
    paint(image, row + 1, column, old, new);
    paint(image, row, column.wrapping_sub(1), old, new);
    paint(image, row, column + 1, old, new);
}

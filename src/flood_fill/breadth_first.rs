//! Breadth-first: the paint spreads from the click, one level at a time.
//!
//! Idea: keep the pixels whose neighbours have yet to be tried in a queue, and not on the call
//! stack. The same pixels are painted, nearest first.
//!
//! Time: O(rows * columns). Space: O(rows * columns) at most, for the queue.

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn flood_fill(mut image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        let (rows, columns) = (image.len(), image[0].len());
        let (sr, sc) = (sr as usize, sc as usize);
        let old = image[sr][sc];
        // Trap: paint of the old colour marks nothing, and the queue would never empty.
        if old == color {
            return image;
        }
        // Trap: paint the click itself. It may have no neighbour that would come back to it.
        image[sr][sc] = color;
        let mut queue: VecDeque<(usize, usize)> = VecDeque::from([(sr, sc)]);

        // Invariant: every queued pixel is in the region, and is already painted.
        while let Some((row, column)) = queue.pop_front() {
            // One less than 0 wraps to the greatest `usize`, which is out of bounds.
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
                if r < rows && c < columns && image[r][c] == old {
                    // Trap: paint a pixel as it joins the queue. If that waits until it leaves,
                    // its copies in the queue multiply at every level.
                    image[r][c] = color;
                    queue.push_back((r, c));
                }
            }
        }
        image
    }
}

use std::fmt::Debug;

use ladder_judge::flood_fill::{breadth_first, depth_first};
use pathfinding::prelude::Matrix;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::seeded;

/// Rectangles of up to 9 x 9. A value that is listed twice is twice as likely.
pub fn grids<T: Clone + Debug>(values: &'static [T]) -> impl Strategy<Value = Vec<Vec<T>>> {
    (1..10_usize).prop_flat_map(move |columns| vec(vec(select(values), columns), 1..10))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_clicked_component_is_painted(image in grids(&[0, 0, 0, 1, 2]), row: Index, column: Index, color in 0..4) {
        let click = (row.index(image.len()), column.index(image[0].len()));
        let pixels = Matrix::from_rows(image.clone()).unwrap();
        let mut painted = image.clone();
        for (row, column) in pixels.bfs_reachable(click, false, |pixel| pixels[pixel] == pixels[click]) {
            painted[row][column] = color;
        }
        let (sr, sc) = (click.0 as i32, click.1 as i32);
        assert_eq!(depth_first::Solution::flood_fill(image.clone(), sr, sc, color), painted);
        assert_eq!(breadth_first::Solution::flood_fill(image, sr, sc, color), painted);
    }
}

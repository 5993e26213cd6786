// A cell that is marked only as it leaves the queue joins it once for each shortest path to it.
use std::collections::VecDeque;

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut islands = 0;
        for start in 0..rows * columns {
            if grid[start / columns][start % columns] != '1' {
                continue;
            }
            islands += 1;
            let mut queue = VecDeque::from([(start / columns, start % columns)]);
            while let Some((y, x)) = queue.pop_front() {
                grid[y][x] = '0';
                let (up, left) = (y.wrapping_sub(1), x.wrapping_sub(1));
                for (r, c) in [(up, x), (y + 1, x), (y, left), (y, x + 1)] {
                    if r < rows && c < columns && grid[r][c] == '1' {
                        queue.push_back((r, c)); // <- the mistake
                    }
                }
                assert!(queue.len() < 60_000_000, "stopped short of 1 GiB");
            }
        }
        islands
    }
}

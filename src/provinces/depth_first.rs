//! Depth-first from each city that no earlier search has visited.
//!
//! Idea: a search visits the whole component of its start, and nothing else. So the number of
//! searches that it takes to visit every city is the number of provinces.
//!
//! Time: O(V^2) for V cities, however few the roads, since each city's whole row is read once.
//! Space: O(V) for the visited set and the call stack.

pub struct Solution;

impl Solution {
    pub fn find_circle_num(is_connected: Vec<Vec<i32>>) -> i32 {
        // Trap: the vertices are cities, not cells. Two 1s that touch in the table need not be in
        // one province, so this is not a count of islands.
        let mut visited: Vec<bool> = vec![false; is_connected.len()];
        let mut provinces: i32 = 0;

        // Invariant: the visited cities are exactly those of the provinces counted so far.
        for city in 0..is_connected.len() {
            if !visited[city] {
                // Trap: count before looking for a road. A city with none is a province too.
                provinces += 1;
                visit(city, &is_connected, &mut visited);
            }
        }
        provinces
    }
}

fn visit(city: usize, is_connected: &[Vec<i32>], visited: &mut [bool]) {
    // Trap: mark first. The 1 on the diagonal leads straight back here, and so does every road.
    visited[city] = true;
    // Trap: read the whole row. The route 0 - 2 - 1 needs the step from 2 down to 1.
    for (other, &road) in is_connected[city].iter().enumerate() {
        if road == 1 && !visited[other] {
            visit(other, is_connected, visited);
        }
    }
}

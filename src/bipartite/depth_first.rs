//! Depth-first, telling each vertex which side it must be on.
//!
//! Idea: any path from the start forces the side of the vertex at its end, so we need not find the
//! shortest. If two paths disagree about a vertex, the graph has a cycle of odd length.
//!
//! Time: O(V + E) for V vertices and E edges. Space: O(V) for the sides and the call stack.

pub struct Solution;

impl Solution {
    pub fn is_bipartite(graph: Vec<Vec<i32>>) -> bool {
        let mut sides: Vec<Option<bool>> = vec![None; graph.len()];
        for start in 0..graph.len() {
            // Trap: start only from a vertex that is not placed. One that an earlier search put on
            // the other side would look like a clash.
            if sides[start].is_none() && !place(start, true, &graph, &mut sides) {
                return false;
            }
        }
        true
    }
}

/// Whether `vertex` can be on `side`, with all that this forces.
///
/// Invariant: a vertex is placed once, on the side that the start of its search forces. So there is
/// nothing to undo after a clash: the other side for the start would only mirror it.
fn place(vertex: usize, side: bool, graph: &[Vec<i32>], sides: &mut [Option<bool>]) -> bool {
    // Trap: having been visited is not enough. The vertex must be on the side that is asked for.
    if let Some(placed) = sides[vertex] {
        return placed == side;
    }
    sides[vertex] = Some(side);
    for &neighbour in &graph[vertex] {
        // Trap: pass a failure up at once, or a later neighbour's success may overwrite it.
        if !place(neighbour as usize, !side, graph, sides) {
            return false;
        }
    }
    true
}

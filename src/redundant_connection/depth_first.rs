//! Depth-first search: before adding each edge, look for a path between its ends.
//!
//! Idea: an edge closes a cycle exactly when the earlier edges connect its ends. It is then the
//! last edge of that cycle in the list. Union-find answers the same question without searching.
//!
//! Time: O(V * E), a search for each edge, where V = E. Space: O(V), with recursion up to V deep.

pub struct Solution;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); edges.len() + 1];
        // Invariant: `neighbours` is the adjacency list of a forest, made of the edges so far.
        for edge in edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            // Trap: search first. Once the edge is in, it is itself a path between its ends.
            if has_path(&neighbours, a, None, b) {
                return edge;
            }
            // Trap: a < b is only how an edge is written. It leads both ways.
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        unreachable!("n edges on n vertices always make a cycle")
    }
}

/// A forest has no cycle, so never stepping back to `parent` does the work of a visited set.
fn has_path(neighbours: &[Vec<usize>], from: usize, parent: Option<usize>, to: usize) -> bool {
    let mut onward = neighbours[from].iter().filter(|&&next| Some(next) != parent);
    from == to || onward.any(|&next| has_path(neighbours, next, Some(from), to))
}

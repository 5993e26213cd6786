//! Breadth-first through each component, putting the levels on alternate sides.
//!
//! Idea: the side of one vertex forces the side of every other in its component, so there is
//! nothing to try twice. An edge within one side closes a cycle of odd length, and no split can
//! alternate all the way round such a cycle.
//!
//! Time: O(V + E) for V vertices and E edges. Space: O(V).

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn is_bipartite(graph: Vec<Vec<i32>>) -> bool {
        // Trap: there are three states. "Not placed yet" must not look like one of the two sides.
        let mut sides: Vec<Option<bool>> = vec![None; graph.len()];

        // Trap: the graph may be in pieces, and the odd cycle may be in any of them.
        for start in 0..graph.len() {
            if sides[start].is_some() {
                continue;
            }
            // Trap: choose freely only here, where no path leads to a vertex that is placed. A
            // guess for any other vertex may clash later, even though the graph has a split.
            sides[start] = Some(true);
            let mut queue: VecDeque<(usize, bool)> = VecDeque::from([(start, true)]);

            // Invariant: each edge of a vertex that has left the queue joins the two sides.
            while let Some((vertex, side)) = queue.pop_front() {
                for &neighbour in &graph[vertex] {
                    let neighbour = neighbour as usize;
                    match sides[neighbour] {
                        None => {
                            sides[neighbour] = Some(!side);
                            queue.push_back((neighbour, !side));
                        }
                        // Trap: do not just skip a visited neighbour. This is the whole test.
                        Some(placed) if placed == side => return false,
                        // The edge that we came by, or a cycle of even length, which does no harm.
                        Some(_) => {}
                    }
                }
            }
        }
        true
    }
}

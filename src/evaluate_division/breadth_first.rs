//! Breadth-first search for each query, multiplying the ratios along the way.
//!
//! Idea: variables are vertices, and `a / b = v` is an edge of weight v. Along a path everything
//! cancels but the ends: (a / b) * (b / c) = a / c. The equations agree, so any path will do.
//!
//! Time: O(Q * (V + E)), for Q queries, V variables and E equations. Space: O(V + E).

use std::collections::{HashMap, HashSet, VecDeque};

/// For each variable, its neighbours, each with variable / neighbour.
type Graph<'a> = HashMap<&'a str, Vec<(&'a str, f64)>>;

pub struct Solution;

impl Solution {
    pub fn calc_equation(
        equations: Vec<Vec<String>>,
        values: Vec<f64>,
        queries: Vec<Vec<String>>,
    ) -> Vec<f64> {
        let mut graph = Graph::new();
        for (pair, value) in equations.iter().zip(values) {
            graph.entry(&pair[0]).or_default().push((&pair[1], value));
            // Trap: an equation also gives b / a, so the edge leads back, with the reciprocal.
            graph.entry(&pair[1]).or_default().push((&pair[0], 1.0 / value));
        }
        queries.iter().map(|pair| ratio(&graph, &pair[0], &pair[1]).unwrap_or(-1.0)).collect()
    }
}

fn ratio(graph: &Graph, numerator: &str, denominator: &str) -> Option<f64> {
    // Trap: test this first. An unknown variable divided by itself gives -1, and not 1.
    if !graph.contains_key(numerator) {
        return None;
    }
    // Trap: each query needs a visited set of its own.
    let mut visited: HashSet<&str> = HashSet::from([numerator]);
    let mut queue: VecDeque<(&str, f64)> = VecDeque::from([(numerator, 1.0)]);

    // Invariant: each queued variable carries numerator / variable.
    while let Some((variable, product)) = queue.pop_front() {
        if variable == denominator {
            return Some(product);
        }
        for &(next, weight) in &graph[variable] {
            if visited.insert(next) {
                queue.push_back((next, product * weight));
            }
        }
    }
    None
}

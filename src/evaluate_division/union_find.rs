//! Union-find with weights: measure every variable against the root of its component.
//!
//! Idea: beside each variable's parent, keep variable / parent. Multiplying up the tree gives
//! variable / root, and for two variables with one root, a / b = (a / root) / (b / root). No query
//! needs a search, which pays when there are many.
//!
//! Time: O((E + Q) log V) with path compression alone, for E equations, Q queries and V variables.
//! Space: O(V).

use std::collections::HashMap;

/// Invariant: each variable has its parent, and variable / parent. A root has itself, and 1.
type Forest<'a> = HashMap<&'a str, (&'a str, f64)>;

pub struct Solution;

impl Solution {
    pub fn calc_equation(
        equations: Vec<Vec<String>>,
        values: Vec<f64>,
        queries: Vec<Vec<String>>,
    ) -> Vec<f64> {
        // Trap: only equations add variables. One that a query added would seem known afterwards.
        let mut forest: Forest =
            equations.iter().flatten().map(|name| (name.as_str(), (name.as_str(), 1.0))).collect();
        for (pair, value) in equations.iter().zip(values) {
            let (root_a, a_over_root) = find(&mut forest, &pair[0]);
            let (root_b, b_over_root) = find(&mut forest, &pair[1]);
            if root_a != root_b {
                // Trap: the new link joins the roots, so its weight is not `value`. It is
                // root_a / root_b = (a / b) * (b / root_b) / (a / root_a).
                forest.insert(root_a, (root_b, value * b_over_root / a_over_root));
            }
        }
        queries.iter().map(|pair| ratio(&mut forest, &pair[0], &pair[1]).unwrap_or(-1.0)).collect()
    }
}

fn ratio(forest: &mut Forest, a: &str, b: &str) -> Option<f64> {
    if !forest.contains_key(a) || !forest.contains_key(b) {
        return None;
    }
    let (root_a, a_over_root) = find(forest, a);
    let (root_b, b_over_root) = find(forest, b);
    (root_a == root_b).then_some(a_over_root / b_over_root)
}

/// The root of a known variable, and variable / root.
fn find<'a>(forest: &mut Forest<'a>, variable: &str) -> (&'a str, f64) {
    let (&variable, &(parent, over_parent)) = forest.get_key_value(variable).expect("it is known");
    if parent == variable {
        return (variable, 1.0);
    }
    let (root, parent_over_root) = find(forest, parent);
    // Trap: path compression changes the parent, so the weight must change with it.
    let link = (root, over_parent * parent_over_root);
    forest.insert(variable, link);
    link
}

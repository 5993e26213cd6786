//! Depth-first, with a map from each node to its copy.
//!
//! Idea: a node is met once for each of its edges, and must be copied only the first time. So the
//! visited set becomes a map, which also says which copy to link to at every later meeting.
//!
//! Time: O(V + E) for V nodes and E edges. Space: O(V) for the map and the call stack, plus the copy.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::Node;

pub struct Solution;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        // Trap: the graph may have no nodes. Then `?` returns `None`.
        let start = node?;
        // Trap: `start.clone()` is no answer. It makes a second pointer to the same node.
        Some(copy_of(&start.borrow(), &mut HashMap::new()))
    }
}

/// Invariant: `copies` has one copy of each node met so far, under its `val`, which is unique. A
/// copy's adjacency list is complete unless the call that made it is still running.
fn copy_of(original: &Node, copies: &mut HashMap<i32, Rc<RefCell<Node>>>) -> Rc<RefCell<Node>> {
    if let Some(copy) = copies.get(&original.val) {
        return Rc::clone(copy);
    }
    let copy = Rc::new(RefCell::new(Node::new(original.val)));
    // Trap: record the copy before visiting a neighbour. Each neighbour has an edge back to this
    // node, so otherwise the two would copy each other for ever.
    copies.insert(original.val, Rc::clone(&copy));
    for neighbour in &original.neighbors {
        let neighbour_copy = copy_of(&neighbour.borrow(), copies);
        // Trap: add this end of the edge only. The neighbour's own call adds the other.
        // The two ends make a cycle of `Rc`s, which is never freed. A program that had to free its
        // graph would keep the nodes in a `Vec`, and link them by index.
        copy.borrow_mut().neighbors.push(neighbour_copy);
    }
    copy
}

use std::cell::RefCell;
use std::rc::Rc;

/// A vertex of a graph, with its adjacency list.
pub struct Node {
    pub val: i32,
    pub neighbors: Vec<Rc<RefCell<Node>>>,
}

impl Node {
    /// A vertex with no edges.
    pub fn new(val: i32) -> Self {
        Self { val, neighbors: Vec::new() }
    }
}

/// A derived `Debug` would follow a cycle for ever, so this one only counts the neighbours.
impl std::fmt::Debug for Node {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Node {{ val: {}, {} neighbors }}", self.val, self.neighbors.len())
    }
}

//! Breadth-first, copying each node as it joins the queue.
//!
//! Idea: make a node's copy when it is first seen, and fill in its adjacency list when it leaves
//! the queue. Nothing recurses, so a long path cannot overflow the call stack.
//!
//! Time: O(V + E) for V nodes and E edges. Space: O(V) for the map and the queue, plus the copy.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use crate::Node;

pub struct Solution;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        // Trap: the graph may have no nodes. Then `?` returns `None`.
        let start = node?;
        let start_val = start.borrow().val;
        // Each `val` is unique, so it serves as the key. The map is also the visited set.
        let mut copies: HashMap<i32, Rc<RefCell<Node>>> = HashMap::new();
        copies.insert(start_val, without_edges(start_val));
        let mut queue: VecDeque<Rc<RefCell<Node>>> = VecDeque::from([start]);

        // Invariant: a queued node has a copy with no edges yet, and one that has left the queue
        // has a copy with all of them.
        while let Some(original) = queue.pop_front() {
            let original = original.borrow();
            let copy = Rc::clone(&copies[&original.val]);
            for neighbour in &original.neighbors {
                let val = neighbour.borrow().val;
                // Trap: mark a node as it joins the queue. If you wait until it leaves, a node on a
                // cycle can join twice, and its copy then gets every edge twice.
                let neighbour_copy = copies.entry(val).or_insert_with(|| {
                    queue.push_back(Rc::clone(neighbour));
                    without_edges(val)
                });
                // Trap: add the edge even if the neighbour is not new, or only a tree is copied.
                copy.borrow_mut().neighbors.push(Rc::clone(neighbour_copy));
            }
        }
        copies.remove(&start_val)
    }
}

fn without_edges(val: i32) -> Rc<RefCell<Node>> {
    Rc::new(RefCell::new(Node::new(val)))
}

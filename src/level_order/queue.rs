//! A queue, emptied one level at a time. Every later problem in the kit reuses this loop.
//!
//! Idea: children join the back of the queue, so all of one level is out before any of the next.
//! The queue's size at the start of a round says where the level ends.
//!
//! Time: O(n) for n nodes. Space: O(w) for the widest level, plus the answer.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::TreeNode;

pub struct Solution;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels: Vec<Vec<i32>> = Vec::new();
        // Trap: let the queue grow. An array of a fixed size fails on a larger tree than you tried.
        let mut queue: VecDeque<Rc<RefCell<TreeNode>>> = VecDeque::new();
        // Trap: an empty tree has no levels at all, not one empty level. `None` adds nothing.
        queue.extend(root);

        // Invariant: here the queue holds exactly one level, from left to right.
        while !queue.is_empty() {
            let mut values: Vec<i32> = Vec::new();
            // Trap: read the size once, before any child joins. (A Rust range reads it only once.)
            for _ in 0..queue.len() {
                let node = queue.pop_front().expect("the level has this many nodes");
                let node = node.borrow();
                values.push(node.val);
                // Left before right keeps the next level in order. An absent child adds nothing.
                // There is no "visited" mark: in a tree, only one path leads to each node.
                queue.extend(node.left.clone());
                queue.extend(node.right.clone());
            }
            levels.push(values);
        }
        levels
    }
}

//! Depth-first, filing each value under its depth.
//!
//! Idea: only one path leads to a node of a tree, so however we get there we know its level. That
//! is not true of a graph, which is why this shortcut does not carry over to Word Ladder.
//!
//! Time: O(n) for n nodes. Space: O(h) of stack for a tree of height h, plus the answer.

use std::cell::RefCell;
use std::rc::Rc;

use crate::TreeNode;

pub struct Solution;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels: Vec<Vec<i32>> = Vec::new();
        // Trap: an empty tree has no levels at all, not one empty level.
        if let Some(root) = root {
            visit(&root.borrow(), 0, &mut levels);
        }
        levels
    }
}

/// Invariant: `levels` has a row for each of this node's ancestors, and holds every node to its left.
fn visit(node: &TreeNode, depth: usize, levels: &mut Vec<Vec<i32>>) {
    // Trap: only the first node to reach a depth starts its row.
    if depth == levels.len() {
        levels.push(Vec::new());
    }
    levels[depth].push(node.val);
    // Trap: left first, or the rows come out mirrored.
    for child in [&node.left, &node.right].into_iter().flatten() {
        visit(&child.borrow(), depth + 1, levels);
    }
}

use std::cell::RefCell;
use std::rc::Rc;

/// A node of a binary tree, with the fields that LeetCode solutions expect.
#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    /// A leaf.
    pub fn new(val: i32) -> Self {
        let (left, right) = (None, None);
        Self { val, left, right }
    }
}

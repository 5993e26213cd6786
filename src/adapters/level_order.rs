use std::cell::RefCell;
use std::rc::Rc;

use crate::TreeNode;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        // Trap: an empty tree has no levels at all, not one empty level.
        root.map_or_else(Vec::new, values_by_level)
    }
}

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use ladder_judge::{TreeNode, level_order};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

fn tree(shape: &[(i32, u32)]) -> (Option<Rc<RefCell<TreeNode>>>, Vec<Vec<i32>>) {
    let mut root = None;
    // Sorting root-to-node paths by length and then by direction is level order, with no walk.
    let mut by_path = BTreeMap::new();
    for &(value, directions) in shape {
        let leaf = Some(Rc::new(RefCell::new(TreeNode::new(value))));
        let mut path = vec![];
        match root.clone() {
            None => root = leaf,
            Some(mut node) => loop {
                let right = (directions >> (path.len() % 32)) & 1 == 1;
                path.push(right);
                let mut parent = node.borrow_mut();
                let slot = if right { &mut parent.right } else { &mut parent.left };
                let Some(child) = slot.clone() else {
                    *slot = leaf;
                    break;
                };
                drop(parent);
                node = child;
            },
        }
        by_path.entry(path.len()).or_insert_with(BTreeMap::new).insert(path, value);
    }
    (root, by_path.into_values().map(|level| level.into_values().collect()).collect())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn level_order_sorts_nodes_by_path(shape in vec((-1000..=1000, any::<u32>()), 0..40)) {
        let (root, levels) = tree(&shape);
        assert_eq!(level_order::queue::Solution::level_order(root.clone()), levels);
        assert_eq!(level_order::depth_first::Solution::level_order(root), levels);
    }
}

//! Proves an answer by listing a level with the parents that it comes from.

use std::cell::RefCell;
use std::rc::Rc;

use ladder_judge::TreeNode;

const MOST_LEVELS: usize = 8;
const MOST_NODES: usize = 10;

pub struct Solution;

impl Solution {
    pub fn explain(
        root: Option<Rc<RefCell<TreeNode>>>,
        expected: Vec<Vec<i32>>,
        actual: Vec<Vec<i32>>,
    ) -> String {
        let Some(root) = root else { return "an empty tree has no levels".into() };
        let agreed = expected.iter().zip(&actual).take_while(|(right, got)| right == got).count();
        let shown = if expected == actual { 0..MOST_LEVELS } else { agreed..agreed + 1 };
        let plural = if expected.len() == 1 { "" } else { "s" };
        let mut lines = vec![format!("the tree has {} level{plural}", expected.len())];
        let mut level = vec![(root, "the root".to_string())];
        for depth in 0..expected.len() {
            if shown.contains(&depth) {
                let mut nodes: Vec<String> = level.iter().take(MOST_NODES).map(describe).collect();
                nodes.extend(
                    (level.len() > MOST_NODES)
                        .then(|| format!("and {} more", level.len() - MOST_NODES)),
                );
                lines.push(format!("level {}: {}", depth + 1, nodes.join(", ")));
            }
            level = level.iter().flat_map(|(node, _)| children(&node.borrow())).collect();
        }
        lines.join("\n")
    }
}

/// A node, and where it hangs.
type Placed = (Rc<RefCell<TreeNode>>, String);

fn describe((node, place): &Placed) -> String {
    format!("{} ({place})", node.borrow().val)
}

fn children(node: &TreeNode) -> Vec<Placed> {
    let sides = [(&node.left, "left"), (&node.right, "right")];
    let place = |(child, side): (&Option<_>, &str)| {
        Some((child.clone()?, format!("{side} of {}", node.val)))
    };
    sides.into_iter().filter_map(place).collect()
}

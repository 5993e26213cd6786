//! Binary trees, to and from LeetCode's level notation.

use std::collections::VecDeque;

use super::value::Value;

/// Nodes point at each other by index, so that no operation recurses on a deep tree.
#[derive(Clone, Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

#[derive(Clone)]
pub struct Node {
    pub value: i64,
    pub children: [Option<usize>; 2],
}

impl Tree {
    /// Nodes are numbered in level order, so the root is node 0.
    pub fn from_levels(levels: &[Value]) -> Self {
        let mut tree = Self::default();
        for (index, item) in levels.iter().enumerate() {
            if let Value::Int(value) = *item {
                let parent = index.checked_sub(1).map(|slot| (slot / 2, slot % 2));
                tree.attach(parent, value);
            }
        }
        tree
    }

    /// Adds a leaf on the given side of the given node, or the root.
    pub fn attach(&mut self, parent: Option<(usize, usize)>, value: i64) {
        if let Some((parent, side)) = parent {
            self.nodes[parent].children[side] = Some(self.nodes.len());
        }
        self.nodes.push(Node { value, children: [None; 2] });
    }

    /// The nodes from left to right.
    pub fn in_order(&self) -> Vec<usize> {
        let (mut order, mut above): (Vec<usize>, Vec<usize>) = Default::default();
        let mut next = (!self.nodes.is_empty()).then_some(0);
        loop {
            while let Some(node) = next {
                above.push(node);
                next = self.nodes[node].children[0];
            }
            let Some(node) = above.pop() else { return order };
            order.push(node);
            next = self.nodes[node].children[1];
        }
    }

    /// Moves the values about so that it is a search tree.
    pub fn sort(&mut self) {
        let mut values: Vec<i64> = self.nodes.iter().map(|node| node.value).collect();
        values.sort_unstable();
        for (node, value) in self.in_order().into_iter().zip(values) {
            self.nodes[node].value = value;
        }
    }

    /// The part of the tree at and below `root`.
    pub fn levels_from(&self, root: usize) -> Value {
        let mut levels: Vec<Value> = Vec::new();
        let mut queue = VecDeque::from([Some(root)]);
        while let Some(slot) = queue.pop_front() {
            let node = slot.and_then(|index| self.nodes.get(index));
            levels.push(node.map_or(Value::Null, |node| Value::Int(node.value)));
            queue.extend(node.into_iter().flat_map(|node| node.children));
        }
        trim(&mut levels);
        Value::List(levels)
    }
}

/// Drops the nulls at the end.
pub fn trim(levels: &mut Vec<Value>) {
    while levels.last() == Some(&Value::Null) {
        levels.pop();
    }
}

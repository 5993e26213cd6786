use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use ladder_judge::{Node, clone_graph};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::seeded;

type Shared = Rc<RefCell<Node>>;

/// Each node is joined to one or more earlier ones, so the graph is connected.
fn connected_graph(links: &[Vec<Index>]) -> Vec<Shared> {
    let nodes: Vec<Shared> =
        (1..=links.len() as i32).map(|val| Rc::new(RefCell::new(Node::new(val)))).collect();
    for (later, picks) in links.iter().enumerate().skip(1) {
        for earlier in picks.iter().map(|pick| pick.index(later)).collect::<BTreeSet<_>>() {
            nodes[later].borrow_mut().neighbors.push(nodes[earlier].clone());
            nodes[earlier].borrow_mut().neighbors.push(nodes[later].clone());
        }
    }
    nodes
}

/// Goes by address, so that two nodes with one `val` are both found.
fn reachable(start: Option<Shared>) -> Vec<Shared> {
    let mut found = HashMap::new();
    let mut pending = Vec::from_iter(start);
    while let Some(node) = pending.pop() {
        if found.insert(Rc::as_ptr(&node), node.clone()).is_none() {
            pending.extend(node.borrow().neighbors.iter().cloned());
        }
    }
    found.into_values().collect()
}

fn adjacency_lists(nodes: &[Shared]) -> Vec<(i32, Vec<i32>)> {
    let val = |node: &Shared| node.borrow().val;
    let list = |node: &Shared| (val(node), node.borrow().neighbors.iter().map(val).collect());
    let mut lists: Vec<_> = nodes.iter().map(list).collect();
    lists.sort();
    lists
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_clone_has_the_same_edges_and_only_new_nodes(links in vec(vec(any::<Index>(), 1..4), 0..16)) {
        let originals = connected_graph(&links);
        let lists = adjacency_lists(&originals);
        for clone in [
            clone_graph::depth_first::Solution::clone_graph,
            clone_graph::breadth_first::Solution::clone_graph,
        ] {
            let start = clone(originals.first().cloned());
            assert!(start.iter().all(|node| node.borrow().val == 1));
            let copies = reachable(start);
            assert_eq!(adjacency_lists(&copies), lists);
            assert!(copies.iter().all(|copy| originals.iter().all(|old| !Rc::ptr_eq(copy, old))));
            assert_eq!(adjacency_lists(&originals), lists);
        }
    }
}

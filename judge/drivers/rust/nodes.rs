//! Trees, linked lists and graphs. The learner's file may declare the nodes itself, so a macro
//! tells the driver the little that it must know of each.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::wire::{Decode, Encode, count, foreign, header, misfit};

pub type Shared<T> = Rc<RefCell<T>>;
pub type Link<T> = Option<Shared<T>>;

/// A tree with a cycle never ends, so only one that has grown this large is searched for a cycle.
const SLOTS_BEFORE_CYCLE_CHECK: usize = 1 << 12;
/// Shared subtrees can describe more nodes than any memory holds.
const MOST_SLOTS: usize = 5_000_000;

pub trait Tree: Sized {
    fn leaf(value: i32) -> Self;
    fn parts(&mut self) -> (i32, [&mut Link<Self>; 2]);
}

pub trait List: Sized {
    fn link(value: i32, next: Option<Box<Self>>) -> Self;
    fn parts(&self) -> (i32, Option<&Self>);
}

pub trait Graph: Sized {
    fn vertex(value: i32) -> Self;
    fn parts(&mut self) -> (i32, &mut Vec<Shared<Self>>);
}

/// Trees and graphs are held by one kind of pointer, so the node says which it is.
pub trait SharedNode: Sized + 'static {
    fn read(bytes: &mut &[u8]) -> Link<Self>;
    fn write(link: &Link<Self>, out: &mut Vec<u8>);
}

/// Each of these takes the name of the driver's module, and the node's type.
#[macro_export]
macro_rules! tree_node {
    ($driver:ident, $node:ty) => {
        impl $driver::nodes::Tree for $node {
            fn leaf(val: i32) -> Self {
                Self { val, left: None, right: None }
            }
            fn parts(&mut self) -> (i32, [&mut $driver::nodes::Link<Self>; 2]) {
                (self.val, [&mut self.left, &mut self.right])
            }
        }
        $crate::shared_node!($driver, $node, read_tree, write_tree);
    };
}

#[macro_export]
macro_rules! list_node {
    ($driver:ident, $node:ty) => {
        impl $driver::nodes::List for $node {
            fn link(val: i32, next: Option<Box<Self>>) -> Self {
                Self { val, next }
            }
            fn parts(&self) -> (i32, Option<&Self>) {
                (self.val, self.next.as_deref())
            }
        }
    };
}

#[macro_export]
macro_rules! graph_node {
    ($driver:ident, $node:ty) => {
        impl $driver::nodes::Graph for $node {
            fn vertex(val: i32) -> Self {
                Self { val, neighbors: Vec::new() }
            }
            fn parts(&mut self) -> (i32, &mut Vec<$driver::nodes::Shared<Self>>) {
                (self.val, &mut self.neighbors)
            }
        }
        $crate::shared_node!($driver, $node, read_graph, write_graph);
    };
}

#[macro_export]
macro_rules! shared_node {
    ($driver:ident, $node:ty, $read:ident, $write:ident) => {
        impl $driver::nodes::SharedNode for $node {
            fn read(bytes: &mut &[u8]) -> $driver::nodes::Link<Self> {
                $driver::nodes::$read(bytes)
            }
            fn write(link: &$driver::nodes::Link<Self>, out: &mut Vec<u8>) {
                $driver::nodes::$write(link, out)
            }
        }
    };
}

impl<T: SharedNode> Decode for Link<T> {
    fn decode(bytes: &mut &[u8]) -> Self {
        T::read(bytes)
    }

    fn lend(self) -> Option<(Self, Box<dyn Encode>)> {
        Some((self.clone(), Box::new(self)))
    }
}

impl<T: SharedNode> Encode for Link<T> {
    fn encode(&self, out: &mut Vec<u8>) {
        T::write(self, out);
    }
}

impl<T: List> Decode for Option<Box<T>> {
    fn decode(bytes: &mut &[u8]) -> Self {
        let values = Vec::<i32>::decode(bytes).into_iter();
        values.rfold(None, |next, value| Some(Box::new(T::link(value, next))))
    }
}

impl<T: List> Encode for Option<Box<T>> {
    fn encode(&self, out: &mut Vec<u8>) {
        let nodes = std::iter::successors(self.as_deref(), |node| node.parts().1);
        nodes.map(|node| node.parts().0).collect::<Vec<i32>>().encode(out);
    }
}

pub fn read_tree<T: Tree>(bytes: &mut &[u8]) -> Link<T> {
    let mut nodes: Vec<Shared<T>> = Vec::new();
    for index in 0..count("a tree", bytes) {
        if let Some(rest) = bytes.strip_prefix(b"n") {
            *bytes = rest;
            continue;
        }
        let node = Rc::new(RefCell::new(T::leaf(i32::decode(bytes))));
        if let Some(slot) = index.checked_sub(1) {
            *nodes[slot / 2].borrow_mut().parts().1[slot % 2] = Some(node.clone());
        }
        nodes.push(node);
    }
    nodes.into_iter().next()
}

fn children<T: Tree>(node: &Shared<T>) -> [Link<T>; 2] {
    node.borrow_mut().parts().1.map(|child| child.clone())
}

pub fn write_tree<T: Tree>(root: &Link<T>, out: &mut Vec<u8>) {
    let (mut slots, mut next): (Vec<Link<T>>, usize) = (vec![root.clone()], 0);
    while let Some(slot) = slots.get(next).cloned() {
        slots.extend(slot.iter().flat_map(children));
        next += 1;
        if next == SLOTS_BEFORE_CYCLE_CHECK && root.as_ref().is_some_and(has_cycle) {
            return foreign("a tree with a cycle", out);
        } else if next == MOST_SLOTS {
            return foreign("a tree of millions of nodes", out);
        }
    }
    slots.truncate(slots.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    header(b'l', slots.len(), out);
    for slot in slots {
        match slot {
            Some(node) => node.borrow_mut().parts().0.encode(out),
            None => out.push(b'n'),
        }
    }
}

/// A depth-first search for a node below itself. Two parents may share a subtree.
fn has_cycle<T: Tree>(root: &Shared<T>) -> bool {
    let mut is_on_path: BTreeMap<usize, bool> = BTreeMap::new();
    let mut pending: Vec<(Shared<T>, bool)> = vec![(root.clone(), true)];
    while let Some((node, is_entering)) = pending.pop() {
        match (is_entering, is_on_path.get(&address(&node))) {
            (true, Some(true)) => return true,
            (true, Some(false)) => continue,
            (true, None) => {
                pending.push((node.clone(), false));
                pending.extend(children(&node).into_iter().flatten().map(|child| (child, true)));
            }
            (false, _) => {}
        }
        is_on_path.insert(address(&node), is_entering);
    }
    false
}

fn address<T>(node: &Shared<T>) -> usize {
    Rc::as_ptr(node) as usize
}

thread_local! {
    /// The addresses of the graph nodes in this case's arguments.
    static INPUT_NODES: RefCell<BTreeSet<usize>> = const { RefCell::new(BTreeSet::new()) };
}

pub(super) fn forget_input() {
    INPUT_NODES.with_borrow_mut(BTreeSet::clear);
}

pub fn read_graph<T: Graph>(bytes: &mut &[u8]) -> Link<T> {
    let values = 1..=count("a graph", bytes) as i32;
    let nodes: Vec<Shared<T>> = values.map(|value| Rc::new(T::vertex(value).into())).collect();
    for node in &nodes {
        for value in Vec::<usize>::decode(bytes) {
            let Some(neighbour) = nodes.get(value.wrapping_sub(1)) else {
                misfit(format!("it declares a graph, and the input has no node {value}"))
            };
            node.borrow_mut().parts().1.push(neighbour.clone());
        }
        INPUT_NODES.with_borrow_mut(|input| input.insert(address(node)));
        // Never freed, so that no copy can come to have its address.
        std::mem::forget(node.clone());
    }
    nodes.into_iter().next()
}

pub fn write_graph<T: Graph>(first: &Link<T>, out: &mut Vec<u8>) {
    match first.as_ref().map_or(Ok(Vec::new()), adjacency_lists) {
        Ok(lists) => lists.encode(out),
        Err(fault) => foreign(&format!("a graph {fault}"), out),
    }
}

fn adjacency_lists<T: Graph>(first: &Shared<T>) -> Result<Vec<Vec<i32>>, String> {
    let value_of = |node: &Shared<T>| node.borrow_mut().parts().0;
    let mut lists: BTreeMap<i32, Vec<i32>> = BTreeMap::new();
    let mut visited: BTreeSet<usize> = BTreeSet::from([address(first)]);
    let mut pending: Vec<Shared<T>> = vec![first.clone()];
    let mut repeated: Option<i32> = None;
    while let Some(node) = pending.pop() {
        let (value, neighbours) = (value_of(&node), node.borrow_mut().parts().1.clone());
        if INPUT_NODES.with_borrow(|input| input.contains(&address(&node))) {
            return Err(format!("that shares node {value} with the input"));
        }
        if lists.insert(value, neighbours.iter().map(value_of).collect()).is_some() {
            repeated.get_or_insert(value);
        }
        pending.extend(neighbours.into_iter().filter(|next| visited.insert(address(next))));
    }
    let size = lists.len() as i32;
    match (repeated, lists.keys().find(|value| !(1..=size).contains(value)), value_of(first)) {
        (Some(value), ..) => Err(format!("with two nodes of val {value}")),
        (_, Some(value), _) => Err(format!("whose vals are not 1 to {size}: one is {value}")),
        (_, _, 1) => Ok(lists.into_values().collect()),
        (_, _, value) => Err(format!("returned by its node {value}, not by node 1")),
    }
}

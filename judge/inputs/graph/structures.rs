//! The edges of a graph that runs from its first vertex to its last, before labels are shuffled.
//!
//! Stored recipes depend on every random choice made here.

use rustc_hash::FxHashSet;

use super::notation::{Components, Edge};
use crate::inputs::rng::Rng;
use crate::model::parameter::GraphShape;

#[derive(Clone, Copy, PartialEq)]
pub enum Structure {
    /// A tree that reaches every vertex from the first, and random edges over it.
    Planted,
    Random,
    Path,
    Star,
    Tree,
    Cycle,
    Layers,
    Diamonds,
    Components,
    Dense,
    /// Dense, with every edge leading forward.
    Forward,
    /// A path, and short cuts that skip along it.
    Shortcuts,
}

pub const ALL: [(&str, Structure); 12] = [
    ("planted", Structure::Planted),
    ("random", Structure::Random),
    ("path", Structure::Path),
    ("star", Structure::Star),
    ("tree", Structure::Tree),
    ("cycle", Structure::Cycle),
    ("layers", Structure::Layers),
    ("diamonds", Structure::Diamonds),
    ("components", Structure::Components),
    ("dense", Structure::Dense),
    ("forward", Structure::Forward),
    ("shortcuts", Structure::Shortcuts),
];

/// Takes only the edges that the shape allows, and no more than `most`.
pub struct Builder<'a> {
    shape: &'a GraphShape,
    rng: &'a mut Rng,
    vertices: usize,
    most: usize,
    pub edges: Vec<Edge>,
    seen: FxHashSet<(usize, usize)>,
    components: Components,
    /// How many more edges it takes to connect the graph.
    gaps: usize,
}

impl<'a> Builder<'a> {
    /// There must be a vertex.
    pub fn new(shape: &'a GraphShape, rng: &'a mut Rng, vertices: usize, most: usize) -> Self {
        let (edges, seen) = Default::default();
        let (components, gaps) = (Components::apart(vertices), vertices - 1);
        Self { shape, rng, vertices, most, edges, seen, components, gaps }
    }

    fn add(&mut self, from: usize, to: usize) {
        let shape = self.shape;
        // Edges that all lead forward make no directed cycle.
        let (from, to) = if shape.acyclic { (from.min(to), from.max(to)) } else { (from, to) };
        let edge = Edge::between(from, to);
        if self.is_full()
            || (from == to && (!shape.loops || shape.acyclic))
            || (!shape.multi && self.seen.contains(&edge.ends(shape.directed)))
        {
            return;
        }
        let is_room_reserved = shape.connected && self.edges.len() + self.gaps >= self.most;
        if self.components.join(from, to) {
            self.gaps -= 1;
        } else if is_room_reserved || (shape.acyclic && !shape.directed) {
            return;
        }
        self.seen.insert(edge.ends(shape.directed));
        self.edges.push(edge);
    }

    fn is_full(&self) -> bool {
        self.edges.len() >= self.most
    }

    pub fn build(&mut self, structure: Structure, fills: bool) {
        let (count, last) = (self.vertices, self.vertices - 1);
        let extra = if fills { self.most } else { self.rng.within(0..=self.most.min(3 * count)) };
        match structure {
            Structure::Planted => {
                self.tree(0..count);
                self.scatter(0..count, extra.min(4 * count));
            }
            Structure::Random => self.scatter(0..count, extra.min(2 * count)),
            Structure::Path => self.path(),
            Structure::Star => (1..count).for_each(|leaf| self.add(0, leaf)),
            Structure::Tree => self.tree(0..count),
            Structure::Cycle => {
                self.path();
                let back = if fills { 0 } else { self.rng.below(count) };
                self.add(last, back);
            }
            Structure::Layers => {
                let width = if fills { self.most / count } else { self.rng.within(2..=4) };
                self.layers(&[width.clamp(2, count.isqrt().max(2))]);
            }
            Structure::Diamonds => self.layers(&[2, 1]),
            Structure::Components => {
                let mut start: usize = 0;
                while start < count {
                    let end = count.min(start + self.rng.within(1..=2 * count.isqrt()));
                    self.tree(start..end);
                    let chords = self.rng.below(3);
                    self.scatter(start..end, chords);
                    start = end;
                }
            }
            Structure::Dense | Structure::Forward => self.dense(structure == Structure::Forward),
            Structure::Shortcuts => {
                self.path();
                for _ in 0..extra.min(2 * count) {
                    let from = self.rng.below(count);
                    let to = last.min(from + self.rng.within(2..=4));
                    self.add(from, to);
                }
            }
        }
    }

    /// Adds what the shape and the least number of edges still ask for.
    pub fn complete(&mut self, least: usize) {
        for vertex in (1..self.vertices).filter(|_| self.shape.connected) {
            let earlier = self.rng.below(vertex);
            if self.components.are_apart(earlier, vertex) {
                self.add(earlier, vertex);
            }
        }
        self.most = self.most.min(least.max(self.edges.len()));
        if !self.is_full() {
            self.scatter(0..self.vertices, 8 * least + 20);
        }
        if !self.is_full() {
            self.dense(false);
        }
    }

    pub fn scatter(&mut self, among: std::ops::Range<usize>, attempts: usize) {
        for _ in 0..attempts {
            let [from, to] = [(); 2].map(|()| among.start + self.rng.below(among.len()));
            // A loop is a cycle, and at every chance it would hide all the longer ones.
            if from != to || self.rng.one_in(6) {
                self.add(from, to);
            }
        }
    }

    fn path(&mut self) {
        (1..self.vertices).for_each(|vertex| self.add(vertex - 1, vertex));
    }

    fn tree(&mut self, among: std::ops::Range<usize>) {
        let reach = self.rng.pick(&[2, 4, among.len()]);
        for vertex in among.start + 1..among.end {
            let parent = vertex - 1 - self.rng.below(reach.min(vertex - among.start));
            self.add(parent, vertex);
        }
    }

    /// Joins all of each layer to all of the next. The first and last vertex are layers alone.
    fn layers(&mut self, widths: &[usize]) {
        let (mut layer, last) = (0..1, self.vertices - 1);
        for width in widths.iter().cycle() {
            let end = if layer.end >= last { self.vertices } else { last.min(layer.end + width) };
            let next = layer.end..end;
            if next.is_empty() {
                return;
            }
            layer.for_each(|from| next.clone().for_each(|to| self.add(from, to)));
            layer = next;
        }
    }

    /// Joins near vertices first, so that a graph with too little room is still in one piece.
    fn dense(&mut self, is_forward: bool) {
        for gap in 1..self.vertices {
            if self.is_full() || (self.shape.acyclic && !self.shape.directed && self.gaps == 0) {
                return;
            }
            for from in 0..self.vertices - gap {
                self.add(from, from + gap);
                if !is_forward && self.shape.directed {
                    self.add(from + gap, from);
                }
            }
        }
    }
}

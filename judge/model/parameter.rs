//! A parameter, and all that a manifest can declare about it.

use super::bounds::Bounds;
use super::formula::Measure;
use super::types::Type;
use super::value::Value;

#[derive(Clone, Debug, Default)]
pub struct Parameter {
    /// The key in a case file.
    pub name: String,
    /// Other keys that work. The first is also the name in a starter.
    pub aliases: Vec<String>,
    pub kind: Type,
    /// Whether a language that has both lists and arrays takes an array.
    pub is_array: bool,
    /// Items of a list or set, or nodes of a tree.
    pub size: Option<Bounds>,
    /// Items of the lists inside a list.
    pub inner_size: Option<Bounds>,
    /// Letters of each string.
    pub length: Option<Bounds>,
    /// In ascending order.
    pub alphabet: Option<Vec<char>>,
    pub range: Option<Bounds>,
    pub distinct: bool,
    pub sorted: bool,
    /// An item or cell that must be there.
    pub contains: Option<Value>,
    /// The index of a parameter that this one must not equal.
    pub differs_from: Option<usize>,
    pub shape: Option<Shape>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Grid(GridShape),
    Graph(GraphShape),
}

#[derive(Clone, Debug)]
pub struct GridShape {
    pub rows: Option<Bounds>,
    pub columns: Option<Bounds>,
    pub cells: Option<Bounds>,
    pub square: bool,
}

#[derive(Clone, Debug, Default)]
pub struct GraphShape {
    pub notation: Notation,
    /// For a list of edges, the first and last label. Otherwise, how many vertices there are.
    pub vertices: Option<Bounds>,
    pub weight: Option<Bounds>,
    pub directed: bool,
    pub loops: bool,
    pub multi: bool,
    pub connected: bool,
    pub acyclic: bool,
    /// Whether an undirected edge has its smaller label first.
    pub ascending: bool,
    /// Whether a matrix has ones on its diagonal, which are no edges.
    pub has_ones_on_diagonal: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Notation {
    Edges,
    Adjacency,
    Matrix,
    /// The type `graph`: adjacency lists from 1.
    #[default]
    Nodes,
}

impl Parameter {
    pub fn answers_to(&self, key: &str) -> bool {
        self.name == key || self.aliases.iter().any(|alias| alias == key)
    }

    pub fn name_in_code(&self) -> &str {
        self.aliases.first().unwrap_or(&self.name)
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.shape, Some(Shape::Grid(_)))
    }

    /// What its bounds ask about, and of which parameters. It may be among them.
    pub fn mentions(&self) -> Vec<(Measure, usize)> {
        let mut bounds = vec![&self.size, &self.inner_size, &self.length, &self.range];
        match &self.shape {
            Some(Shape::Grid(grid)) => bounds.extend([&grid.rows, &grid.columns, &grid.cells]),
            Some(Shape::Graph(graph)) => bounds.extend([&graph.vertices, &graph.weight]),
            None => {}
        }
        bounds.into_iter().flatten().flat_map(Bounds::mentions).collect()
    }
}

/// The parameters' indices in an order in which each comes after those that its bounds mention,
/// or the index of one that is on or after a cycle of mentions.
pub fn dependency_order(parameters: &[Parameter]) -> Result<Vec<usize>, usize> {
    let mut order: Vec<usize> = Vec::new();
    let mut waiting: Vec<usize> = (0..parameters.len()).collect();
    while let Some(&first) = waiting.first() {
        let is_ready = |&index: &usize| {
            let mentions = parameters[index].mentions();
            mentions.iter().all(|(_, other)| *other == index || order.contains(other))
        };
        let next = waiting.iter().position(is_ready).ok_or(first)?;
        order.push(waiting.remove(next));
    }
    Ok(order)
}

//! A list of pairs of names, as the graph that it is.

use std::collections::BTreeMap;

use super::{Arguments, Places, Sketch, levels};
use crate::model::picture::{Diagram, Link, Spot};
use crate::model::{Type, Value};

const MOST_EDGES: usize = 60;

/// A list of as many numbers gives the edges their weights.
pub fn graph(arguments: &Arguments) -> Option<Sketch> {
    let (parameter, pairs) = arguments.iter().find(|(own, _)| own.kind.is_sized())?;
    let pairs = pairs.items();
    let is_pair = |pair: &Value| pair.items().len() == 2;
    let has_names = parameter.kind.item().and_then(Type::item) == Some(&Type::Str);
    if !has_names || parameter.is_grid() || !pairs.iter().all(is_pair) {
        return None;
    }
    let weights = arguments.iter().find(|(own, value)| {
        matches!(own.kind.item(), Some(Type::Double | Type::Int))
            && value.items().len() == pairs.len()
    });
    let link = |(index, pair): (usize, &Value)| Link {
        ends: [0, 1].map(|end| pair.items()[end].as_str().to_string()),
        text: weights.map(|(_, list)| list.items()[index].clipped(8)).unwrap_or_default(),
        is_lit: false,
    };
    let edges: Vec<Link> = pairs.iter().enumerate().take(MOST_EDGES).map(link).collect();
    let rows = levels::rows(by_level(&edges), |_| String::new());
    let note = match pairs.len() > MOST_EDGES {
        true => format!("The first {MOST_EDGES} of {} edges are drawn.", pairs.len()),
        false => String::new(),
    };
    let diagram = Diagram { rows, edges, is_directed: weights.is_some(), ..Diagram::default() };
    Some(Sketch { places: Places::Names, diagram, note })
}

/// Each component starts again at level 0.
fn by_level(edges: &[Link]) -> BTreeMap<usize, Vec<Spot>> {
    let around = |name: &str| {
        let other_end = |edge: &Link| {
            let own = edge.ends.iter().position(|end| end == name)?;
            Some(edge.ends[1 - own].clone())
        };
        edges.iter().filter_map(other_end).collect()
    };
    let mut waiting: Vec<String> = edges.iter().flat_map(|edge| edge.ends.clone()).collect();
    let mut by_level: BTreeMap<usize, Vec<Spot>> = BTreeMap::new();
    while let Some(root) = waiting.first() {
        let mut distances = levels::distances(root, &waiting, &around);
        let (reached, rest): (Vec<String>, _) =
            waiting.into_iter().partition(|name| distances.contains_key(name));
        for name in reached {
            if let Some(level) = distances.remove(&name) {
                let spot = Spot { key: name.clone(), text: name, ..Spot::default() };
                by_level.entry(level).or_default().push(spot);
            }
        }
        waiting = rest;
    }
    by_level
}

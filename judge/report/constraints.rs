//! What a manifest declares about a parameter, in words.

use crate::model::parameter::{GraphShape, GridShape, Notation};
use crate::model::{Bounds, Parameter, Shape, Signature, Type};

pub fn describe(signature: &Signature, parameter: &Parameter) -> Option<String> {
    let noun = match &parameter.shape {
        Some(Shape::Graph(graph)) if graph.notation == Notation::Edges => "edges",
        _ if parameter.kind.has_nodes() => "nodes",
        _ => "items",
    };
    let letters = |alphabet: &Vec<char>| match alphabet[..] {
        [first, _, _, _, .., last] if last as usize - first as usize + 1 == alphabet.len() => {
            format!("from {first} to {last}")
        }
        _ => format!("from {}", String::from_iter(alphabet)),
    };
    let mut parts = match &parameter.shape {
        Some(Shape::Grid(shape)) => grid(shape),
        Some(Shape::Graph(shape)) => [vec![counted(&parameter.size, noun)], graph(shape)].concat(),
        None => vec![counted(&parameter.size, noun), counted(&parameter.inner_size, "in each")],
    };
    parts.extend([
        (parameter.kind == Type::Graph)
            .then(|| "undirected, connected, no loops, no repeated edges".into()),
        parameter.distinct.then(|| "all different".into()),
        parameter.sorted.then(|| "sorted".into()),
        counted(&parameter.length, "characters"),
        parameter.alphabet.as_ref().map(letters),
        parameter.range.as_ref().map(|range| {
            format!("{}{range}", if parameter.kind.is_sized() { "values " } else { "" })
        }),
        parameter.contains.as_ref().map(|item| format!("at least one {item}")),
        parameter
            .differs_from
            .map(|other| format!("not equal to {}", signature.parameters[other].name)),
    ]);
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| format!("{}: {}", parameter.name, parts.join(", ")))
}

fn counted(bounds: &Option<Bounds>, noun: &str) -> Option<String> {
    bounds.as_ref().map(|bounds| format!("{bounds} {noun}"))
}

fn grid(shape: &GridShape) -> Vec<Option<String>> {
    let square = shape.square.then(|| "square".into());
    vec![
        square,
        counted(&shape.rows, "rows"),
        counted(&shape.columns, "columns"),
        counted(&shape.cells, "cells"),
    ]
}

fn graph(shape: &GraphShape) -> Vec<Option<String>> {
    let is_matrix = shape.notation == Notation::Matrix;
    let vertices = match shape.notation {
        Notation::Edges => shape.vertices.as_ref().map(|labels| format!("vertices {labels}")),
        _ => counted(&shape.vertices, "vertices"),
    };
    let flags = [
        (true, if shape.directed { "directed" } else { "undirected" }),
        (shape.connected, "connected"),
        (shape.acyclic, "no cycles"),
        (shape.has_ones_on_diagonal, "ones on the diagonal"),
        (
            !shape.has_ones_on_diagonal && !shape.acyclic,
            if shape.loops { "loops allowed" } else { "no loops" },
        ),
        (!is_matrix, if shape.multi { "repeated edges allowed" } else { "no repeated edges" }),
        (shape.ascending, "the smaller label first"),
    ];
    let weights = shape.weight.as_ref().map(|weight| format!("weights {weight}"));
    [vertices, weights]
        .into_iter()
        .chain(flags.map(|(holds, text)| holds.then(|| text.into())))
        .collect()
}

//! The ways to simplify an input that follow from its types. The boldest come first.

use std::ops::Range;

use crate::model::tree::Tree;
use crate::model::value::size_of;
use crate::model::{Input, Parameter, Signature, Type, Value};

/// Makes a candidate when called. A large input has thousands, and few are ever tried.
pub type Move<'a, T = Input> = Box<dyn Fn() -> T + 'a>;

/// Past this many items, only whole items are dropped.
const FEW: usize = 40;

/// Shrinking takes only steps that lower this, which is why it ends.
pub fn weight(input: &[Value]) -> ([u64; 5], &[Value]) {
    fn visit(value: &Value, letters: &mut Vec<char>, magnitude: &mut u64) {
        match value {
            Value::Str(text) => letters.extend(text.chars()),
            Value::Int(number) => *magnitude += 2 * number.unsigned_abs() + u64::from(*number < 0),
            _ => value.items().iter().for_each(|item| visit(item, letters, magnitude)),
        }
    }
    let (mut letters, mut magnitude) = (Vec::new(), 0);
    input.iter().for_each(|value| visit(value, &mut letters, &mut magnitude));
    let total = letters.len();
    letters.sort_unstable();
    letters.dedup();
    let slots: usize = input.iter().map(|value| value.items().len()).sum();
    ([size_of(input) as u64, total as u64, slots as u64, magnitude, letters.len() as u64], input)
}

pub fn simpler<'a>(signature: &'a Signature, input: &'a [Value]) -> Vec<Move<'a>> {
    let mut moves: Vec<Move> = Vec::new();
    for (index, (parameter, value)) in signature.parameters.iter().zip(input).enumerate() {
        for step in simpler_value(parameter, &parameter.kind, value) {
            moves.push(Box::new(move || with_item(input, index, step())));
        }
    }
    moves
}

pub fn with_item(items: &[Value], index: usize, item: Value) -> Vec<Value> {
    [&items[..index], &[item], &items[index + 1..]].concat()
}

/// Everything, then halves, quarters and so on, down to each single item.
fn runs(count: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(count.max(1)), |&w| (w > 1).then_some(w.div_ceil(2)));
    widths.flat_map(move |w| (0..count).step_by(w).map(move |at| at..count.min(at + w)))
}

fn simpler_value<'a>(
    parameter: &'a Parameter,
    kind: &'a Type,
    value: &'a Value,
) -> Vec<Move<'a, Value>> {
    let ready = |value: Value| -> Move<Value> { Box::new(move || value.clone()) };
    match (kind, value) {
        (_, Value::Bool(true)) => vec![ready(Value::Bool(false))],
        (_, &Value::Int(number)) => nearer_zero(parameter, number).map(ready).collect(),
        (_, Value::Str(text)) => simpler_string(parameter, text),
        (Type::Tree, Value::List(levels)) => simpler_tree(parameter, levels),
        (Type::List(item) | Type::Set(item), Value::List(items)) => {
            let mut moves: Vec<Move<Value>> = Vec::new();
            for run in runs(items.len()) {
                let rest = move || [&items[..run.start], &items[run.end..]].concat();
                moves.push(Box::new(move || Value::List(rest())));
            }
            moves.push(Box::new(|| {
                let mut sorted = items.clone();
                sorted.sort();
                Value::List(sorted)
            }));
            for (index, value) in items.iter().enumerate().filter(|_| items.len() <= FEW) {
                for step in simpler_value(parameter, item, value) {
                    moves.push(Box::new(move || Value::List(with_item(items, index, step()))));
                }
            }
            moves
        }
        _ => Vec::new(),
    }
}

fn nearer_zero(parameter: &Parameter, number: i64) -> impl Iterator<Item = Value> {
    let simplest =
        parameter.range.as_ref().map_or(0, |range| 0.clamp(*range.start(), *range.end()));
    let cuts = std::iter::successors(Some(number - simplest), |cut| Some(cut / 2));
    cuts.take_while(|&cut| cut != 0).map(move |cut| Value::Int(number - cut))
}

fn simpler_string<'a>(parameter: &'a Parameter, text: &'a str) -> Vec<Move<'a, Value>> {
    let replacing = |run: Range<usize>, letter: Option<char>| -> Move<Value> {
        Box::new(move || {
            let (before, after) = (text.chars().take(run.start), text.chars().skip(run.end));
            Value::Str(before.chain(letter).chain(after).collect())
        })
    };
    let mut moves: Vec<_> = runs(text.chars().count()).map(|run| replacing(run, None)).collect();
    let alphabet = parameter.alphabet.as_deref().unwrap_or(&['a', 'b', 'c']);
    for (at, letter) in text.chars().enumerate().take(FEW) {
        let earlier = alphabet.iter().take(10).filter(|&&other| other < letter);
        moves.extend(earlier.map(|&other| replacing(at..at + 1, Some(other))));
    }
    moves
}

fn simpler_tree<'a>(parameter: &'a Parameter, levels: &'a [Value]) -> Vec<Move<'a, Value>> {
    let tree = std::rc::Rc::new(Tree::from_levels(levels));
    let count = tree.nodes.len();
    let mut moves: Vec<Move<Value>> = Vec::new();
    let mut edit = |root: usize, change: Box<dyn Fn(&mut Tree) + 'a>| {
        let tree = tree.clone();
        moves.push(Box::new(move || {
            let mut changed = Tree::clone(&tree);
            change(&mut changed);
            changed.levels_from(root)
        }));
    };
    edit(count, Box::new(|_| {}));
    for run in runs(count) {
        edit(run.start, Box::new(|_| {}));
        let prune = move |tree: &mut Tree| {
            for child in tree.nodes.iter_mut().flat_map(|node| &mut node.children) {
                child.take_if(|child| run.contains(child));
            }
        };
        edit(0, Box::new(prune));
    }
    for simplest in nearer_zero(parameter, i32::MAX.into()).take(1) {
        let Value::Int(value) = simplest else { continue };
        edit(0, Box::new(move |tree| tree.nodes.iter_mut().for_each(|node| node.value = value)));
    }
    for at in (0..count).filter(|_| count <= FEW) {
        for (side, below) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let lift_grandchild = move |tree: &mut Tree| {
                let child = tree.nodes[at].children[side];
                tree.nodes[at].children[side] = child.and_then(|c| tree.nodes[c].children[below]);
            };
            edit(0, Box::new(lift_grandchild));
        }
        edit(0, Box::new(move |tree| tree.nodes[at].children.reverse()));
    }
    for (index, item) in levels.iter().enumerate().filter(|_| count <= FEW) {
        for step in simpler_value(parameter, &Type::Int, item) {
            moves.push(Box::new(move || Value::List(with_item(levels, index, step()))));
        }
    }
    moves
}

//! The generator that every problem has: random values within the manifest's constraints.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::{Recipe, Rng};
use crate::model::tree::Tree;
use crate::model::{Input, Parameter, Signature, Type, Value};

/// For what a manifest leaves open.
const USUAL_SIZE: RangeInclusive<usize> = 0..=100;
const USUAL_LENGTH: RangeInclusive<usize> = 1..=10;
const USUAL_RANGE: RangeInclusive<i64> = -100..=100;

#[derive(Clone, Copy)]
enum Growth {
    Random,
    Full,
    Left,
    Right,
    Zigzag,
    Wandering,
}

/// The shapes differ only in their trees.
pub const SHAPES: [&str; 6] = ["random", "full", "left", "right", "zigzag", "wandering"];
const GROWTHS: [Growth; 6] =
    [Growth::Random, Growth::Full, Growth::Left, Growth::Right, Growth::Zigzag, Growth::Wandering];

/// The most items, or letters of a lone string, that the constraints allow.
pub fn largest_size(signature: &Signature) -> usize {
    let largest = |parameter: &Parameter| match parameter.kind {
        Type::Int | Type::Bool => 1,
        Type::Str => *parameter.length.as_ref().unwrap_or(&USUAL_LENGTH).end(),
        _ => *parameter.size.as_ref().unwrap_or(&USUAL_SIZE).end(),
    };
    signature.parameters.iter().map(largest).max().unwrap_or(1)
}

/// An input of at most `size` items a parameter, unless the constraints ask for more.
pub fn generate(signature: &Signature, rng: &mut Rng, size: usize) -> Input {
    let growth = if rng.one_in(2) { Growth::Random } else { rng.pick(&GROWTHS) };
    let variety = rng.pick(&[2, 3, 5, size + 1, usize::MAX, usize::MAX]);
    Maker { growth, variety, fills: false, offset: rng.below(1 << 30), rng }.input(signature, size)
}

pub fn from_recipe(signature: &Signature, recipe: &Recipe) -> Option<Input> {
    let growth = GROWTHS[SHAPES.iter().position(|shape| *shape == recipe.shape)?];
    let size = recipe.size.unwrap_or_else(|| largest_size(signature));
    let rng = &mut Rng::new(recipe.seed, 0);
    Some(Maker { growth, variety: usize::MAX, fills: true, offset: 0, rng }.input(signature, size))
}

struct Maker<'a> {
    rng: &'a mut Rng,
    growth: Growth,
    /// How many different letters or numbers are used. Few make repeats and ties likely.
    variety: usize,
    /// Where in the alphabet or range those few begin.
    offset: usize,
    /// Whether each collection is as large as it may be.
    fills: bool,
}

impl Maker<'_> {
    fn input(&mut self, signature: &Signature, size: usize) -> Input {
        signature.parameters.iter().map(|each| self.value(each, &each.kind, 0, size)).collect()
    }

    fn value(&mut self, parameter: &Parameter, kind: &Type, depth: usize, size: usize) -> Value {
        match kind {
            Type::Bool => Value::Bool(self.rng.one_in(2)),
            Type::Int | Type::Long => Value::Int(self.number(parameter)),
            Type::Double | Type::Char | Type::LinkedList | Type::Graph => Value::Null,
            Type::Str => self.string(parameter, if depth == 0 { size.max(8) } else { 100 }),
            Type::Tree => {
                let nodes = self.count(parameter.size_at(depth).unwrap_or(&USUAL_SIZE), size);
                self.tree(parameter, nodes)
            }
            Type::List(item) | Type::Set(item) => {
                let share = if item.item().is_some() { size.isqrt() + 1 } else { size };
                let allowed = parameter.size_at(depth).unwrap_or(&USUAL_SIZE);
                let count = self.count(allowed, if self.fills { size } else { share.min(size) });
                let distinct = matches!(kind, Type::Set(_)) || (parameter.distinct && depth == 0);
                let mut items: Vec<Value> = Vec::with_capacity(count);
                let mut seen: FxHashSet<Value> = FxHashSet::default();
                for _ in 0..20 * count {
                    let value = self.value(parameter, item, depth + 1, size / count);
                    if !distinct || seen.insert(value.clone()) {
                        items.push(value);
                    }
                    if items.len() == count {
                        break;
                    }
                }
                if parameter.sorted && depth == 0 {
                    items.sort();
                }
                Value::List(items)
            }
        }
    }

    fn count(&mut self, allowed: &RangeInclusive<usize>, size: usize) -> usize {
        let (least, most) = (*allowed.start(), size.clamp(*allowed.start(), *allowed.end()));
        if self.fills || self.rng.one_in(2) { most } else { self.rng.within(least..=most) }
    }

    /// One of `choices` numbers from 0, held to this input's variety.
    fn choice(&mut self, choices: usize) -> usize {
        (self.offset + self.rng.below(self.variety.min(choices))) % choices
    }

    fn number(&mut self, parameter: &Parameter) -> i64 {
        let (least, most) = parameter.range.clone().unwrap_or(USUAL_RANGE).into_inner();
        match self.rng.below(8) {
            0 => self.rng.pick(&[least, most, 0, -1, 1]).clamp(least, most),
            // In a wide range, sums and differences match only if the numbers are near zero.
            _ if self.variety < usize::MAX && self.offset.is_multiple_of(2) => {
                let start = (-(self.variety as i64) / 2).clamp(least, most);
                (start + self.rng.below(self.variety) as i64).min(most)
            }
            _ => least + self.choice((most - least) as usize + 1) as i64,
        }
    }

    fn string(&mut self, parameter: &Parameter, longest: usize) -> Value {
        let length = self.count(parameter.length.as_ref().unwrap_or(&USUAL_LENGTH), longest);
        let letter = |_| match &parameter.alphabet {
            Some(alphabet) => alphabet[self.choice(alphabet.len())],
            None => char::from(b'a' + self.choice(26) as u8),
        };
        Value::Str((0..length).map(letter).collect())
    }

    fn tree(&mut self, parameter: &Parameter, nodes: usize) -> Value {
        let mut tree = Tree::default();
        let mut free: Vec<(usize, usize)> = Vec::new();
        for node in 0..nodes {
            let parent = node.checked_sub(1).map(|last| match self.growth {
                Growth::Random => free.swap_remove(self.rng.below(free.len())),
                Growth::Full => (last / 2, last % 2),
                Growth::Left => (last, 0),
                Growth::Right => (last, 1),
                Growth::Zigzag => (last, last % 2),
                Growth::Wandering => (last, self.rng.below(2)),
            });
            tree.attach(parent, self.number(parameter));
            free.extend([(node, 0), (node, 1)]);
        }
        tree.levels_from(0)
    }
}

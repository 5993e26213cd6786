//! Lists, sets and linked lists, and the choice of a kind for any slot.

use rustc_hash::FxHashSet;

use super::graph::GraphKind;
use super::grid::GridKind;
use super::inspector::Inspector;
use super::kind::Move;
use super::maker::Maker;
use super::scalar::{self, Scalar};
use super::slot::{FEW, Slot, ValueKind, runs, with_item, without};
use super::tree::BinaryTree;
use crate::model::formula::Measure;
use crate::model::picture::{Figure, Proof};
use crate::model::value::MOST_ITEMS;
use crate::model::{Scope, Shape, Type, Value};
use crate::support::text::count;

pub fn kind_of(slot: Slot) -> &'static dyn ValueKind {
    match (slot.kind, slot.parameter.shape.as_ref().filter(|_| slot.depth == 0)) {
        (_, Some(Shape::Grid(_))) => &GridKind,
        (Type::Graph, _) | (_, Some(Shape::Graph(_))) => &GraphKind,
        (Type::Tree, _) => &BinaryTree,
        (Type::List(_) | Type::Set(_) | Type::LinkedList, _) => &List,
        _ => &Scalar,
    }
}

struct List;

#[derive(Clone, Copy, PartialEq)]
enum Pattern {
    Random,
    /// A few values, again and again.
    Repeats,
    /// Equal values side by side.
    Runs,
    Ascending,
    Descending,
    /// Only the ends of the range.
    Extremes,
    Least,
    Greatest,
}

const PATTERNS: [(&str, Pattern); 8] = [
    ("random", Pattern::Random),
    ("repeats", Pattern::Repeats),
    ("runs", Pattern::Runs),
    ("ascending", Pattern::Ascending),
    ("descending", Pattern::Descending),
    ("extremes", Pattern::Extremes),
    ("least", Pattern::Least),
    ("greatest", Pattern::Greatest),
];

impl ValueKind for List {
    fn inspect(&self, slot: Slot, scope: &Scope, value: &Value, inspector: &mut Inspector) {
        slot.inspect_size(scope, value.items().len(), "items", inspector);
        slot.inspect_items(value.items().iter(), inspector);
        let (item, kind) = (slot.item(), kind_of(slot.item()));
        for (index, value) in value.items().iter().enumerate() {
            inspector.inside(index, |inspector| kind.inspect(item, scope, value, inspector));
        }
    }

    fn largest_size(&self, slot: Slot, scope: &mut Scope) -> usize {
        let (items, item) = (slot.largest_count(scope), slot.item());
        let is_bounded = item.kind.is_sized() && item.size_bounds().is_some() && slot.depth == 0;
        let each = if is_bounded { *item.sizes(scope).end() } else { 1 };
        if is_bounded {
            scope.set(Measure::Columns, slot.index, each as i64);
        }
        (items * each.max(1)).min(MOST_ITEMS)
    }

    fn recipe_size(&self, slot: Slot, scope: &mut Scope) -> usize {
        slot.largest_count(scope)
    }

    fn styles(&self) -> Vec<&'static str> {
        // Format 1 let any problem name a tree's shape, for the trees that its lists may hold.
        PATTERNS.iter().map(|(name, _)| *name).chain(BinaryTree.styles()).collect()
    }

    fn generate(&self, slot: Slot, maker: &mut Maker, size: usize) -> Value {
        let item = slot.item();
        let share =
            if item.kind.item().is_some() && !maker.fills { size.isqrt() + 1 } else { size };
        let count = maker.count(&slot.sizes(&maker.scope), share.min(size));
        if slot.depth == 0 {
            maker.scope.set(Measure::Size, slot.index, count as i64);
        }
        let pattern = maker.style(&PATTERNS, 2);
        let mut items = match slot.is_distinct() {
            true => distinct_items(item, maker, count, size),
            false => items(item, maker, pattern, count, size),
        };
        slot.plant(&mut items, maker.rng);
        match pattern {
            _ if slot.parameter.sorted && slot.depth == 0 => items.sort(),
            Pattern::Ascending => items.sort(),
            Pattern::Descending => items.sort_by(|a, b| b.cmp(a)),
            _ => {}
        }
        Value::List(items)
    }

    fn simpler<'a>(&self, slot: Slot<'a>, scope: &Scope, value: &'a Value) -> Vec<Move<'a, Value>> {
        let items = value.items();
        let mut moves: Vec<Move<Value>> = Vec::new();
        for run in runs(items.len()) {
            moves.push(Box::new(move || Value::List(without(items, &run))));
        }
        moves.push(Box::new(|| {
            let mut sorted = items.to_vec();
            sorted.sort();
            Value::List(sorted)
        }));
        for (index, value) in items.iter().enumerate().filter(|_| items.len() <= FEW) {
            for step in kind_of(slot.item()).simpler(slot.item(), scope, value) {
                moves.push(Box::new(move || Value::List(with_item(items, index, step()))));
            }
        }
        moves
    }

    fn fit(&self, slot: Slot, scope: &Scope, value: &mut Value) {
        let Value::List(items) = value else { return };
        if let Some(bounds) = slot.size_bounds() {
            items.truncate(*bounds.counts(scope).end());
        }
        items.iter_mut().for_each(|item| kind_of(slot.item()).fit(slot.item(), scope, item));
    }

    fn describe_size(&self, slot: Slot, _: &Scope, value: &Value) -> Option<String> {
        let noun = if *slot.kind == Type::LinkedList { "node" } else { "item" };
        Some(count(value.items().len(), noun))
    }

    /// A list of lists is drawn a list to a row. An item's key is its index, or both of them.
    fn draw(&self, slot: Slot, _: &Scope, value: &Value, proof: &Proof) -> Figure {
        let row = |prefix: String, list: &Value| {
            let items = list.items().iter().take(FEW).enumerate();
            items.map(|(at, item)| proof.spot(format!("{prefix}{at}"), item.bare())).collect()
        };
        if !slot.item().kind.is_sized() {
            return Figure::Grid(vec![row(String::new(), value)]);
        }
        let lists = value.items().iter().take(FEW).enumerate();
        Figure::Grid(lists.map(|(at, list)| row(format!("{at},"), list)).collect())
    }
}

fn items(item: Slot, maker: &mut Maker, pattern: Pattern, count: usize, size: usize) -> Vec<Value> {
    let extremes = scalar::extremes(item, &maker.scope);
    let mut items: Vec<Value> = Vec::with_capacity(count);
    for at in 0..count {
        items.push(match (pattern, &extremes) {
            (Pattern::Repeats, _) if at >= 3 => items[maker.rng.below(3)].clone(),
            (Pattern::Runs, _) if at > 0 && !maker.rng.one_in(count.isqrt() + 1) => {
                items[at - 1].clone()
            }
            (Pattern::Extremes, Some(ends)) => ends[maker.rng.below(2)].clone(),
            (Pattern::Least, Some([end, _])) | (Pattern::Greatest, Some([_, end])) => end.clone(),
            _ => kind_of(item).generate(item, maker, size / count),
        });
    }
    items
}

fn distinct_items(item: Slot, maker: &mut Maker, count: usize, size: usize) -> Vec<Value> {
    // Drawing until no value repeats cannot finish a permutation, but stored recipes depend on it.
    if item.kind.is_integer() && maker.shape.is_none() {
        let numbers = maker.distinct_numbers(&item.range(&maker.scope), count);
        return numbers.into_iter().map(Value::Int).collect();
    }
    let mut items: Vec<Value> = Vec::with_capacity(count);
    let mut seen: FxHashSet<Value> = FxHashSet::default();
    for _ in 0..20 * count {
        let value = kind_of(item).generate(item, maker, size / count);
        if seen.insert(value.clone()) {
            items.push(value);
        }
        if items.len() == count {
            break;
        }
    }
    items
}

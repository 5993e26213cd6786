//! Numbers, truth values, characters and strings.

use std::ops::{Range, RangeInclusive};

use super::inspector::Inspector;
use super::kind::Move;
use super::maker::Maker;
use super::slot::{FEW, Slot, ValueKind, nearer_zero, runs};
use crate::model::bounds::{nearest, span};
use crate::model::formula::Measure;
use crate::model::picture::{Figure, Proof};
use crate::model::{Scope, Type, Value};
use crate::support::text::count;

const USUAL_LENGTH: RangeInclusive<usize> = 1..=10;
const USUAL_ALPHABET: [char; 26] = {
    let (mut letters, mut at) = (['a'; 26], 0);
    while at < 26 {
        letters[at] = (b'a' + at as u8) as char;
        at += 1;
    }
    letters
};
/// Unless the input is as large as it can be, a string in a list is no longer than this.
const LONGEST_ITEM: usize = 100;

pub struct Scalar;

pub fn alphabet<'a>(slot: Slot<'a>) -> &'a [char] {
    slot.parameter.alphabet.as_deref().unwrap_or(&USUAL_ALPHABET)
}

fn lengths(slot: Slot, scope: &Scope) -> RangeInclusive<usize> {
    slot.parameter.length.as_ref().map_or(USUAL_LENGTH, |bounds| bounds.counts(scope))
}

fn reals(slot: Slot, scope: &Scope) -> RangeInclusive<f64> {
    slot.parameter.range.as_ref().map_or(-100.0..=100.0, |bounds| bounds.reals(scope))
}

/// The least and the greatest value that the slot may hold, for the types that have an order.
pub fn extremes(slot: Slot, scope: &Scope) -> Option<[Value; 2]> {
    Some(match slot.kind {
        Type::Int | Type::Long => <[_; 2]>::from(slot.range(scope).into_inner()).map(Value::Int),
        Type::Double => <[_; 2]>::from(reals(slot, scope).into_inner()).map(Value::real),
        Type::Char => [*alphabet(slot).first()?, *alphabet(slot).last()?].map(Value::letter),
        Type::Bool => [false, true].map(Value::Bool),
        _ => return None,
    })
}

impl ValueKind for Scalar {
    fn inspect(&self, slot: Slot, scope: &Scope, value: &Value, inspector: &mut Inspector) {
        let parameter = slot.parameter;
        if let Value::Str(text) = value {
            return inspect_text(slot, scope, text, inspector);
        }
        let Some(bounds) = &parameter.range else { return };
        let allowed = match value {
            Value::Int(number) if !inspector.admits("range", &bounds.integers(scope), *number) => {
                span(&bounds.integers(scope))
            }
            Value::Double(number) if !bounds.reals(scope).contains(&number.0) => {
                span(&bounds.reals(scope))
            }
            _ => return,
        };
        let is_fatal = parameter.shape.is_some() || !bounds.is_fixed();
        let fix = is_fatal.then(|| format!("keep `{}` within {bounds}", parameter.name));
        inspector.note(|| format!("{value} is outside {allowed}"), fix.as_deref());
    }

    fn largest_size(&self, slot: Slot, scope: &mut Scope) -> usize {
        let is_text = *slot.kind == Type::Str;
        let most =
            if is_text { *lengths(slot, scope).end() as i64 } else { *slot.range(scope).end() };
        scope.set(Measure::Value, slot.index, most);
        if is_text { most as usize } else { 1 }
    }

    fn generate(&self, slot: Slot, maker: &mut Maker, size: usize) -> Value {
        let letter = |maker: &mut Maker| alphabet(slot)[maker.choice(alphabet(slot).len())];
        match slot.kind {
            Type::Bool => Value::Bool(maker.rng.one_in(2)),
            Type::Char => Value::letter(letter(maker)),
            Type::Str => {
                let is_largest = maker.fills && maker.shape.is_none();
                let longest = if slot.depth == 0 { size.max(8) } else { LONGEST_ITEM };
                let longest = if is_largest { longest.max(size) } else { longest };
                let length = maker.count(&lengths(slot, &maker.scope), longest);
                Value::Str((0..length).map(|_| letter(maker)).collect())
            }
            Type::Double => {
                // Short decimals, which people can read and which tie.
                let (least, most) = reals(slot, &maker.scope).into_inner();
                let steps = maker.rng.pick(&[1.0, 4.0, 1000.0]);
                let whole = (least * steps).ceil() as i64..=(most * steps).floor() as i64;
                Value::real((maker.number(&whole) as f64 / steps).min(most).max(least))
            }
            _ => Value::Int(maker.number(&slot.range(&maker.scope))),
        }
    }

    fn simpler<'a>(&self, slot: Slot<'a>, scope: &Scope, value: &'a Value) -> Vec<Move<'a, Value>> {
        let values: Vec<Value> = match value {
            Value::Bool(true) => vec![Value::Bool(false)],
            &Value::Int(number) => {
                let any = i64::MIN..=i64::MAX;
                let range = slot.parameter.range.as_ref().map_or(any, |own| own.integers(scope));
                nearer_zero(number, &range).map(Value::Int).collect()
            }
            Value::Double(number) => {
                let rounded = [1.0, 10.0, 100.0].map(|steps| (number.0 * steps).round() / steps);
                let halved = (number.0 / 2.0).trunc();
                [0.0, 1.0, 2.0, halved].into_iter().chain(rounded).map(Value::real).collect()
            }
            Value::Str(text) => return simpler_text(slot, text),
            _ => Vec::new(),
        };
        values.into_iter().map(|value| Box::new(move || value.clone()) as Move<Value>).collect()
    }

    fn fit(&self, slot: Slot, scope: &Scope, value: &mut Value) {
        match (value, &slot.parameter.range, &slot.parameter.length) {
            (Value::Int(number), Some(range), _) => {
                *number = nearest(*number, &range.integers(scope))
            }
            (Value::Str(text), _, Some(length)) => {
                *text = text.chars().take(*length.counts(scope).end()).collect();
            }
            _ => {}
        }
    }

    fn describe_size(&self, slot: Slot, _: &Scope, value: &Value) -> Option<String> {
        (*slot.kind == Type::Str).then(|| count(value.as_str().chars().count(), "character"))
    }

    fn draw(&self, _: Slot, _: &Scope, value: &Value, proof: &Proof) -> Figure {
        let texts: Vec<String> = match value {
            Value::Str(text) => text.chars().take(FEW).map(String::from).collect(),
            other => vec![other.to_string()],
        };
        let spots =
            texts.into_iter().enumerate().map(|(at, text)| proof.spot(at.to_string(), text));
        Figure::Grid(vec![spots.collect()])
    }
}

fn inspect_text(slot: Slot, scope: &Scope, text: &str, inspector: &mut Inspector) {
    let shown = || Value::text(text).clipped(40);
    if let Some(alphabet) = &slot.parameter.alphabet
        && let Some(stranger) = text.chars().find(|c| alphabet.binary_search(c).is_err())
    {
        let fix = format!("use only the letters {}", String::from_iter(alphabet));
        inspector.note(|| format!("{} holds {stranger:?}", shown()), Some(&fix));
    }
    let Some(bounds) = &slot.parameter.length else { return };
    let (letters, allowed) = (text.chars().count() as i64, bounds.integers(scope));
    if !inspector.admits("length", &allowed, letters) {
        let is_exact = allowed.start() == allowed.end();
        let fix = format!("give it {}{bounds} letters", if is_exact { "exactly " } else { "" });
        let fix = (is_exact || !bounds.is_fixed()).then_some(fix.as_str());
        inspector
            .note(|| format!("{} has {letters} letters, not {}", shown(), span(&allowed)), fix);
    }
}

fn simpler_text<'a>(slot: Slot<'a>, text: &'a str) -> Vec<Move<'a, Value>> {
    let replacing = |run: Range<usize>, letter: Option<char>| -> Move<Value> {
        Box::new(move || {
            let (before, after) = (text.chars().take(run.start), text.chars().skip(run.end));
            Value::Str(before.chain(letter).chain(after).collect())
        })
    };
    let droppable = if *slot.kind == Type::Char { 0 } else { text.chars().count() };
    let mut moves: Vec<_> = runs(droppable).map(|run| replacing(run, None)).collect();
    for (at, letter) in text.chars().enumerate().take(FEW) {
        let earlier = alphabet(slot).iter().take(10).filter(|&&other| other < letter);
        moves.extend(earlier.map(|&other| replacing(at..at + 1, Some(other))));
    }
    moves
}

//! Rows of named numbers, such as `[start, end]`, which rules hold to each other.

use std::ops::RangeInclusive;

use super::inspector::Inspector;
use super::kind::Move;
use super::list::List;
use super::maker::Maker;
use super::slot::{Slot, ValueKind, nearer_zero, with_item};
use crate::model::bounds::nearest;
use crate::model::formula::{Measure, Variable};
use crate::model::picture::{Figure, Proof};
use crate::model::spans::Spans;
use crate::model::{Scope, Value};

pub struct Row;

/// What the fields of any row may be, given the parameters that are settled.
pub struct Fields<'a> {
    slot: Slot<'a>,
    spans: Spans,
    /// For a field that no rule mentions.
    range: RangeInclusive<i64>,
}

impl<'a> Fields<'a> {
    pub fn new(slot: Slot<'a>, scope: &Scope) -> Self {
        let spans = slot.signature.rules.spans_given(scope, None);
        Self { slot, spans, range: slot.range(scope) }
    }

    pub fn generate(&self, maker: &mut Maker) -> Value {
        self.row(|_, range| maker.number(range))
    }

    /// `choose` is given each field's place, and the range that the fields before it leave.
    fn row(&self, mut choose: impl FnMut(usize, &RangeInclusive<i64>) -> i64) -> Value {
        let (parameter, mut spans) = (self.slot.parameter, self.spans.clone());
        let field = |place: usize| {
            let variable: Variable = (Measure::Field(place), self.slot.index);
            let Some(mut span) = spans.find(variable) else {
                return Value::Int(choose(place, &self.range));
            };
            for rule in parameter.row_rules.iter().filter(|own| own.variables.contains(&variable)) {
                span = span.within(spans.narrowed(variable, rule));
            }
            let wanted = choose(place, &span.range());
            let number = spans.nearest(variable, wanted, &parameter.row_rules);
            spans.settle(|other| (other == variable).then_some(number));
            Value::Int(number)
        };
        Value::List((0..parameter.fields.len()).map(field).collect())
    }

    pub fn fit(&self, row: &mut Value) {
        let old = |place: usize| row.items().get(place).map_or(0, Value::as_int);
        *row = self.row(|place, range| nearest(old(place), range));
    }
}

impl ValueKind for Row {
    fn inspect(&self, slot: Slot, scope: &Scope, value: &Value, inspector: &mut Inspector) {
        let (fields, numbers) = (&slot.parameter.fields, value.items());
        if numbers.len() != fields.len() {
            let cause = || format!("{} is not a row of {}", value.clipped(40), fields.len());
            return inspector.note(cause, Some(&format!("write it as [{}]", fields.join(", "))));
        }
        List.inspect(slot, scope, value, inspector);
        let number = |(measure, index): Variable| match measure {
            Measure::Field(place) => numbers[place].as_int(),
            _ => scope.get(measure, index),
        };
        for rule in &slot.signature.rules.written {
            let own = rule.links.iter().filter(|link| link.rows_of() == Some(slot.index));
            for link in own.filter(|link| !link.holds(&number)) {
                let fix = (link.variables.len() > 1).then_some("change the row so that it holds");
                inspector.note(|| format!("{value} breaks the rule {}", rule.spelling), fix);
            }
        }
    }

    fn largest_size(&self, slot: Slot, scope: &mut Scope) -> usize {
        scope.set(Measure::Size, slot.index, slot.parameter.fields.len() as i64);
        1
    }

    fn styles(&self) -> Vec<&'static str> {
        vec!["random"]
    }

    fn generate(&self, slot: Slot, maker: &mut Maker, _: usize) -> Value {
        Fields::new(slot, &maker.scope).generate(maker)
    }

    fn simpler<'a>(&self, slot: Slot<'a>, scope: &Scope, value: &'a Value) -> Vec<Move<'a, Value>> {
        let (fields, numbers) = (Fields::new(slot, scope), value.items());
        let mut rows: Vec<Value> = Vec::new();
        for (place, number) in numbers.iter().map(Value::as_int).enumerate() {
            let span = fields.spans.find((Measure::Field(place), slot.index));
            let range = span.map_or(fields.range.clone(), |span| span.range());
            for lower in nearer_zero(number, &range) {
                // An interval may have to keep its length, so its ends also move together.
                let fall = number.saturating_sub(lower);
                let moved = |other: &Value| Value::Int(other.as_int().saturating_sub(fall));
                rows.push(Value::List(numbers.iter().map(moved).collect()));
                rows.push(Value::List(with_item(numbers, place, Value::Int(lower))));
            }
        }
        rows.into_iter().map(|row| Box::new(move || row.clone()) as Move<Value>).collect()
    }

    fn fit(&self, slot: Slot, scope: &Scope, value: &mut Value) {
        Fields::new(slot, scope).fit(value);
    }

    fn describe_size(&self, _: Slot, _: &Scope, _: &Value) -> Option<String> {
        None
    }

    fn draw(&self, slot: Slot, scope: &Scope, value: &Value, proof: &Proof) -> Figure {
        List.draw(slot, scope, value, proof)
    }
}

//! A grid's cells in one list, whether its rows are lists or strings.

use std::ops::Range;

use crate::inputs::slot::Slot;
use crate::model::parameter::GridShape;
use crate::model::{Shape, Type, Value};

#[derive(Clone)]
pub struct Rectangle {
    pub rows: usize,
    pub columns: usize,
    /// Row by row.
    pub cells: Vec<Value>,
}

pub fn shape_of<'a>(slot: Slot<'a>) -> &'a GridShape {
    static ANY: GridShape = GridShape { rows: None, columns: None, cells: None, square: false };
    if let Some(Shape::Grid(shape)) = &slot.parameter.shape { shape } else { &ANY }
}

/// A string in a grid stands for a character, be it a row or a cell.
pub fn cell_slot(slot: Slot) -> Slot {
    let leaf = slot.kind.leaf();
    Slot { kind: if *leaf == Type::Str { &Type::Char } else { leaf }, depth: 2, ..slot }
}

impl Rectangle {
    /// The rows must be of one length.
    pub fn read(value: &Value) -> Self {
        let mut cells: Vec<Value> = Vec::new();
        for row in value.items() {
            cells.extend_from_slice(row.items());
            cells.extend(row.as_str().chars().map(Value::letter));
        }
        let rows = value.items().len();
        Self { rows, columns: cells.len().checked_div(rows).unwrap_or(0), cells }
    }

    pub fn write(self, slot: Slot) -> Value {
        let has_text_rows = slot.kind.item() == Some(&Type::Str);
        let mut cells = self.cells.into_iter();
        let row = |_| {
            let row: Vec<Value> = cells.by_ref().take(self.columns).collect();
            match has_text_rows {
                true => Value::Str(row.iter().map(Value::as_str).collect()),
                false => Value::List(row),
            }
        };
        Value::List((0..self.rows).map(row).collect())
    }

    pub fn without(&self, rows: &Range<usize>, columns: &Range<usize>) -> Self {
        let is_kept = |at: usize| {
            !rows.contains(&(at / self.columns)) && !columns.contains(&(at % self.columns))
        };
        let kept = self.cells.iter().enumerate().filter(|(at, _)| is_kept(*at));
        Self {
            rows: self.rows - rows.len(),
            columns: self.columns - columns.len(),
            cells: kept.map(|(_, cell)| cell.clone()).collect(),
        }
    }

    pub fn replace(&mut self, old: &Value, new: &Value, swaps: bool) {
        for cell in &mut self.cells {
            if cell == old {
                *cell = new.clone();
            } else if swaps && cell == new {
                *cell = old.clone();
            }
        }
    }
}

//! Holds an input to the constraints in the manifest.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::{Parameter, Signature, Type, Value};

/// A way in which an input is outside the constraints.
#[derive(Debug)]
pub struct Flaw {
    /// The parameter's index, then the indices that lead to the item at fault.
    pub path: Vec<usize>,
    pub cause: String,
    /// A flaw with a fix breaks the case. One without is only worth a warning.
    pub fix: Option<String>,
}

impl Flaw {
    pub fn warning(path: &[usize], cause: String) -> Self {
        Self { path: path.to_vec(), cause, fix: None }
    }

    pub fn fatal(path: &[usize], cause: String, fix: String) -> Self {
        Self { path: path.to_vec(), cause, fix: Some(fix) }
    }
}

pub fn flaws(signature: &Signature, input: &[Value]) -> Vec<Flaw> {
    let mut flaws: Vec<Flaw> = Vec::new();
    let mut path: Vec<usize> = Vec::new();
    for (index, (parameter, value)) in signature.parameters.iter().zip(input).enumerate() {
        path.push(index);
        Inspection { parameter, path: &mut path, flaws: &mut flaws }.visit(&parameter.kind, value);
        path.clear();
    }
    flaws
}

struct Inspection<'a> {
    parameter: &'a Parameter,
    path: &'a mut Vec<usize>,
    flaws: &'a mut Vec<Flaw>,
}

impl Inspection<'_> {
    fn visit(&mut self, kind: &Type, value: &Value) {
        match value {
            Value::Int(number) => self.number(*number),
            Value::Str(text) => self.string(text, value),
            Value::List(items) => {
                self.collection(kind, value);
                for (index, item) in items.iter().enumerate() {
                    self.path.push(index);
                    self.visit(kind.item().unwrap_or(&Type::Int), item);
                    self.path.pop();
                }
            }
            _ => {}
        }
    }

    fn number(&mut self, number: i64) {
        if i32::try_from(number).is_err() {
            self.note(|| format!("{number} does not fit an int"), Some("stay within 32 bits"));
        } else if let Some(range) = self.parameter.range.as_ref().filter(|r| !r.contains(&number)) {
            self.note(|| format!("{number} is outside {}", span(range)), None);
        }
    }

    fn string(&mut self, text: &str, value: &Value) {
        let shown = || value.clipped(40);
        if let Some(alphabet) = &self.parameter.alphabet
            && let Some(stranger) = text.chars().find(|c| alphabet.binary_search(c).is_err())
        {
            let fix = format!("use only the letters {}", String::from_iter(alphabet));
            self.note(|| format!("{} holds {stranger:?}", shown()), Some(&fix));
        }
        let letters = text.chars().count();
        if let Some(length) = self.parameter.length.as_ref().filter(|l| !l.contains(&letters)) {
            let fix = (length.start() == length.end())
                .then(|| format!("give it exactly {} letters", length.start()));
            let cause = || format!("{} has {letters} letters, not {}", shown(), span(length));
            self.note(cause, fix.as_deref());
        }
    }

    fn collection(&mut self, kind: &Type, value: &Value) {
        let (parameter, depth, items) = (self.parameter, self.path.len() - 1, value.items());
        let name = &parameter.name;
        let count = if *kind == Type::Tree { value.size() } else { items.len() };
        if let Some(size) = parameter.size_at(depth).filter(|size| !size.contains(&count)) {
            self.note(|| format!("`{name}` has {count} items, not {}", span(size)), None);
        }
        if matches!(kind, Type::Set(_)) || (parameter.distinct && depth == 0) {
            let mut seen = FxHashSet::with_capacity_and_hasher(items.len(), Default::default());
            if let Some(again) = items.iter().find(|v| **v != Value::Null && !seen.insert(*v)) {
                self.note(|| format!("`{name}` repeats {}", again.clipped(40)), None);
            }
        }
        if parameter.sorted && depth == 0 && !items.is_sorted() {
            self.note(|| format!("`{name}` is not sorted"), Some("put it in ascending order"));
        }
    }

    /// One warning and one fatal flaw are enough for a parameter, however long it is.
    fn note(&mut self, cause: impl FnOnce() -> String, fix: Option<&str>) {
        let alike = |old: &Flaw| old.path[0] == self.path[0] && old.fix.is_some() == fix.is_some();
        if !self.flaws.iter().any(alike) {
            let fix = fix.map(String::from);
            self.flaws.push(Flaw { path: self.path.clone(), cause: cause(), fix });
        }
    }
}

pub fn span<T: PartialEq + std::fmt::Display>(range: &RangeInclusive<T>) -> String {
    match (range.start(), range.end()) {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    }
}

//! A problem's method as data. Drivers, starters, validation and generators all follow from it.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::{Type, Value};

#[derive(Clone, Debug)]
pub struct Signature {
    pub method: String,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    pub compare: Compare,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Compare {
    #[default]
    Exact,
    Unordered,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    /// The key in a case file.
    pub name: String,
    /// Other keys that work. The first is also the name in a starter.
    pub aliases: Vec<String>,
    pub kind: Type,
    /// Items of a list or set, or nodes of a tree.
    pub size: Option<RangeInclusive<usize>>,
    /// Items of the lists inside a list.
    pub inner_size: Option<RangeInclusive<usize>>,
    /// Letters of each string.
    pub length: Option<RangeInclusive<usize>>,
    pub alphabet: Option<Vec<char>>,
    pub range: Option<RangeInclusive<i64>>,
    pub distinct: bool,
    pub sorted: bool,
}

impl Parameter {
    pub fn answers_to(&self, key: &str) -> bool {
        self.name == key || self.aliases.iter().any(|alias| alias == key)
    }

    pub fn name_in_code(&self) -> &str {
        self.aliases.first().unwrap_or(&self.name)
    }

    /// `depth` is the number of lists around the collection in question.
    pub fn size_at(&self, depth: usize) -> Option<&RangeInclusive<usize>> {
        if depth == 0 { self.size.as_ref() } else { self.inner_size.as_ref() }
    }
}

impl Signature {
    pub fn is_unordered(&self) -> bool {
        self.compare == Compare::Unordered || matches!(self.returns, Type::Set(_))
    }

    /// After this, two answers are both right exactly when they are equal.
    pub fn normalise(&self, answer: &mut Value) {
        self.returns.normalise(answer);
        if let (Compare::Unordered, Value::List(items)) = (self.compare, answer) {
            items.sort_unstable();
        }
    }

    pub fn uses_trees(&self) -> bool {
        let kinds = self.parameters.iter().map(|parameter| &parameter.kind);
        kinds.chain([&self.returns]).any(|kind| *kind.leaf() == Type::Tree)
    }
}

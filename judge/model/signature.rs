//! A problem's method as data. Drivers, starters, validation and generators all follow from it.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::{Type, Value};

#[derive(Clone, Debug)]
pub struct Signature {
    pub method: String,
    /// What other sites call the method.
    pub other_names: Vec<String>,
    pub parameters: Vec<Parameter>,
    /// The answer's type, also when the method is void.
    pub returns: Type,
    /// Whether a language that has both lists and arrays returns an array.
    pub returns_array: bool,
    /// For a void method, the index of the parameter that holds the answer after the call.
    pub changes: Option<usize>,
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
    /// Whether a language that has both lists and arrays takes an array.
    pub is_array: bool,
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
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.method].into_iter().chain(&self.other_names).map(String::as_str)
    }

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

    /// Whether a parameter or the answer has this type inside any lists.
    pub fn uses(&self, leaf: &Type) -> bool {
        let kinds = self.parameters.iter().map(|parameter| &parameter.kind);
        kinds.chain([&self.returns]).any(|kind| kind.leaf() == leaf)
    }
}

//! A problem's method as data. Drivers, starters, validation and generators all follow from it.

use serde::Deserialize;

use super::parameter::Parameter;
use super::rules::Rules;
use super::types::Type;
use super::value::Value;

#[derive(Clone, Debug, Default)]
pub struct Signature {
    pub method: String,
    /// What other sites call the method.
    pub other_names: Vec<String>,
    pub parameters: Vec<Parameter>,
    /// The parameters' indices, each after those that its bounds mention.
    pub order: Vec<usize>,
    pub rules: Rules,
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

impl Signature {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.method].into_iter().chain(&self.other_names).map(String::as_str)
    }

    pub fn is_unordered(&self) -> bool {
        self.compare == Compare::Unordered || matches!(self.returns, Type::Set(_))
    }

    /// After this, the order of two answers' items matters.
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

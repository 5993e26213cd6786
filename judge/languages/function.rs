//! A function found in a file, described the same way for every language.

use std::collections::HashMap;

use crate::model::{Signature, Type};

#[derive(Clone, Default)]
pub struct Function {
    pub name: String,
    /// The modules, namespaces and classes around it, outermost first.
    pub owner: Vec<String>,
    /// Whether the last of `owner` is a class.
    pub is_method: bool,
    pub is_private: bool,
    pub parameters: Vec<Declared>,
    /// The index of its name among the tokens.
    pub token: usize,
}

#[derive(Clone, Default)]
pub struct Declared {
    /// The type as the language needs it to make the call.
    pub spelling: String,
    pub shape: Shape,
    /// Why `shape` was chosen, if no type states it.
    pub guess: Option<String>,
    pub is_optional: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    #[default]
    Unknown,
    Single,
    List,
    Set,
}

impl Shape {
    pub fn of_type(kind: &Type) -> Self {
        match kind {
            Type::List(_) => Self::List,
            Type::Set(_) => Self::Set,
            _ => Self::Single,
        }
    }

    /// From a declared type's tokens: the outermost name that we know decides.
    pub fn of_tokens(tokens: &[&str]) -> Self {
        const LISTS: [&str; 8] =
            ["vec", "vector", "list", "deque", "queue", "sequence", "collection", "iterable"];
        let known = |token: &&str| match token.to_lowercase().as_str() {
            name if name.ends_with("set") => Some(Self::Set),
            name if LISTS.iter().any(|list| name.ends_with(list)) => Some(Self::List),
            _ => None,
        };
        let is_single = |token: &&str| {
            let singles = ["string", "str", "int", "i32", "bool", "boolean", "treenode"];
            singles.contains(&token.to_lowercase().as_str())
        };
        let is_array = tokens.contains(&"[") && !tokens.contains(&"Optional");
        let otherwise = if tokens.iter().any(is_single) { Self::Single } else { Self::Unknown };
        tokens.iter().find_map(known).unwrap_or(if is_array { Self::List } else { otherwise })
    }
}

/// Type aliases by name.
pub type Aliases<'a> = HashMap<&'a str, Vec<&'a str>>;

pub fn expand<'a>(mut tokens: Vec<&'a str>, aliases: &Aliases<'a>) -> Vec<&'a str> {
    // A few rounds, since an alias may name itself.
    for _ in 0..4 {
        let mut expanded: Vec<&str> = Vec::new();
        for token in &tokens {
            match aliases.get(token) {
                Some(meaning) if expanded.len() < 1000 && !meaning.contains(token) => {
                    // `Solution::Words` loses its qualifier with its name.
                    if expanded.last() == Some(&"::") {
                        expanded.truncate(expanded.len().saturating_sub(2));
                    }
                    expanded.extend(meaning);
                }
                _ => expanded.push(token),
            }
        }
        tokens = expanded;
    }
    tokens
}

/// `ladderLength` and `ladder_length` are one name.
pub fn same_name(a: &str, b: &str) -> bool {
    let letters = |name: &str| name.replace('_', "").to_lowercase();
    letters(a) == letters(b) && a.starts_with('_') == b.starts_with('_')
}

impl Function {
    /// Whether it takes these arguments. A set may stand in for a list, and a list for a set.
    pub fn can_take(&self, signature: &Signature) -> bool {
        let given = &signature.parameters;
        let agrees = |(declared, given): (&Declared, &crate::model::Parameter)| {
            declared.shape == Shape::Unknown
                || declared.guess.is_some()
                || (declared.shape == Shape::Single) == given.kind.item().is_none()
        };
        same_name(&self.name, &signature.method)
            && self.parameters.iter().zip(given).all(agrees)
            && self
                .parameters
                .get(given.len()..)
                .is_some_and(|rest| rest.iter().all(|p| p.is_optional))
    }

    /// How many collections it declares as the other kind.
    pub fn mismatches(&self, signature: &Signature) -> usize {
        let pairs = self.parameters.iter().zip(&signature.parameters);
        let is_set = |shape: Shape| shape == Shape::Set;
        pairs
            .filter(|(declared, given)| {
                is_set(declared.shape) != is_set(Shape::of_type(&given.kind))
            })
            .count()
    }

    /// Such as `Solution.ladderLength`.
    pub fn path(&self) -> String {
        [&self.owner[..], std::slice::from_ref(&self.name)].concat().join(".")
    }
}

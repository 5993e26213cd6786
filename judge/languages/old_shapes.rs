//! Declared types from tokens, until each language reads its own from the syntax tree.

use std::collections::HashMap;

use super::function::DeclaredType;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    #[default]
    Unknown,
    Single,
    List,
    Set,
}

impl Shape {
    pub fn declared(self) -> DeclaredType {
        match self {
            Self::List => DeclaredType::List(Box::default()),
            Self::Set => DeclaredType::Set(Box::default()),
            _ => DeclaredType::Unknown,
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

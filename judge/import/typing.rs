//! A value's type, from what the reference declares and what the examples show.

use super::page::Page;
use super::pattern::{pattern, words};
use crate::languages::{DeclaredType, SolutionFile};
use crate::model::{Type, Value};

pub struct Typing<'a> {
    pub file: &'a SolutionFile,
    pub page: &'a Page,
}

impl Typing<'_> {
    pub fn parameter(&self, name: &str, declared: &DeclaredType, values: &[&Value]) -> Type {
        let kind = self.kind(declared, values);
        let uses = |field: &str| self.file.source.text.contains(field);
        let of_integers = Type::List(Type::Int.into());
        match declared {
            DeclaredType::Unknown
                if kind == of_integers
                    && pattern!(r"^(root|tree|subRoot|[pqt]\d?$)").is_match(name)
                    && uses(".left") =>
            {
                Type::Tree
            }
            DeclaredType::Unknown
                if pattern!(r"^(head|l\d|list)").is_match(name)
                    && uses(".next")
                    && kind.leaf().is_integer() =>
            {
                if kind == of_integers {
                    Type::LinkedList
                } else {
                    Type::List(Type::LinkedList.into())
                }
            }
            DeclaredType::Unknown | DeclaredType::List(_)
                if uses("neighbors") && name == "adjList" =>
            {
                Type::Graph
            }
            _ if self.has_only_characters(name, &kind, values) => with_leaf(&kind, Type::Char),
            _ => kind,
        }
    }

    /// Python and JavaScript have no type for a character, but a solution in another language may.
    fn has_only_characters(&self, name: &str, kind: &Type, values: &[&Value]) -> bool {
        let depth = std::iter::successors(kind.item(), |kind| kind.item()).count();
        let has_length = |line: &String| {
            words(line).filter(|(_, word)| *word == name).any(|(at, _)| {
                let path = pattern!(r"^\w+((?:\[\w+\])*)(\.length)?").captures(&line[at..]);
                path.is_some_and(|path| {
                    path[1].matches('[').count() + usize::from(path.get(2).is_some()) > depth
                })
            })
        };
        self.file.language.facts().types_are_hints
            && with_leaf(kind, Type::Str) == *kind
            && values.iter().all(|value| with_leaf(kind, Type::Char).check(value).is_ok())
            && !self.page.constraints.iter().any(has_length)
    }

    pub fn kind(&self, declared: &DeclaredType, values: &[&Value]) -> Type {
        let items: Vec<&Value> = values.iter().flat_map(|value| value.items()).collect();
        let any = |test: fn(&Value) -> bool| values.iter().any(|value| test(value));
        let are_hints = self.file.language.facts().types_are_hints;
        match declared {
            DeclaredType::List(item) => Type::List(self.kind(item, &items).into()),
            DeclaredType::Set(item) => Type::Set(self.kind(item, &items).into()),
            DeclaredType::Tree => Type::Tree,
            DeclaredType::LinkedList => Type::LinkedList,
            DeclaredType::Graph => Type::Graph,
            DeclaredType::Double => Type::Double,
            DeclaredType::Char => Type::Char,
            DeclaredType::Int if !are_hints => Type::Int,
            DeclaredType::Long if !has_unsized_integers(self.file) => Type::Long,
            DeclaredType::Bool if !are_hints || values.is_empty() => Type::Bool,
            DeclaredType::Str if !are_hints || values.is_empty() => Type::Str,
            _ if items.contains(&&Value::Null) => Type::Tree,
            _ if any(|value| matches!(value, Value::List(_))) => {
                Type::List(self.kind(&DeclaredType::Unknown, &items).into())
            }
            _ if any(|value| matches!(value, Value::Str(_))) => Type::Str,
            _ if any(|value| matches!(value, Value::Bool(_))) => Type::Bool,
            _ if any(|value| matches!(value, Value::Double(_))) => Type::Double,
            _ if any(|value| i32::try_from(value.as_int()).is_err()) => Type::Long,
            _ => Type::Int,
        }
    }
}

/// Go's `int` has 64 bits, but stands where other languages have 32.
pub fn has_unsized_integers(file: &SolutionFile) -> bool {
    let facts = file.language.facts();
    facts.types_are_hints || facts.id == "go"
}

pub fn with_leaf(kind: &Type, leaf: Type) -> Type {
    match kind {
        Type::List(item) => Type::List(with_leaf(item, leaf).into()),
        Type::Set(item) => Type::Set(with_leaf(item, leaf).into()),
        _ => leaf,
    }
}

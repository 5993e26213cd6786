//! The types that a manifest may name, and what it takes for a value to have one.

use std::fmt::{self, Display, Formatter};

use super::{Value, literal, tree};
use crate::support::text::clip;

pub const MOST_NESTING: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Int,
    Long,
    Double,
    Bool,
    Char,
    Str,
    Tree,
    LinkedList,
    Graph,
    List(Box<Type>),
    Set(Box<Type>),
}

/// Why a value does not have a type. `path` holds the indices that lead to the item at fault.
#[derive(Debug)]
pub struct Mismatch {
    pub path: Vec<usize>,
    pub cause: String,
    pub fix: String,
}

impl Type {
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.matches('<').count() > MOST_NESTING {
            return Err(format!("a type may be nested at most {MOST_NESTING} deep"));
        }
        let text = text.trim();
        let inside = |name: &str| text.strip_prefix(name)?.strip_suffix('>').map(Self::parse);
        match (text, inside("list<"), inside("set<")) {
            ("int", ..) => Ok(Self::Int),
            ("long", ..) => Ok(Self::Long),
            ("double", ..) => Ok(Self::Double),
            ("char", ..) => Ok(Self::Char),
            ("linked-list", ..) => Ok(Self::LinkedList),
            ("graph", ..) => Ok(Self::Graph),
            ("bool", ..) => Ok(Self::Bool),
            ("string", ..) => Ok(Self::Str),
            ("tree", ..) => Ok(Self::Tree),
            (_, Some(item), _) => Ok(Self::List(Box::new(item?))),
            (_, _, Some(item)) => match item? {
                item if *item.leaf() == Self::Tree => Err("a set cannot hold trees".into()),
                item => Ok(Self::Set(Box::new(item))),
            },
            _ => Err(format!("`{}` is not a type", clip(text, 40))),
        }
    }

    pub fn item(&self) -> Option<&Type> {
        match self {
            Self::List(item) | Self::Set(item) => Some(item),
            _ => None,
        }
    }

    /// What is left when every list and set is taken off.
    pub fn leaf(&self) -> &Type {
        self.item().map_or(self, Self::leaf)
    }

    /// Checks a value that a person wrote, and gives it in the judge's own form.
    pub fn admit(&self, value: Value) -> Result<Value, Mismatch> {
        match (self, value) {
            (Self::Int | Self::Long, value @ Value::Int(_))
            | (Self::Double, value @ Value::Double(_))
            | (Self::LinkedList | Self::Graph, value @ Value::List(_))
            | (Self::Bool, value @ Value::Bool(_))
            | (Self::Str | Self::Char, value @ Value::Str(_)) => Ok(value),
            (Self::Tree, Value::List(items)) => tree::admit(items),
            (Self::Tree, Value::Str(text)) => match literal::parse(&text) {
                Ok((Value::List(items), rest)) if rest.trim().is_empty() => tree::admit(items),
                _ => Err(self.mismatch(&Value::Str(text))),
            },
            (Self::List(item) | Self::Set(item), Value::List(items)) => {
                let admit = |(index, value): (usize, Value)| {
                    item.admit(value).map_err(|mut mismatch| {
                        mismatch.path.insert(0, index);
                        mismatch
                    })
                };
                items.into_iter().enumerate().map(admit).collect::<Result<_, _>>().map(Value::List)
            }
            (_, value) => Err(self.mismatch(&value)),
        }
    }

    fn mismatch(&self, value: &Value) -> Mismatch {
        Mismatch {
            path: Vec::new(),
            cause: format!("expected {self}, found {}", value.clipped(40)),
            fix: format!("write a value like {}", self.example()),
        }
    }

    pub fn example(&self) -> String {
        match self {
            Self::Int | Self::Long => "5".into(),
            Self::Double => "2.5".into(),
            Self::Char => "\"x\"".into(),
            Self::LinkedList => "[1, 2]".into(),
            Self::Graph => "[[2], [1]]".into(),
            Self::Bool => "true".into(),
            Self::Str => "\"hot\"".into(),
            Self::Tree => "[1, \"null\", 2]".into(),
            Self::List(item) | Self::Set(item) => format!("[{}]", item.example()),
        }
    }

    /// Makes equal values of this type look alike. Leaves a value of another type as it is.
    pub fn normalise(&self, value: &mut Value) {
        match (self, &mut *value) {
            (Self::Tree | Self::LinkedList | Self::Graph, Value::Null) => {
                *value = Value::List(Vec::new())
            }
            (Self::List(item) | Self::Set(item), Value::List(items)) => {
                if !matches!(**item, Self::Int | Self::Bool | Self::Str) {
                    items.iter_mut().for_each(|value| item.normalise(value));
                }
                if matches!(self, Self::Set(_)) {
                    items.sort_unstable();
                }
            }
            _ => {}
        }
    }
}

impl Display for Type {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Int => out.write_str("int"),
            Self::Long => out.write_str("long"),
            Self::Double => out.write_str("double"),
            Self::Char => out.write_str("char"),
            Self::LinkedList => out.write_str("linked-list"),
            Self::Graph => out.write_str("graph"),
            Self::Bool => out.write_str("bool"),
            Self::Str => out.write_str("string"),
            Self::Tree => out.write_str("tree"),
            Self::List(item) => write!(out, "list<{item}>"),
            Self::Set(item) => write!(out, "set<{item}>"),
        }
    }
}

//! A function found in a file, described the same way for every language.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::model::{Signature, Type};

#[derive(Clone, Default)]
pub struct Function {
    pub name: String,
    /// The modules, namespaces and classes around it, outermost first.
    pub owner: Vec<String>,
    /// Whether the last of `owner` is a class.
    pub is_method: bool,
    /// Private to its class, or in a module that is private or marked as dead.
    pub is_private: bool,
    pub parameters: Vec<Declared>,
    pub returns: Declared,
    /// The bytes of its definition. Empty if that is in another file, or did not parse.
    pub span: Range<usize>,
    /// The last name of everything that it calls: `b` for `a.b()`.
    pub calls: BTreeSet<String>,
}

#[derive(Clone, Default)]
pub struct Declared {
    /// The type as the language needs it to make the call.
    pub spelling: String,
    pub kind: DeclaredType,
    /// Why `kind` was chosen, if no type states it.
    pub guess: Option<String>,
    pub is_optional: bool,
}

/// What a declaration says of a value. A reference, pointer or option counts as what it holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum DeclaredType {
    /// Not stated, generic, or of the author's own making. The compiler or the driver decides.
    #[default]
    Unknown,
    Void,
    /// An integer of at most 32 bits.
    Int,
    /// An integer of 64 bits or more.
    Long,
    Double,
    /// The one type of a language that does not tell integers from other numbers.
    Number,
    Bool,
    Char,
    Str,
    Tree,
    LinkedList,
    Graph,
    /// Any array or sequence.
    List(Box<DeclaredType>),
    Set(Box<DeclaredType>),
}

impl DeclaredType {
    pub fn item(&self) -> Option<&Self> {
        match self {
            Self::List(item) | Self::Set(item) => Some(item),
            _ => None,
        }
    }

    pub fn is_set(&self) -> bool {
        matches!(self, Self::Set(_))
    }

    /// A set may stand in for a list, a list for a set, and a string for a character.
    pub fn can_hold(&self, kind: &Type) -> bool {
        match (self, kind) {
            (Self::List(own) | Self::Set(own), Type::List(item) | Type::Set(item)) => {
                own.can_hold(item)
            }
            (Self::Unknown, _)
            | (Self::Int, Type::Int)
            | (Self::Long, Type::Int | Type::Long)
            | (Self::Double, Type::Double)
            | (Self::Number, Type::Int | Type::Long | Type::Double)
            | (Self::Bool, Type::Bool)
            | (Self::Char, Type::Char)
            | (Self::Str, Type::Str | Type::Char)
            | (Self::Tree, Type::Tree)
            | (Self::LinkedList, Type::LinkedList)
            | (Self::Graph, Type::Graph) => true,
            _ => false,
        }
    }

    /// An answer is judged by its value, so the width of a number does not matter.
    fn can_answer(&self, kind: &Type) -> bool {
        match (self.item(), kind.item()) {
            (Some(own), Some(item)) => own.can_answer(item),
            _ => {
                self.can_hold(kind)
                    || matches!((self, kind), (Self::Int | Self::Long, Type::Long | Type::Double))
            }
        }
    }
}

/// `ladderLength` and `ladder_length` are one name.
pub fn same_name(a: &str, b: &str) -> bool {
    let letters = |name: &str| name.replace('_', "").to_lowercase();
    letters(a) == letters(b) && a.starts_with('_') == b.starts_with('_')
}

impl Function {
    pub fn is_named_for(&self, signature: &Signature) -> bool {
        signature.names().any(|name| same_name(&self.name, name))
    }

    pub fn takes_as_many_as(&self, signature: &Signature) -> bool {
        let rest = self.parameters.get(signature.parameters.len()..);
        rest.is_some_and(|rest| rest.iter().all(|parameter| parameter.is_optional))
    }

    /// The first way in which its types do not suit the signature.
    pub fn misfit(&self, signature: &Signature) -> Option<String> {
        if !self.takes_as_many_as(signature) {
            let (own, given) = (self.parameters.len(), signature.parameters.len());
            return Some(format!("it has {own} parameters, and the problem has {given}"));
        }
        let mut pairs = self.parameters.iter().zip(&signature.parameters);
        let unfit =
            pairs.find(|(own, given)| own.guess.is_none() && !own.kind.can_hold(&given.kind));
        if let Some((_, given)) = unfit {
            return Some(format!("its type for `{}` cannot hold a {}", given.name, given.kind));
        }
        match (&self.returns.kind, signature.changes) {
            (DeclaredType::Unknown, _) | (DeclaredType::Void, Some(_)) => None,
            (own, _) if own.can_answer(&signature.returns) => None,
            (_, Some(_)) => Some("it returns a value, and the problem's method is void".into()),
            _ => Some(format!("it does not return a {}", signature.returns)),
        }
    }

    /// How many collections it declares as the other kind.
    pub fn swapped_collections(&self, signature: &Signature) -> usize {
        let pairs = self.parameters.iter().zip(&signature.parameters);
        pairs.filter(|(own, given)| own.kind.is_set() != matches!(given.kind, Type::Set(_))).count()
    }

    /// Such as `Solution.ladderLength`.
    pub fn path(&self) -> String {
        [&self.owner[..], std::slice::from_ref(&self.name)].concat().join(".")
    }
}

/// A class, and the simple names of those that it extends.
pub struct Class {
    pub name: String,
    pub bases: Vec<String>,
}

/// What a file declares.
#[derive(Default)]
pub struct Outline {
    /// Every function that could be called from outside the file, in the file's order.
    pub functions: Vec<Function>,
    pub classes: Vec<Class>,
    /// Whether the grammar could not read some of the file, so that a function may be missing.
    pub has_errors: bool,
}

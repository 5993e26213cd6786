//! The judge's types in Rust: a row for each.

use crate::languages::DeclaredType;
use crate::model::Type;

pub struct Row {
    pub kind: Type,
    /// As LeetCode writes it.
    spelling: &'static str,
    pub declared: DeclaredType,
    /// The names that declare it. A node has just one.
    pub names: &'static [&'static str],
    pub node: Option<SuppliedNode>,
}

pub struct SuppliedNode {
    pub source: &'static str,
    /// The driver's macro that teaches it the node's fields.
    pub teacher: &'static str,
}

const fn plain(
    kind: Type,
    spelling: &'static str,
    declared: DeclaredType,
    names: &'static [&'static str],
) -> Row {
    Row { kind, spelling, declared, names, node: None }
}

pub static ROWS: [Row; 9] = [
    plain(Type::Int, "i32", DeclaredType::Int, &["i8", "i16", "i32", "u8", "u16", "u32"]),
    plain(Type::Long, "i64", DeclaredType::Long, &["i64", "u64", "isize", "usize", "i128", "u128"]),
    plain(Type::Double, "f64", DeclaredType::Double, &["f32", "f64"]),
    plain(Type::Bool, "bool", DeclaredType::Bool, &["bool"]),
    plain(Type::Char, "char", DeclaredType::Char, &["char"]),
    plain(Type::Str, "String", DeclaredType::Str, &["String", "str"]),
    Row {
        kind: Type::Tree,
        spelling: "Option<Rc<RefCell<TreeNode>>>",
        declared: DeclaredType::Tree,
        names: &["TreeNode"],
        node: Some(SuppliedNode {
            source: include_str!("../../../src/nodes/tree.rs"),
            teacher: "tree_node",
        }),
    },
    Row {
        kind: Type::LinkedList,
        spelling: "Option<Box<ListNode>>",
        declared: DeclaredType::LinkedList,
        names: &["ListNode"],
        node: Some(SuppliedNode {
            source: include_str!("../../../src/nodes/list.rs"),
            teacher: "list_node",
        }),
    },
    Row {
        kind: Type::Graph,
        spelling: "Option<Rc<RefCell<Node>>>",
        declared: DeclaredType::Graph,
        names: &["Node"],
        node: Some(SuppliedNode {
            source: include_str!("../../../src/nodes/graph.rs"),
            teacher: "graph_node",
        }),
    },
];

/// Each node's type, name and source.
pub fn nodes() -> impl Iterator<Item = (&'static Type, &'static str, &'static SuppliedNode)> {
    ROWS.iter().filter_map(|row| Some((&row.kind, row.names[0], row.node.as_ref()?)))
}

/// Whether LeetCode declares a type of this name, and so does the judge.
pub fn is_supplied(name: &str) -> bool {
    name == "Solution" || nodes().any(|(_, node, _)| node == name)
}

pub fn spell(kind: &Type) -> String {
    spell_within(kind, false)
}

/// A `HashSet` cannot be hashed, so a set inside a set is a `BTreeSet`.
fn spell_within(kind: &Type, in_set: bool) -> String {
    match kind {
        Type::List(item) => format!("Vec<{}>", spell_within(item, in_set)),
        Type::Set(item) if in_set => format!("BTreeSet<{}>", spell_within(item, true)),
        Type::Set(item) => format!("HashSet<{}>", spell_within(item, true)),
        leaf => ROWS.iter().filter(|row| row.kind == *leaf).map(|row| row.spelling).collect(),
    }
}

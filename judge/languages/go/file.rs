//! A Go file, as its imports and its top-level declarations.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::grammar;
use super::scopes::{self, Use};
use crate::languages::Source;
use crate::languages::syntax::Node;

pub struct File {
    pub source: Source,
    pub package: String,
    pub imports: Vec<Import>,
    pub declarations: Vec<Declaration>,
    by_name: HashMap<String, usize>,
}

pub struct Import {
    /// Also `.` or `_`.
    pub alias: Option<String>,
    pub path: String,
    pub line: usize,
}

pub struct Declaration {
    /// A method's is `Type.method`. Text that is no declaration has none.
    pub names: Vec<String>,
    /// The type that a method belongs to.
    pub receiver: Option<String>,
    pub uses: Vec<Use>,
    pub span: Range<usize>,
    pub line: usize,
    /// Whether it is `main`, a test or a benchmark.
    pub is_harness: bool,
}

impl File {
    pub fn of(source: Source) -> Self {
        let syntax = grammar::parse(&source.text);
        let (mut package, mut imports) = (String::new(), Vec::new());
        let mut declarations: Vec<Declaration> = Vec::new();
        for node in syntax.root().parts() {
            match node.kind() {
                "package_clause" => {
                    package = node.children().iter().map(|name| name.text()).collect();
                }
                "import_declaration" if !node.has_errors() => {
                    imports.extend(node.descendants().filter_map(import));
                }
                ";" | "\n" | "\0" => {}
                _ => declarations.push(declaration(node)),
            }
        }
        let mut by_name: HashMap<String, usize> = HashMap::new();
        for (index, declaration) in declarations.iter().enumerate() {
            by_name.extend(declaration.names.iter().map(|name| (name.clone(), index)));
        }
        Self { source, package, imports, declarations, by_name }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// For each declaration, those of this file that it uses. A type counts as using its methods.
    pub fn adjacency_lists(&self) -> Vec<Vec<usize>> {
        let used = |declaration: &Declaration| {
            declaration.uses.iter().filter_map(|used| self.find(&used.name)).collect()
        };
        let mut lists: Vec<Vec<usize>> = self.declarations.iter().map(used).collect();
        for (index, method) in self.declarations.iter().enumerate() {
            if let Some(owner) = method.receiver.as_deref().and_then(|name| self.find(name)) {
                lists[owner].push(index);
            }
        }
        lists
    }
}

impl Declaration {
    /// Nothing names `init` or `_`, and yet they run.
    pub fn runs_at_start(&self) -> bool {
        self.names.iter().any(|name| name == "init" || name == "_")
    }
}

pub fn reachable(lists: &[Vec<usize>], starts: impl Iterator<Item = usize>) -> BTreeSet<usize> {
    let mut pending: Vec<usize> = starts.collect();
    let mut visited: BTreeSet<usize> = BTreeSet::new();
    while let Some(vertex) = pending.pop() {
        if visited.insert(vertex) {
            pending.extend(&lists[vertex]);
        }
    }
    visited
}

fn import(spec: Node) -> Option<Import> {
    let path = spec.field("path")?.text().trim_matches(['"', '`']).into();
    Some(Import {
        alias: spec.field("name").map(|name| name.text().into()),
        path,
        line: spec.line(),
    })
}

fn declaration(node: Node) -> Declaration {
    let receiver = grammar::receiver(node).map(String::from);
    let named = match node.kind() {
        "function_declaration" | "method_declaration" => vec![node],
        "var_declaration" | "const_declaration" | "type_declaration" => grammar::specs(node),
        _ => Vec::new(),
    };
    let names = named.into_iter().flat_map(grammar::names).map(|name| match &receiver {
        Some(owner) => format!("{owner}.{}", name.text()),
        None => name.text().into(),
    });
    let (names, uses): (Vec<String>, _) = (names.collect(), scopes::free_names(node));
    let is_test = uses.iter().any(|used| used.name == "testing")
        || names.iter().any(|name| name.starts_with("Example"));
    // A bracket that was left open can make it swallow the functions below.
    let is_whole = !(node.has_errors() && node.text().contains("\nfunc "));
    let is_harness =
        node.kind() == "function_declaration" && is_whole && (names == ["main"] || is_test);
    Declaration { names, receiver, uses, span: node.span(), line: node.line(), is_harness }
}

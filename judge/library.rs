//! The annotated solutions in `src/`: running them as a child process, and printing them.

use std::collections::BTreeSet;

use crate::rust_driver::{self, Case};

crate::tree_node!(rust_driver::Node, ladder_judge::TreeNode);

pub struct Approach {
    problem: &'static str,
    module: &'static str,
    path: &'static str,
    core: &'static str,
    adapter: &'static str,
    call: fn(&mut Case),
}

macro_rules! approaches {
    ($problem:ident :: $method:ident $arguments:tt, $cores:ident: $($module:ident),+) => {
        &[$(Approach {
            problem: stringify!($problem),
            module: stringify!($module),
            path: concat!("src/", stringify!($cores), "/", stringify!($module), ".rs"),
            core: include_str!(concat!("../src/", stringify!($cores), "/", stringify!($module), ".rs")),
            adapter: include_str!(concat!("../src/adapters/", stringify!($problem), ".rs")),
            call: |case| {
                let $arguments = approaches!(@read case $arguments);
                case.answer(|| ladder_judge::$problem::$module::Solution::$method $arguments);
            },
        }),+]
    };
    (@read $case:ident ($($argument:ident,)+)) => { ($({ let $argument = $case.argument(); $argument },)+) };
}

#[rustfmt::skip]
static APPROACHES: [&[Approach]; 7] = [
    approaches!(level_order::level_order(root,), levels: queue, depth_first),
    approaches!(genetic_mutation::min_mutation(a, b, bank,), mutations: bank_scan, letter_mutation),
    approaches!(open_the_lock::open_lock(dead, target,), turns: breadth_first, bidirectional),
    approaches!(word_ladder::ladder_length(a, b, words,), length: pairwise, letter_mutation, wildcard_buckets, bidirectional, tuned),
    approaches!(word_ladder_modern::ladder_length(a, b, words,), length: pairwise, letter_mutation, wildcard_buckets, bidirectional, tuned),
    approaches!(word_ladder_ii::find_ladders(a, b, words,), ladders: parent_graph, bidirectional, tuned),
    approaches!(word_ladder_ii_modern::find_ladders(a, b, words,), ladders: parent_graph, bidirectional, tuned),
];

/// What a core may import, in the order to read it.
const SHARED: [(&str, &str); 4] = [
    ("use crate::tuned::words", include_str!("../src/tuned/words.rs")),
    ("use crate::tuned::small", include_str!("../src/tuned/small.rs")),
    ("use crate::tuned::graph", include_str!("../src/tuned/graph.rs")),
    ("use crate::tuned::meeting", include_str!("../src/tuned/meeting.rs")),
];

/// By an id such as `word-ladder/tuned`.
pub fn find(id: &str) -> Option<&'static Approach> {
    APPROACHES.iter().copied().flatten().find(|approach| approach.id() == id)
}

/// Every approach to the same problem, this one included.
pub fn siblings(approach: &Approach) -> impl Iterator<Item = &'static Approach> {
    APPROACHES.iter().copied().flatten().filter(|other| other.problem == approach.problem)
}

impl PartialEq for Approach {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Approach {
    pub fn name(&self) -> String {
        self.module.replace('_', "-")
    }

    pub fn id(&self) -> String {
        format!("{}/{}", self.problem, self.module).replace('_', "-")
    }

    pub fn path(&self) -> &'static str {
        self.path
    }

    pub fn serve(&self) -> ! {
        rust_driver::serve(self.call)
    }

    /// The lesson's header, the imports of every part, then the core, its helpers and the adapter.
    pub fn pasteable(&self) -> String {
        let (header, core) = self.core.split_once("\n\n").unwrap_or(("", self.core));
        let helpers = SHARED.iter().filter(|(import, _)| core.contains(import)).map(|part| part.1);
        let mut imports: BTreeSet<String> = BTreeSet::new();
        let mut body = String::new();
        for part in [core].into_iter().chain(helpers).chain([self.adapter]) {
            for line in part.lines().chain([""]) {
                if let Some(path) = line.strip_prefix("use std::") {
                    // One name a line, so that two parts cannot import the same name twice.
                    let (module, names) =
                        path.trim_end_matches(['}', ';']).split_once('{').unwrap_or(("", path));
                    let names = names.trim_end_matches(';').split(", ");
                    imports.extend(names.map(|name| format!("use std::{module}{name};\n")));
                } else if !(line.starts_with("use crate::")
                    || line.is_empty() && body.ends_with("\n\n"))
                {
                    body.extend([line, "\n"]);
                }
            }
        }
        let imports: String = imports.into_iter().collect();
        let parts = [header, imports.trim(), body.trim()];
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        parts.join("\n\n").replace("//!", "//") + "\n"
    }
}

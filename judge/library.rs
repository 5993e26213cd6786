//! The solutions in `src/` and their problems' hooks: running them as a child process, and
//! printing them. `build.rs` writes the tables.

use std::collections::BTreeSet;

use crate::rust_driver::{self, Case, Method};

crate::tree_node!(rust_driver, ladder_judge::TreeNode);
crate::list_node!(rust_driver, ladder_judge::ListNode);
crate::graph_node!(rust_driver, ladder_judge::Node);

/// A method that is compiled into the judge: a solution, or a hook.
pub struct Approach {
    problem: &'static str,
    /// A solution's module, or a hook's method.
    name: &'static str,
    path: &'static str,
    text: &'static str,
    /// An `impl Solution` that takes the place of the file's own.
    wrapper: Option<&'static str>,
    call: fn(&mut Case),
}

/// A module that approaches import.
struct Helper {
    path: &'static str,
    text: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/library.rs"));

/// By an id such as `<problem>/<approach>`.
pub fn find(id: &str) -> Option<&'static Approach> {
    APPROACHES.iter().find(|approach| approach.id() == id)
}

/// Every approach to the same problem, this one included, in the order of study.
pub fn siblings(approach: &Approach) -> impl Iterator<Item = &'static Approach> {
    APPROACHES.iter().filter(|other| other.problem == approach.problem)
}

/// The built-in copy of a hook, if `text` is the very file that it was compiled from.
pub fn hook(text: &str, method: &str) -> Option<&'static Approach> {
    HOOKS.iter().find(|hook| hook.name == method && hook.text == text)
}

/// The solution or hook that the judge has started itself as.
pub fn served(id: &str) -> Option<&'static Approach> {
    find(id).or_else(|| HOOKS.iter().find(|hook| hook.id() == id))
}

impl PartialEq for Approach {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Approach {
    pub fn name(&self) -> String {
        self.name.replace('_', "-")
    }

    pub fn id(&self) -> String {
        format!("{}/{}", self.problem, self.name).replace('_', "-")
    }

    pub fn path(&self) -> &'static str {
        self.path
    }

    pub fn serve(&self) -> ! {
        rust_driver::serve(self.call)
    }

    /// One file for LeetCode: the lesson's header, every import, the solution, then its helpers.
    pub fn pasteable(&self) -> String {
        let text = self.wrapped().replace("pub struct Solution;\n", "");
        let (header, solution) = text.split_once("\n\n").unwrap_or(("", &text));
        let helpers = HELPERS.iter().filter(|helper| solution.contains(helper.path));
        let mut imports: BTreeSet<String> = BTreeSet::new();
        let mut body = String::new();
        for part in [solution].into_iter().chain(helpers.map(|helper| helper.text)) {
            for line in part.lines().chain([""]) {
                let is_second_blank = line.is_empty() && body.ends_with("\n\n");
                if let Some(path) = line.strip_prefix("use std::") {
                    imports.extend(single_imports(path));
                } else if !line.starts_with("use crate::") && !is_second_blank {
                    body.extend([&line.replace("pub(crate) ", ""), "\n"]);
                }
            }
        }
        if self.wrapper.is_some() {
            // The method that was replaced may have been the only one to need an import.
            imports.retain(|path| path.rsplit("::").next().is_some_and(|name| body.contains(name)));
        }
        let imports: String = imports.iter().map(|path| format!("use std::{path};\n")).collect();
        let parts = [header, imports.trim(), body.trim()];
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        parts.join("\n\n").replace("//!", "//") + "\n"
    }

    fn wrapped(&self) -> String {
        let replaced = self.wrapper.and_then(|wrapper| {
            let (before, rest) = self.text.split_once("impl Solution {")?;
            let (_, after) = rest.split_once("\n}\n")?;
            Some([before, wrapper, after].concat())
        });
        replaced.unwrap_or_else(|| self.text.into())
    }
}

/// Splits `a::{B, C};` into `a::B` and `a::C`, so that two parts cannot import one name twice.
fn single_imports(path: &str) -> impl Iterator<Item = String> {
    let path = path.trim_end_matches(['}', ';']);
    let (module, names) = path.split_once('{').unwrap_or(("", path));
    names.split(", ").map(move |name| format!("{module}{name}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasteable_file_has_one_method_block_and_nothing_of_the_library() {
        for approach in APPROACHES {
            let (text, id) = (approach.pasteable(), approach.id());
            assert_eq!(text.matches("impl Solution").count(), 1, "{id}");
            assert!(!text.contains("struct Solution") && !text.contains("crate::"), "{id}");
        }
    }

    #[test]
    fn a_hook_is_found_by_its_exact_text_and_served_by_its_id() {
        for built_in in HOOKS {
            assert!(hook(built_in.text, built_in.name).is_some_and(|h| h.text == built_in.text));
            assert!(hook(&format!("{} ", built_in.text), built_in.name).is_none());
            assert!(served(&built_in.id()) == Some(built_in), "{}", built_in.id());
        }
        assert!(hook(APPROACHES[0].text, APPROACHES[0].name).is_none());
    }
}

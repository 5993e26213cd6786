//! Prints every speed figure beside its target. docs/speed.md has the method.
//!
//! `cargo bench --bench speed -- [solver] [growth] [judge] [saves] [gallery] [--words FILE]`

mod gallery;
mod judge;
mod peers;
mod solver;
mod timing;
mod workloads;

use std::path::PathBuf;

fn main() {
    let mut arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let word_list: Option<PathBuf> =
        arguments.iter().position(|argument| argument == "--words").map(|at| {
            arguments
                .drain(at..(at + 2).min(arguments.len()))
                .nth(1)
                .expect("--words needs a file")
                .into()
        });
    let named = |part: &str| arguments.iter().any(|argument| argument == part);
    let wanted = |part: &str| arguments.is_empty() || named(part);
    if wanted("solver") {
        solver::compare(word_list.as_deref());
    }
    arguments.iter().for_each(|name| solver::compare_on(name, word_list.as_deref()));
    if wanted("growth") {
        solver::growth();
    }
    if wanted("judge") {
        judge::overhead();
    }
    if wanted("saves") {
        judge::save_to_verdict();
    }
    if named("gallery") {
        gallery::table();
    }
}

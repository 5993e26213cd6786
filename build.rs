//! Snapshots `problems/` for the kit that is built into the binary, lists the solutions and hooks
//! for `judge/library.rs`, and fingerprints the code whose work the cache keeps.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const HOOKS: [&str; 4] = ["check", "validate", "generate", "explain"];

fn main() -> io::Result<()> {
    // Adding a case must not make the plain `cargo run` compile: it reads the kit on disk anyway.
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    for watched in ["judge", "src"].into_iter().chain(is_release.then_some("problems")) {
        println!("cargo::rerun-if-changed={watched}");
    }

    // A copy, because rustc would itself watch every file that it embeds.
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let _ = fs::remove_dir_all(out.join("problems"));
    fs::create_dir(out.join("problems"))?;
    for file in files_under(Path::new("problems"))? {
        let copy = out.join(&file);
        fs::create_dir_all(copy.parent().unwrap_or(&out))?;
        fs::copy(file, copy)?;
    }

    write_library(&out)?;

    let mut hasher = DefaultHasher::new();
    for file in
        [files_under(Path::new("judge/languages"))?, files_under(Path::new("judge/drivers"))?]
            .concat()
    {
        fs::read(file)?.hash(&mut hasher);
    }
    println!("cargo::rustc-env=LANGUAGES_FINGERPRINT={:x}", hasher.finish());
    Ok(())
}

/// The Rust source of the judge's tables, a row at a time.
#[derive(Default)]
struct Library {
    approaches: String,
    helpers: String,
    hooks: String,
    hook_modules: String,
}

fn write_library(out: &Path) -> io::Result<()> {
    let mut library = Library::default();
    for folder in modules_in("src/lib.rs")? {
        if Path::new(&format!("src/{folder}/wrapper.rs")).is_file() {
            library.add_wrappers(&folder, out)?;
        } else if Path::new(&format!("src/{folder}/mod.rs")).is_file() {
            library.add_modules(&folder)?;
        }
        library.add_hooks(&folder, out)?;
    }
    let Library { approaches, helpers, hooks, hook_modules } = library;
    let tables = format!(
        "static APPROACHES: &[Approach] = &[\n{approaches}];\n\
         static HELPERS: &[Helper] = &[\n{helpers}];\n\
         static HOOKS: &[Approach] = &[\n{hooks}];\n{hook_modules}"
    );
    fs::write(out.join("library.rs"), tables)
}

impl Library {
    /// A file with a `Solution` is an approach. Any other is a helper that approaches may import.
    fn add_modules(&mut self, folder: &str) -> io::Result<()> {
        for module in modules_in(&format!("src/{folder}/mod.rs"))? {
            let path = format!("src/{folder}/{module}.rs");
            let text = embed(&path);
            match methods_in(&path)?.first() {
                Some(method) => {
                    let function = format!("ladder_judge::{folder}::{module}::Solution::{method}");
                    self.approaches += &row([folder, &module, &path], &text, "None", &function);
                }
                None => {
                    self.helpers += &format!(
                        "Helper {{ path: \"crate::{folder}::{module}\", text: {text} }},\n"
                    );
                }
            }
        }
        Ok(())
    }

    /// `<problem>_<variant>/wrapper.rs` puts another method on each approach to `<problem>`.
    fn add_wrappers(&mut self, folder: &str, out: &Path) -> io::Result<()> {
        let (original, _variant) = folder.rsplit_once('_').unwrap_or_default();
        let wrapper = format!("src/{folder}/wrapper.rs");
        let method = methods_in(&wrapper)?.concat();
        let mut modules = String::new();
        for module in modules_in(&format!("src/{original}/mod.rs"))? {
            let path = format!("src/{original}/{module}.rs");
            modules += &format!(
                "/// The approach in `{path}`.\n\
                 pub mod {module} {{\n\
                     use crate::{original}::{module}::*;\n\
                     /// Carries the method, as on LeetCode.\n\
                     pub struct Solution;\n\
                     include!({});\n\
                 }}\n",
                in_package(&wrapper)
            );
            let function = format!("ladder_judge::{folder}::{module}::Solution::{method}");
            let wrapper = format!("Some({})", embed(&wrapper));
            self.approaches += &row([folder, &module, &path], &embed(&path), &wrapper, &function);
        }
        fs::write(out.join(format!("{folder}.rs")), modules)
    }

    fn add_hooks(&mut self, folder: &str, out: &Path) -> io::Result<()> {
        let path = format!("problems/{}/hooks.rs", folder.replace('_', "-"));
        let copy = out.join(&path);
        if !copy.is_file() {
            return Ok(());
        }
        self.hook_modules += &format!(
            "#[allow(clippy::too_many_arguments)]\n#[path = {copy:?}]\nmod {folder}_hooks;\n"
        );
        for method in methods_in(&copy)?.iter().filter(|name| HOOKS.contains(&name.as_str())) {
            let function = format!("{folder}_hooks::Solution::{method}");
            let text = format!("include_str!({copy:?})");
            self.hooks += &row([folder, method, &path], &text, "None", &function);
        }
        Ok(())
    }
}

/// `text`, `wrapper` and `function` are Rust expressions.
fn row([problem, name, path]: [&str; 3], text: &str, wrapper: &str, function: &str) -> String {
    format!(
        "Approach {{ problem: {problem:?}, name: {name:?}, path: {path:?}, text: {text}, \
         wrapper: {wrapper}, call: |case| Method::answer({function}, case) }},\n"
    )
}

fn embed(path: &str) -> String {
    format!("include_str!({})", in_package(path))
}

fn in_package(path: &str) -> String {
    format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\")")
}

/// The names in its lines such as `pub mod name;`, in order.
fn modules_in(file: &str) -> io::Result<Vec<String>> {
    let text = read(Path::new(file))?;
    let public = text.lines().filter(|line| line.starts_with("pub"));
    let names = public.filter_map(|line| line.split_once(" mod ")?.1.split_once(';'));
    Ok(names.map(|(name, _)| name.to_string()).collect())
}

/// The public methods of `Solution`, in a file that rustfmt has laid out.
fn methods_in(file: impl AsRef<Path>) -> io::Result<Vec<String>> {
    let text = read(file.as_ref())?;
    let blocks = text.split("impl Solution {").skip(1);
    let lines = blocks.flat_map(|block| block.lines().take_while(|&line| line != "}"));
    let names = lines.filter_map(|line| line.trim().strip_prefix("pub fn ")?.split_once('('));
    Ok(names.map(|(name, _)| name.to_string()).collect())
}

fn read(file: &Path) -> io::Result<String> {
    fs::read_to_string(file)
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", file.display())))
}

fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files: Vec<PathBuf> = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let is_visible = entry.file_name().to_str().is_some_and(|name| !name.starts_with('.'));
        match entry.file_type()? {
            kind if is_visible && kind.is_dir() => files.extend(files_under(&entry.path())?),
            kind if is_visible && kind.is_file() => files.push(entry.path()),
            _ => {}
        }
    }
    files.sort();
    Ok(files)
}

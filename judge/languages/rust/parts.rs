//! The files that a file brings in by `mod name;` and `include!`.

use std::path::{Path, PathBuf};

use super::items::{self, Item};
use super::left_out::Division;
use super::repository;
use crate::languages::Source;
use crate::languages::syntax::Node;

pub fn is_file_module(item: &Item) -> bool {
    item.kind() == "mod_item" && item.node.field("body").is_none() && !item.is_disabled()
}

pub fn file_of(module: &Item, source: &Source, parent: &Path) -> Option<PathBuf> {
    let attributes = module.attributes.iter().flat_map(|attribute| attribute.children());
    let stated = attributes.filter(|attribute| items::words(*attribute).first() == Some(&"path"));
    let stated =
        stated.filter_map(|attribute| file_named(attribute.field("value")?, source)).next();
    // The judged file may be a crate's root, or a module of one.
    let as_module = repository::folder_of_modules(&source.path);
    let usual = [parent, &as_module].map(|folder| repository::module_file(folder, module.name()));
    stated.into_iter().chain(usual.into_iter().flatten()).next()
}

fn file_named(literal: Node, source: &Source) -> Option<PathBuf> {
    let name = literal.text().strip_prefix('"')?.strip_suffix('"')?;
    Some(source.folder().join(name)).filter(|path| path.is_file())
}

pub fn declaration_of(module: &Item, copy: &str) -> String {
    let shares_macros = module.attribute_words().any(|words| words == ["macro_use"]);
    let (macros, name) = (if shares_macros { "#[macro_use] " } else { "" }, module.name());
    match module.modules.is_empty() {
        true => format!("{macros}#[path = \"{copy}\"] pub mod {name};"),
        // Here `path` would start from a folder that is named for the modules around it.
        false => format!("{macros}pub mod {name} {{ include!(\"{copy}\"); }}"),
    }
}

/// A file that `include!` or one of its kin names.
pub struct Included<'s> {
    pub literal: Node<'s>,
    pub file: PathBuf,
    pub is_code: bool,
}

pub fn included_files<'s>(division: &Division<'_, 's>, source: &Source) -> Vec<Included<'s>> {
    let included = |call: Node<'s>| {
        let name = call.field("macro")?.text();
        let literal = *call.children().last()?.children().first()?;
        let file = name.starts_with("include").then(|| file_named(literal, source))??;
        Some(Included { literal, file, is_code: name == "include" })
    };
    let nodes = division.code().flat_map(|item| item.node.descendants());
    nodes.filter(|node| node.kind() == "macro_invocation").filter_map(included).collect()
}

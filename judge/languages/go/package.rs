//! The parts of one package that go into a build, and their copies.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use super::file::File;
use super::repository::Folder;
use crate::languages::edits::Edits;

#[derive(Default)]
pub struct Package {
    pub name: String,
    pub folder: Folder,
    /// The import path of a package that is not there. Only its node types can be stood in for.
    pub missing: Option<String>,
    pub parts: Vec<Part>,
    /// The names of the kept declarations.
    pub found: BTreeSet<String>,
    /// The judge's own files, by the name that each declares.
    pub supplied: BTreeMap<String, &'static str>,
}

/// One of the learner's files.
pub struct Part {
    pub file: Rc<File>,
    /// For each of the file's imports, its name there and what it leads to.
    pub imports: Vec<(String, Origin)>,
    pub kept: BTreeSet<usize>,
    /// The imports that the kept declarations use, with those that the file forgot.
    pub used: BTreeSet<(String, Origin)>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The import path of a standard package, or of one of the judge's.
    Library(String),
    /// An index among the solution's packages, of which the first is its own.
    Local(usize),
}

impl Origin {
    pub fn path(&self) -> String {
        match self {
            Self::Library(path) => path.clone(),
            Self::Local(index) => format!("judge/src/{}", folder_in_build(*index)),
        }
    }
}

pub fn folder_in_build(package: usize) -> String {
    if package == 0 { String::new() } else { format!("package{package}") }
}

impl Part {
    /// Its package clause and its imports all go on the first line, so that no line moves.
    pub fn copy(&self, package: &str) -> String {
        let (file, text) = (&self.file, &self.file.source.text);
        let mut edits = Edits::of(text);
        let imports = self.used.iter().map(|(name, origin)| format!("{name} {:?}", origin.path()));
        let imports: String = imports.map(|import| format!(" import {import};")).collect();
        edits.insert(0, &format!("package {package};{imports} "));
        let mut end_of_last: usize = 0;
        for (index, declaration) in file.declarations.iter().enumerate() {
            clear_gap(text, end_of_last..declaration.span.start, &mut edits);
            end_of_last = declaration.span.end;
            let rest_of_line = text[end_of_last..].trim_start_matches([' ', '\t']);
            if !self.kept.contains(&index) {
                edits.remove(declaration.span.clone());
            } else if rest_of_line.starts_with(';') {
                edits.insert(end_of_last, ";");
            }
        }
        clear_gap(text, end_of_last..text.len(), &mut edits);
        edits.apply()
    }
}

/// Between declarations only plain comments stay. The compiler refuses a misplaced directive.
fn clear_gap(text: &str, gap: Range<usize>, edits: &mut Edits) {
    let mut start = gap.start;
    for line in text[gap].split_inclusive('\n') {
        if !(line.trim_start().starts_with("// ") && line.ends_with('\n'))
            || line.contains("+build")
        {
            edits.remove(start..start + line.len());
        }
        start += line.len();
    }
}

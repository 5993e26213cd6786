//! Finds the author's other files, by the names that a file has for their classes.

use std::path::PathBuf;

use super::grammar::{self, is_class, name_of};
use super::header::Header;
use crate::languages::Source;

/// The folder of a file, and the one that its package starts from.
pub struct Repository<'s> {
    folder: PathBuf,
    root: PathBuf,
    package: &'s [&'s str],
    /// Classes for which no file is to be found.
    ignored: &'s [&'s str],
}

impl<'s> Repository<'s> {
    pub fn around(source: &Source, package: &'s [&'s str], ignored: &'s [&'s str]) -> Self {
        let folder = source.folder().to_path_buf();
        let root = package.iter().fold(folder.clone(), |folder, _| folder.join(".."));
        Self { folder, root, package, ignored }
    }

    pub fn has_package(&self, package: &[&str]) -> bool {
        self.folder_of(package).is_dir()
    }

    fn folder_of(&self, package: &[&str]) -> PathBuf {
        match package.strip_prefix(self.package) {
            Some(below) => self.folder.join(below.iter().collect::<PathBuf>()),
            None => self.root.join(package.iter().collect::<PathBuf>()),
        }
    }

    pub fn class(&self, package: &[&str], name: &str) -> Option<Source> {
        let path = self.folder_of(package).join(format!("{name}.java"));
        if self.ignored.contains(&name) || !path.is_file() {
            return None;
        }
        let source = Source::read(&path).ok()?;
        let syntax = grammar::parse(&source.text);
        let mut classes = syntax.root().children().into_iter().filter(|node| is_class(*node));
        // With a syntax error it is taken on its name, so that the compiler points at the error.
        let declares_it = syntax.has_errors() || classes.any(|class| name_of(class) == name);
        let is_in_package = Header::of(syntax.root()).package_path() == package;
        (declares_it && (is_in_package || package != self.package)).then(|| source.clone())
    }

    /// The file that an import reaches into, and where in the path its class is.
    pub fn imported(&self, path: &[&str]) -> Option<(Source, usize)> {
        (1..path.len()).find_map(|at| Some((self.class(&path[..at], path[at])?, at)))
    }
}

//! A solution's files: the one that was named, its local headers, and their own source files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::declarations::Declarations;
use super::directives::{Directive, Preprocessed};
use crate::languages::Source;
use crate::support::files;

const SOURCE_EXTENSIONS: [&str; 3] = ["cpp", "cc", "cxx"];
/// One more than a build admits, so that it is the build that says so.
const MOST_FILES: usize = 201;

pub struct File {
    pub source: Source,
    real_path: Option<PathBuf>,
    pub preprocessed: Preprocessed,
    pub declared: Declarations,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The file that was named, or one that it includes.
    Included,
    /// Included only in a branch that seems not to be taken, or by a companion.
    Spare,
    /// Defines what a header declares, and is compiled apart.
    Companion,
}

/// The first is the one that was named.
pub struct Files(pub Vec<File>);

pub struct Include<'f> {
    pub directive: &'f Directive,
    pub header: String,
    pub is_quoted: bool,
}

impl File {
    fn new(source: Source, role: Role) -> Self {
        let preprocessed = Preprocessed::of(&source.text);
        let declared = Declarations::of(&preprocessed.code);
        Self { real_path: source.path.canonicalize().ok(), source, preprocessed, declared, role }
    }

    pub fn includes(&self) -> impl Iterator<Item = Include<'_>> {
        let directives = self.preprocessed.directives.iter();
        directives.filter(|directive| directive.name == "include").filter_map(|directive| {
            let header = directive.rest.strip_prefix(['"', '<'])?.split(['"', '>']).next()?;
            let is_quoted = directive.rest.starts_with('"');
            Some(Include { directive, header: header.replace('\\', "/"), is_quoted })
        })
    }

    pub fn local_path(&self, include: &Include) -> Option<PathBuf> {
        let path = self.source.folder().join(&include.header);
        (include.is_quoted && path.is_file()).then_some(path)
    }

    /// The functions that it defines, or those that it only declares.
    fn function_paths(&self, has_body: bool) -> impl Iterator<Item = (Option<&String>, &String)> {
        let functions = self.declared.functions.iter().filter(move |f| f.has_body == has_body);
        functions.map(|each| {
            let class = each.function.owner.last().filter(|_| each.function.is_method);
            (class, &each.function.name)
        })
    }
}

impl Files {
    pub fn alone(source: &Source) -> Self {
        Self(vec![File::new(source.clone(), Role::Included)])
    }

    pub fn with_headers(source: &Source) -> Result<Self> {
        let mut files = Self::alone(source);
        files.follow_includes(Role::Included)?;
        Ok(files)
    }

    /// Everything that the compiler may need.
    pub fn for_build(source: &Source) -> Result<Self> {
        let mut files = Self::with_headers(source)?;
        files.follow_includes(Role::Spare)?;
        let mut next: usize = 0;
        while next < files.0.len().min(MOST_FILES) {
            let companions = files.companions_of(&files.0[next]);
            if !companions.is_empty() {
                files.0.extend(companions);
                files.follow_includes(Role::Spare)?;
            }
            next += 1;
        }
        Ok(files)
    }

    pub fn included(&self) -> impl Iterator<Item = &File> + Clone {
        self.0.iter().filter(|file| file.role == Role::Included)
    }

    pub fn position(&self, path: &Path) -> Option<usize> {
        let real_path = path.canonicalize().ok();
        self.0.iter().position(|file| file.real_path == real_path)
    }

    fn follow_includes(&mut self, role: Role) -> Result<()> {
        let mut next: usize = 0;
        while let Some(file) = self.0.get(next) {
            let wanted =
                file.includes().filter(|each| each.directive.is_active || role == Role::Spare);
            let paths: Vec<PathBuf> = wanted.filter_map(|each| file.local_path(&each)).collect();
            for path in paths {
                if self.position(&path).is_none() && self.0.len() < MOST_FILES {
                    self.0.push(File::new(Source::read(&path)?, role));
                }
            }
            next += 1;
        }
        Ok(())
    }

    /// Source files near a header that have its name, or that include it and define a function
    /// that it only declares.
    fn companions_of(&self, header: &File) -> Vec<File> {
        let path = &header.source.path;
        if is_source_file(path) {
            return Vec::new();
        }
        let mut undefined: BTreeSet<_> = header.function_paths(false).collect();
        for defined in self.0.iter().flat_map(|file| file.function_paths(true)) {
            undefined.remove(&defined);
        }
        let (folder, stem) = (header.source.folder(), files::stem(path));
        let folders =
            [folder, self.0[0].source.folder(), &folder.join("../src"), &folder.join("src")];
        let mut nearby: Vec<PathBuf> = Vec::new();
        for folder in folders {
            nearby.extend(SOURCE_EXTENSIONS.map(|end| folder.join(format!("{stem}.{end}"))));
        }
        if !undefined.is_empty() {
            nearby.extend(folders.into_iter().flat_map(files::entries));
        }
        nearby.retain(|path| is_source_file(path) && path.is_file());

        let header_name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut seen: BTreeSet<Option<PathBuf>> =
            self.0.iter().map(|file| file.real_path.clone()).collect();
        nearby.retain(|path| seen.insert(path.canonicalize().ok()));
        let mut companions: Vec<File> = Vec::new();
        for source in nearby.iter().filter_map(|path| Source::read(path).ok()) {
            let is_namesake = files::stem(&source.path) == stem;
            let may_define = source.text.contains(&*header_name)
                && undefined.iter().any(|(_, name)| source.text.contains(*name));
            if !is_namesake && !may_define {
                continue;
            }
            let file = File::new(source, Role::Companion);
            let before = undefined.len();
            undefined.retain(|wanted| file.function_paths(true).all(|own| own != *wanted));
            if is_namesake || undefined.len() < before {
                companions.push(file);
            }
        }
        companions
    }
}

fn is_source_file(path: &Path) -> bool {
    path.extension().is_some_and(|own| SOURCE_EXTENSIONS.iter().any(|known| own == *known))
}

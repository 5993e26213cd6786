//! Finds the learner's own file that an import means.

use std::path::{Path, PathBuf};

use super::Dialect;
use crate::languages::Language;

/// How a project's settings often name its root or its `src`.
const ALIASES: [&str; 4] = ["@/", "~/", "@", "~"];

pub fn dialect_of(path: &Path) -> Option<Dialect> {
    let extension = path.extension()?.to_str()?;
    let dialects = [Dialect::TypeScript, Dialect::JavaScript];
    dialects.into_iter().find(|dialect| dialect.facts().extensions.contains(&extension))
}

/// `folder` is that of the file that imports it. Node itself looks for packages.
pub fn resolve(folder: &Path, dialect: Dialect, specifier: &str) -> Option<PathBuf> {
    if specifier.starts_with('.') {
        return module_at(&folder.join(specifier.strip_prefix("./").unwrap_or(specifier)), dialect);
    }
    let below = ALIASES.iter().find_map(|alias| specifier.strip_prefix(alias)).unwrap_or(specifier);
    if !specifier.contains('/') && below == specifier {
        return None;
    }
    let folder = folder.canonicalize().ok()?;
    let is_root = |up: &Path| ["package.json", ".git"].iter().any(|sign| up.join(sign).exists());
    let root = folder.ancestors().find(|up| is_root(up))?;
    [root.join(below), root.join("src").join(below)].iter().find_map(|at| module_at(at, dialect))
}

fn module_at(path: &Path, importer: Dialect) -> Option<PathBuf> {
    let dialects = [importer, Dialect::JavaScript, Dialect::TypeScript];
    let extensions = || dialects.iter().flat_map(|dialect| dialect.facts().extensions);
    let with = |stem: &Path, extension: &str| {
        let mut name = stem.as_os_str().to_owned();
        name.push(format!(".{extension}"));
        PathBuf::from(name)
    };
    let mut candidates: Vec<PathBuf> = Vec::new();
    if dialect_of(path).is_some() {
        // TypeScript imports a file under the name that it will have once it is compiled.
        candidates.extend((importer == Dialect::TypeScript).then(|| path.with_extension("ts")));
        candidates.push(path.into());
    }
    for stem in [path, &path.join("index")] {
        candidates.extend(extensions().map(|extension| with(stem, extension)));
    }
    candidates.into_iter().find(|candidate| candidate.is_file())
}

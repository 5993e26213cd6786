//! The copy of `problems/` inside the binary.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::Result;
use include_dir::{Dir, include_dir};

use crate::support::cache;

static PROBLEMS: Dir = include_dir!("$OUT_DIR/problems");

pub fn has_problem(id: &OsStr) -> bool {
    PROBLEMS.get_dir(id).is_some()
}

/// Each file's path under `problems/`, and its content.
pub fn files() -> Vec<(&'static Path, &'static [u8])> {
    let (mut files, mut folders) = (Vec::new(), vec![&PROBLEMS]);
    while let Some(folder) = folders.pop() {
        files.extend(folder.files().map(|file| (file.path(), file.contents())));
        folders.extend(folder.dirs());
    }
    files
}

/// The problems as real files, so that nothing else needs to know where they came from.
pub fn unpacked() -> Result<PathBuf> {
    let files = files();
    cache::entry("kit", &files, |folder| cache::fill(folder, &files))
}

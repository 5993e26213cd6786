//! `judge init`

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::kit::built_in;
use crate::report;
use crate::support::text::{printable, shell_word};
use crate::support::{cache, files};

pub fn run(folder: &Path) -> Result<()> {
    let name = files::shown(folder);
    files::ensure_unused(folder)?;
    let write = || -> Result<()> {
        fs::create_dir_all(folder)?;
        // A kit is known by its `problems`, so that appears whole or not at all.
        let staging = tempfile::tempdir_in(folder)?;
        cache::fill(&staging.path().join("problems"), &built_in::files())?;
        Ok(fs::rename(staging.path().join("problems"), folder.join("problems"))?)
    };
    write().with_context(|| {
        format!("{name}: cannot write a kit there. Choose a folder that you can write to")
    })?;
    report::say(printable(&format!(
        "Wrote a kit in {name}. Start with:\n\n  cd {}\n  judge list",
        shell_word(&name)
    )));
    Ok(())
}

//! `judge init`

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::kit::built_in;
use crate::report;
use crate::support::text::{printable, shell_word};
use crate::support::{cache, files};

pub fn run(folder: &Path) -> Result<()> {
    let name = files::shown(folder);
    if folder.exists() && !fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none()) {
        bail!("{name} is not a new or empty folder, and was left alone. Choose another name");
    }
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

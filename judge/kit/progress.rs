//! Which problems the learner has passed, in which languages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::Kit;
use crate::support::files;

const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    version: u64,
    /// Language ids by problem id.
    solved: BTreeMap<String, BTreeSet<String>>,
    /// What the learner should be told about the file.
    #[serde(skip)]
    pub warning: Option<String>,
}

impl Progress {
    pub fn languages(&self, problem: &str) -> Vec<&str> {
        self.solved.get(problem).into_iter().flatten().map(String::as_str).collect()
    }

    pub fn load(kit: &Kit) -> Result<Self> {
        let path = path(kit)?;
        if !path.exists() {
            return Ok(Self::default());
        }
        // A kit that cannot be written to can still be read.
        let _lock = lock(&path).ok();
        read(&path)
    }

    pub fn record(kit: &Kit, problem: &str, language: &str) -> Result<Self> {
        let path = path(kit)?;
        let _lock = lock(&path)?;
        let mut progress = read(&path)?;
        if progress.solved.entry(problem.into()).or_default().insert(language.into()) {
            progress.version = VERSION;
            files::create(&path.with_file_name(".gitignore"), "*\n")?;
            files::replace(&path, &(serde_json::to_string_pretty(&progress)? + "\n"))?;
        }
        Ok(progress)
    }
}

fn path(kit: &Kit) -> Result<PathBuf> {
    let folder = match &kit.root {
        Some(root) => root.join(".judge"),
        None => etcetera::choose_base_strategy()?.data_dir().join("ladder-judge"),
    };
    Ok(folder.join("progress.json"))
}

fn lock(path: &Path) -> Result<File> {
    let take = || -> std::io::Result<File> {
        fs::create_dir_all(files::folder_of(path))?;
        let lock = File::create(path.with_extension("lock"))?;
        lock.lock()?;
        Ok(lock)
    };
    take().with_context(|| format!("{}: cannot lock it", files::shown(path)))
}

fn read(path: &Path) -> Result<Progress> {
    if !path.exists() {
        return Ok(Progress::default());
    }
    let json =
        files::read_text(path, 16).ok().and_then(|file| serde_json::from_str(&file.text).ok());
    let json: serde_json::Value = json.unwrap_or_default();
    if json["version"].as_u64() > Some(VERSION) {
        bail!(
            "{}: a newer judge wrote it, so it is left alone. Upgrade this one",
            files::shown(path)
        );
    }
    serde_json::from_value(json).or_else(|_| {
        let names = (1..).map(|number| path.with_extension(format!("json.damaged-{number}")));
        let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
        fs::rename(path, &aside).with_context(|| format!("{} is damaged", files::shown(path)))?;
        let warning =
            format!("the progress file was damaged, and is set aside as {}", files::shown(&aside));
        Ok(Progress { warning: Some(warning), ..Progress::default() })
    })
}

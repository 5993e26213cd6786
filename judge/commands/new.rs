//! `judge new`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::kit::{Kit, Problem, progress};
use crate::languages::Language;
use crate::report;
use crate::support::files;
use crate::support::text::shell_word;

pub fn run(
    kit: &Kit,
    problem: &str,
    language: Option<&'static dyn Language>,
    again: bool,
) -> Result<()> {
    let (problem, language) = (kit.problem(problem)?, super::language(kit, language));
    let path = starter_path(kit, problem, language);
    let shown = shell_word(&files::shown(&path));
    if again && path.exists() {
        report::aside(format!("Your last solution is now {}", files::shown(&file_away(&path)?)));
    }
    if !write_starter(kit, problem, language)? {
        bail!(
            "{shown} already exists, and was left alone. Go on with `judge watch {shown}`, or start again with --again"
        );
    }
    super::record(kit, |progress| {
        progress.language = Some(language.facts().id.into());
        if again {
            progress.start_again(&problem.id);
        }
    });
    report::emit_path(&path);
    report::aside(format!(
        "Write your solution there. `judge watch {shown}` judges it on each save."
    ));
    Ok(())
}

pub fn starter_path(kit: &Kit, problem: &Problem, language: &dyn Language) -> PathBuf {
    let name = language.starter(&problem.title, &problem.signature)[0].0;
    kit.practice_folder().join(&problem.id).join(name)
}

/// `false` if there is a solution already.
pub fn write_starter(kit: &Kit, problem: &Problem, language: &dyn Language) -> Result<bool> {
    let folder = kit.practice_folder().join(&problem.id);
    let starter = language.starter(&problem.title, &problem.signature);
    for (name, text) in &starter[1..] {
        files::create(&folder.join(name), text)?;
    }
    files::create(&folder.join(starter[0].0), &starter[0].1)
}

/// Moves a solution into a new folder, `earlier/<today>`, under the name that it has.
fn file_away(path: &Path) -> Result<PathBuf> {
    let (earlier, today) =
        (files::folder_of(path).join("earlier"), &progress::now()[.."2000-01-01".len()]);
    let move_it = || -> std::io::Result<PathBuf> {
        fs::create_dir_all(&earlier)?;
        let mut folder = earlier.join(today);
        for number in 2.. {
            match fs::create_dir(&folder) {
                Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => {
                    folder = earlier.join(format!("{today}-{number}"));
                }
                made => {
                    made?;
                    break;
                }
            }
        }
        let place = folder.join(path.file_name().unwrap_or_default());
        fs::rename(path, &place).map(|()| place)
    };
    move_it()
        .with_context(|| format!("{}: cannot move it, so it was left alone", files::shown(path)))
}

//! `judge new`

use anyhow::{Result, bail};

use crate::kit::Kit;
use crate::languages::Language;
use crate::report;
use crate::support::files;
use crate::support::text::shell_word;

pub fn run(kit: &Kit, problem: &str, language: &dyn Language) -> Result<()> {
    let problem = kit.problem(problem)?;
    let folder = kit.practice_folder().join(&problem.id);
    let starter = language.starter(&problem.title, &problem.signature);
    for (name, text) in &starter[1..] {
        files::create(&folder.join(name), text)?;
    }
    let path = folder.join(starter[0].0);
    let shown = shell_word(&files::shown(&path));
    if !files::create(&path, &starter[0].1)? {
        bail!(
            "{shown} already exists, and was left alone. Go on with `judge watch {shown}`, or move it to start again"
        );
    }
    report::emit_path(&path);
    report::aside(format!(
        "Write your solution there. `judge watch {shown}` judges it on each save."
    ));
    Ok(())
}

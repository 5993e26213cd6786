//! Finding compilers, and running them under limits.

use std::fmt::{self, Display, Formatter};
use std::fs;
use std::io::{Read, Seek};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, anyhow, bail};

use crate::os::{Group, Guards};
use crate::support::cache;

const MOST_TIME: Duration = Duration::from_secs(90);
const MOST_DATA_BYTES: u64 = 4 << 30;
const MOST_OUTPUT_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct MissingTool {
    /// Any one of these will do.
    pub programs: &'static [&'static str],
    pub install: &'static str,
}

impl Display for MissingTool {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "found no working {}. Install it: {}", self.programs.join(" or "), self.install)
    }
}

impl std::error::Error for MissingTool {}

#[derive(Hash)]
pub struct Tool {
    pub path: PathBuf,
    /// What it printed when asked for its version.
    pub version: String,
}

impl Tool {
    /// `witnesses` are files that change when a version manager switches what the program runs.
    pub fn find(wanted: MissingTool, ask_version: &[&str], witnesses: &[PathBuf]) -> Result<Self> {
        // Asking can take longer than judging, so the answer is kept while nothing has changed.
        let volatile = ["_", "PWD", "OLDPWD", "SHLVL"];
        let mut environment: Vec<_> = std::env::vars_os().collect();
        environment.retain(|(name, _)| !volatile.iter().any(|known| name == known));
        environment.sort();
        let hour = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 3600;
        for path in wanted.programs.iter().filter_map(|program| on_path(program)) {
            let stamps: Vec<_> = witnesses.iter().chain([&path]).map(|file| stamp(file)).collect();
            let asked = cache::entry("tool", (&path, &stamps, &environment, hour), |folder| {
                let version = run(Command::new(&path).args(ask_version), &cache::scratch()?);
                let version = version.ok().filter(|output| output.succeeded).ok_or(wanted)?;
                cache::fill(folder, &[("version", version.text)])
            });
            match asked {
                Ok(folder) => {
                    return Ok(Self { path, version: fs::read_to_string(folder.join("version"))? });
                }
                Err(error) if error.is::<MissingTool>() => {}
                Err(error) => return Err(error),
            }
        }
        Err(wanted.into())
    }

    pub fn command(&self) -> Command {
        Command::new(&self.path)
    }

    pub fn headline(&self) -> String {
        self.version.lines().next().unwrap_or_default().into()
    }
}

pub fn on_path(program: &str) -> Option<PathBuf> {
    let folders = std::env::var_os("PATH")?;
    let mut paths = std::env::split_paths(&folders).map(|folder| folder.join(program));
    let found =
        paths.find(|path| path.metadata().is_ok_and(|f| f.is_file() && f.mode() & 0o111 != 0))?;
    std::path::absolute(found).ok()
}

fn stamp(file: &Path) -> Option<(u64, u64, i64, i64)> {
    file.metadata().ok().map(|file| (file.ino(), file.len(), file.ctime(), file.ctime_nsec()))
}

pub struct Output {
    pub succeeded: bool,
    /// Its stdout and stderr together.
    pub text: String,
}

pub fn run(command: &mut Command, folder: &Path) -> Result<Output> {
    let program = Path::new(command.get_program()).display().to_string();
    let mut output = tempfile::tempfile_in(cache::root()?)?;
    command.current_dir(folder).env("LC_ALL", "C.UTF-8").env("LANGUAGE", "en");
    // These make the JVM announce itself, and could change its heap.
    command.env_remove("JAVA_TOOL_OPTIONS").env_remove("_JAVA_OPTIONS");
    command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output.try_clone()?);
    // A sanitized program reserves terabytes, so only compilers get the cap.
    let is_ours = Path::new(command.get_program()).starts_with(cache::root()?);
    let guards = Guards { data_bytes: (!is_ours).then_some(MOST_DATA_BYTES), ..Guards::default() };
    let mut group =
        Group::spawn(command, guards).with_context(|| format!("cannot start {program}"))?;
    let start = Instant::now();
    while !group.has_exited() {
        if start.elapsed() > MOST_TIME {
            bail!("{program} was still running after {} s. Simplify the file", MOST_TIME.as_secs());
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    let status = group.end()?;
    let mut bytes: Vec<u8> = Vec::new();
    output.rewind()?;
    output.take(MOST_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes).into_owned();
    Ok(Output { succeeded: status.success(), text })
}

/// For the judge's own sources, where a failure means that the toolchain is at fault.
pub fn run_or_fail(command: &mut Command, folder: &Path) -> Result<()> {
    let output = run(command, folder)?;
    if output.succeeded { Ok(()) } else { Err(trouble(&output.text)) }
}

pub fn trouble(output: &str) -> anyhow::Error {
    let lines: Vec<&str> = output.lines().take(12).collect();
    anyhow!(
        "the toolchain failed, through no fault of the solution. Run `judge doctor`\n{}",
        lines.join("\n")
    )
}

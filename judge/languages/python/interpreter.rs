//! Finds Python, and keeps the driver compiled for it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};

use crate::languages::toolchain::{self, MissingTool, Tool};
use crate::support::cache;

macro_rules! driver_files {
    ($($name:literal),*) => {
        [$((concat!($name, ".py"), include_str!(concat!("../../drivers/python/", $name, ".py")))),*]
    };
}
pub(super) use driver_files;

const OLDEST: (u32, u32) = (3, 9);
const PYTHON: MissingTool = MissingTool {
    programs: &["python3"],
    install: "`sudo apt install python3` on Debian or Ubuntu, `brew install python` on macOS",
};
/// The other `PYTHON...` variables change how a program behaves. These say where things are.
const KEPT_VARIABLES: [&str; 3] = ["PYTHONHOME", "PYTHONUSERBASE", "PYTHONPLATLIBDIR"];

#[derive(Hash)]
pub struct Interpreter {
    /// The real one: a version manager's shim is slow to start.
    pub path: PathBuf,
    pub version: String,
}

impl Interpreter {
    pub fn find() -> Result<Self> {
        let ask = "import sys; print('Python ' + sys.version.split()[0]); print(sys.executable)";
        let tool = Tool::find(PYTHON, &["-c", ask], &[])?;
        let mut lines = tool.version.lines().skip_while(|line| !line.starts_with("Python "));
        let (version, path) = lines.next().zip(lines.next()).context(PYTHON)?;
        let mut numbers = version.split([' ', '.']).filter_map(|part| part.parse::<u32>().ok());
        if numbers.next().zip(numbers.next()) < Some(OLDEST) {
            let (major, minor) = OLDEST;
            let cause = format!("{version} is too old: the judge needs {major}.{minor} or later");
            return Err(anyhow!(PYTHON).context(cause));
        }
        Ok(Self { path: path.into(), version: version.into() })
    }

    /// The folder of the driver and its bytecode.
    pub fn driver(&self) -> Result<PathBuf> {
        cache::entry("python-driver", self, |folder| {
            let run_time = driver_files!(
                "start",
                "driver",
                "breakpoints",
                "deep_stack",
                "failures",
                "importing",
                "loader",
                "nodes",
                "notation",
                "probes",
                "reader",
                "streams",
                "tracer",
                "writer"
            );
            let build_time = driver_files!(
                "install",
                "prepare",
                "effects",
                "flow",
                "frames",
                "implicit",
                "selection",
                "shadowing"
            );
            cache::fill(folder, &run_time)?;
            cache::fill(folder, &build_time)?;
            toolchain::run_or_fail(&mut self.tool(&folder.join("install.py")), folder)
        })
    }

    /// Runs one of the judge's own scripts.
    pub fn tool(&self, script: &Path) -> Command {
        let mut command = Command::new(&self.path);
        isolate(&mut command);
        command.arg("-Wignore").arg(script);
        command
    }
}

/// Without `site`, without writing bytecode beside the learner's files, and without their settings.
pub fn isolate(command: &mut Command) {
    command.args(["-B", "-S", "-Xutf8"]);
    drop_settings(command);
}

pub fn drop_settings(command: &mut Command) {
    for (name, _) in std::env::vars_os() {
        let is_kept = KEPT_VARIABLES.iter().any(|kept| name == *kept);
        if name.as_encoded_bytes().starts_with(b"PYTHON") && !is_kept {
            command.env_remove(name);
        }
    }
}

//! Which compiler to use, and where it looks for headers.

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::languages::toolchain::{self, MissingTool, Stamp, Tool};

pub const WANTED: MissingTool = MissingTool {
    programs: &["g++", "clang++"],
    install: "`sudo apt install g++` on Debian or Ubuntu, `xcode-select --install` on macOS",
};
const SEARCH_VARIABLES: [&str; 2] = ["CPATH", "CPLUS_INCLUDE_PATH"];
const SYSTEM_FOLDERS: [&str; 2] = ["/usr/local/include", "/usr/include"];

#[derive(Hash)]
pub struct Compiler {
    pub tool: Tool,
    /// What follows the program in `CXX`.
    arguments: Vec<String>,
    /// A wrapper script may change its flags and keep its version.
    stamp: Option<Stamp>,
}

impl Compiler {
    pub fn find() -> Result<Self> {
        let chosen = env::var("CXX").unwrap_or_default();
        let mut words: Vec<&str> = chosen.split_whitespace().collect();
        if Path::new(&chosen).is_file() {
            words = vec![&chosen];
        }
        let (tool, arguments) = match words.split_first() {
            None => (Tool::find(WANTED, &["--version"], &[])?, Vec::new()),
            Some((program, arguments)) => {
                let tool = named(program, arguments)?.ok_or(WANTED).with_context(|| {
                    format!("CXX is `{chosen}`, which does not run. Correct it, or unset it")
                })?;
                (tool, arguments.iter().map(|word| word.to_string()).collect())
            }
        };
        Ok(Self { stamp: toolchain::stamp(&tool.path), tool, arguments })
    }

    pub fn command(&self) -> Command {
        let mut command = self.tool.command();
        command.args(&self.arguments);
        // It runs in the cache, where a relative path would mean another folder.
        for variable in SEARCH_VARIABLES.into_iter().filter(|name| env::var_os(name).is_some()) {
            command.envs(env::join_paths(folders_in(variable)).map(|all| (variable, all)));
        }
        command
    }

    /// What starts it in a script, where the search variables may not be set.
    pub fn words(&self) -> Vec<String> {
        let name = self.tool.path.file_name().unwrap_or_default().to_string_lossy();
        let is_on_path = toolchain::on_path(&name).is_some_and(|found| found == self.tool.path);
        let program = if is_on_path { name } else { self.tool.path.to_string_lossy() };
        let folders = SEARCH_VARIABLES.into_iter().flat_map(folders_in);
        let searched = folders.map(|folder| format!("-I{}", folder.display()));
        [program.into()].into_iter().chain(self.arguments.clone()).chain(searched).collect()
    }

    /// The folders that the user has added to the search for headers.
    pub fn added_folders(&self) -> Vec<PathBuf> {
        let flags = ["-I", "-isystem", "-idirafter"];
        let mut folders: Vec<PathBuf> = Vec::new();
        for (index, argument) in self.arguments.iter().enumerate() {
            match flags.iter().find_map(|flag| argument.strip_prefix(flag)) {
                Some("") => folders.extend(self.arguments.get(index + 1).map(PathBuf::from)),
                joined => folders.extend(joined.map(PathBuf::from)),
            }
        }
        folders.extend(SEARCH_VARIABLES.into_iter().flat_map(folders_in));
        folders
    }

    /// Where a header that is missing today might be put.
    pub fn search_folders(&self) -> Vec<PathBuf> {
        [self.added_folders(), SYSTEM_FOLDERS.map(PathBuf::from).into()].concat()
    }
}

fn named(program: &str, arguments: &[&str]) -> Result<Option<Tool>> {
    let path = match program.contains('/') {
        true => path::absolute(program).ok(),
        false => toolchain::on_path(program),
    };
    path.map_or(Ok(None), |path| Tool::at(path, &[arguments, &["--version"]].concat(), &[]))
}

/// An empty item means the working folder.
fn folders_in(variable: &str) -> Vec<PathBuf> {
    let Some(list) = env::var_os(variable).filter(|list| !list.is_empty()) else {
        return Vec::new();
    };
    let folders = env::split_paths(&list).map(|folder| Path::new(".").join(folder));
    folders.filter_map(|folder| path::absolute(folder).ok()).collect()
}

/// The files in a rule for `make`, as `-MD` writes one.
pub fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let joined = rule.replace("\\\n", " ").replace("\\ ", "\0");
    let unescape = |word: &str| word.replace('\0', " ").replace("\\#", "#").replace("$$", "$");
    joined.split_ascii_whitespace().skip(1).map(|word| unescape(word).into()).collect()
}

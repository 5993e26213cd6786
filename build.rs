//! Snapshots `problems/` for the kit that is built into the binary, and fingerprints the code
//! whose work the cache keeps.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Adding a case must not make the plain `cargo run` compile: it reads the kit on disk anyway.
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    for watched in ["judge", if is_release { "problems" } else { "src" }] {
        println!("cargo::rerun-if-changed={watched}");
    }

    // A copy, because rustc would itself watch every file that it embeds.
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let _ = fs::remove_dir_all(out.join("problems"));
    fs::create_dir(out.join("problems"))?;
    for file in files_under(Path::new("problems"))? {
        let copy = out.join(&file);
        fs::create_dir_all(copy.parent().unwrap_or(&out))?;
        fs::copy(file, copy)?;
    }

    let mut hasher = DefaultHasher::new();
    for file in files_under(Path::new("judge/languages"))? {
        fs::read(file)?.hash(&mut hasher);
    }
    println!("cargo::rustc-env=LANGUAGES_FINGERPRINT={:x}", hasher.finish());
    Ok(())
}

fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files: Vec<PathBuf> = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let is_visible = entry.file_name().to_str().is_some_and(|name| !name.starts_with('.'));
        match entry.file_type()? {
            kind if is_visible && kind.is_dir() => files.extend(files_under(&entry.path())?),
            kind if is_visible && kind.is_file() => files.push(entry.path()),
            _ => {}
        }
    }
    files.sort();
    Ok(files)
}

//! Snapshots `problems/` for the kit that is built into the binary.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Adding a case must not make the plain `cargo run` compile: it reads the kit on disk anyway.
    let watched: &[&str] = match env::var("PROFILE").as_deref() {
        Ok("release") => &["problems"],
        _ => &["judge", "src"],
    };
    for path in watched {
        println!("cargo::rerun-if-changed={path}");
    }
    // A copy, because rustc would itself watch every file that it embeds.
    let snapshot = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("problems");
    if snapshot.exists() {
        fs::remove_dir_all(&snapshot)?;
    }
    copy(Path::new("problems"), &snapshot)
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (name, kind) = (entry.file_name(), entry.file_type()?);
        if name.as_encoded_bytes().starts_with(b".") || name.to_str().is_none() {
            continue;
        } else if kind.is_dir() {
            copy(&entry.path(), &to.join(name))?;
        } else if kind.is_file() {
            fs::copy(entry.path(), to.join(name))?;
        }
    }
    Ok(())
}

//! The local judge. docs/code.md has a map.
#![deny(unsafe_code)]

#[cfg(not(unix))]
compile_error!("the judge needs Linux or macOS. On Windows, build it inside WSL");

mod checker;
mod cli;
mod commands;
mod import;
mod inputs;
mod kit;
mod languages;
mod library;
mod lines;
mod model;
mod os;
mod report;
mod runner;
#[allow(unsafe_code)]
#[path = "drivers/rust/driver.rs"]
mod rust_driver;
mod support;
mod trial;

use std::process::ExitCode;

use clap::FromArgMatches;

use commands::Outcome;

/// The argument with which the judge starts itself as one of its references or hooks.
const SERVE: &str = "__serve";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).take(2).collect();
    if let [first, id] = &arguments[..]
        && first == SERVE
        && let Some(approach) = id.to_str().and_then(library::served)
    {
        approach.serve();
    }
    let cli = cli::Cli::from_arg_matches(&cli::command().get_matches())
        .unwrap_or_else(|error| error.exit());
    let outcome =
        os::clean_up_on_signals().map_err(Into::into).and_then(|()| commands::dispatch(cli));
    ExitCode::from(outcome.unwrap_or_else(|error| {
        report::error(error);
        Outcome::CouldNotJudge
    }) as u8)
}

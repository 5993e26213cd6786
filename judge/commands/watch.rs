//! `judge watch`

use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, bail};

use crate::cli::Judging;
use crate::kit::Kit;
use crate::languages::{self, SolutionFile};
use crate::os::{Group, Guards, KeyMode};
use crate::report::{self, DIM, paint};
use crate::support::files;

const POLL: Duration = Duration::from_millis(40);
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";
const CLEAR_LINE: &str = "\r\x1b[K";
const CTRL_D: u8 = 4;

enum Event {
    Saved,
    Key(u8),
}

pub fn run(kit: &Kit, file: Option<PathBuf>, judging: &Judging) -> Result<()> {
    let file = file.map_or_else(|| latest_starter(kit), Ok)?;
    SolutionFile::read(&file)?;
    judging.problem.as_deref().map(|name| kit.problem(name)).transpose()?;

    let _keys = KeyMode::enter();
    let (sender, events) = mpsc::channel();
    send_keys(sender.clone());
    send_saves(file.clone(), sender);
    // Each run is a judge of its own, so an outdated one can be ended along with all that it started.
    let mut running: Option<Group> = None;
    let mut hints_given: usize = 0;
    loop {
        let command = match events.recv_timeout(POLL) {
            Ok(Event::Saved | Event::Key(b'r')) => "run",
            Ok(Event::Key(b's')) => "stress",
            Ok(Event::Key(b'q' | CTRL_D)) => break,
            Ok(Event::Key(b'h')) => {
                control(CLEAR_LINE);
                hints_given += 1;
                hint(kit, &file, judging, hints_given).unwrap_or_else(report::error);
                if running.is_none() {
                    prompt(&file);
                }
                continue;
            }
            _ => {
                if running.take_if(|judge| judge.has_exited()).is_some() {
                    prompt(&file);
                }
                continue;
            }
        };
        drop(running.take());
        control(CLEAR_SCREEN);
        let mut judge = Command::new(std::env::current_exe()?);
        judge.arg(command).args(judging.arguments()).arg("--").arg(&file).stdin(Stdio::null());
        running = Some(
            Group::spawn(&mut judge, Guards { is_judge: true, ..Guards::default() })
                .context("cannot start the judge")?,
        );
    }
    drop(running);
    control(CLEAR_LINE);
    Ok(())
}

fn control(sequence: &str) {
    if std::io::stdout().is_terminal() {
        report::emit(sequence);
    }
}

fn prompt(file: &Path) {
    report::say(paint(
        DIM,
        format!("\nWatching {}. Keys: h hint, s stress, r run again, q quit", files::shown(file)),
    ));
}

fn hint(kit: &Kit, file: &Path, judging: &Judging, number: usize) -> Result<()> {
    let choices = super::choices(kit, &SolutionFile::read(file)?, judging);
    // A file in mid-edit may have no method, but its folder still tells the problem.
    let problem = choices
        .map(|choices| choices[0].problem)
        .or_else(|error| kit.problem_around(file).ok_or(error))?;
    let hints = problem.hints()?;
    if hints.is_empty() {
        bail!("{} has no hints", problem.id);
    }
    report::say("");
    report::course::hint(&hints, number.min(hints.len()));
    Ok(())
}

fn latest_starter(kit: &Kit) -> Result<PathBuf> {
    let solutions = files::entries(&kit.practice_folder())
        .into_iter()
        .flat_map(|folder| files::entries(&folder));
    let solutions = solutions.filter(|path| languages::of_file(path).is_some());
    let latest = solutions.max_by_key(|path| path.metadata().and_then(|file| file.modified()).ok());
    latest
        .context("there is no starter to watch. Write one with `judge new PROBLEM`, or name a file")
}

fn send_keys(events: Sender<Event>) {
    thread::spawn(move || {
        let keys = std::io::stdin().lock().bytes().map_while(Result::ok);
        keys.map(|key| Event::Key(key.to_ascii_lowercase()))
            .try_for_each(|event| events.send(event))
    });
}

/// Reads by name, so a save by rename is seen too. A change counts once it has stood for one
/// poll, so that half a save is not judged.
fn send_saves(file: PathBuf, events: Sender<Event>) {
    let snapshot = move || {
        Some((
            files::read_text(&file, 1).map(|file| file.text).ok(),
            fs::metadata(&file).ok()?.modified().ok(),
        ))
    };
    thread::spawn(move || {
        let (mut judged, mut previous) = (None, snapshot());
        loop {
            let current = snapshot();
            if current.is_some() && current == previous && current != judged {
                judged.clone_from(&current);
                if events.send(Event::Saved).is_err() {
                    return;
                }
            }
            previous = current;
            thread::sleep(POLL);
        }
    });
}

//! Carries commands to a debugger that cannot be left alone with stdin, and its output back.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, PipeReader, PipeWriter, Read, Write, stdin};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use crate::languages::debugging::Dialogue;
use crate::os::{self, Group, Guards};
use crate::report;

/// A prompt counts once the debugger has been silent for this long after it.
const QUIET: Duration = Duration::from_millis(25);
const MOST_BYTES_REMEMBERED: usize = 1 << 14;
/// Few, so that a solution that floods its output waits for the terminal.
const MOST_EVENTS_QUEUED: usize = 16;

enum Event {
    Output(Vec<u8>),
    OutputEnded,
    Line(String),
    InputEnded,
    Interrupt,
}

struct Relay<'a> {
    dialogue: &'a Dialogue,
    commands: PipeWriter,
    /// What waits for the debugger to be ready, and whether the terminal has yet to show it.
    queued: VecDeque<(String, bool)>,
    last_command: String,
    /// Since the last command.
    output: Vec<u8>,
    /// Whether the last command came from Ctrl-C.
    has_interrupted: bool,
}

/// Returns when the debugger ends, or waits for a command that will never come. Whatever it has
/// started ends with it.
pub fn run(mut command: Command, dialogue: &Dialogue) -> io::Result<()> {
    let ((its_input, commands), (output, its_output)) = (io::pipe()?, io::pipe()?);
    command.stdin(its_input).stdout(its_output.try_clone()?).stderr(its_output);
    let group = Group::spawn(&mut command, Guards::default())?;
    // It holds the other ends of the pipes.
    drop(command);

    let (events, received) = mpsc::sync_channel(MOST_EVENTS_QUEUED);
    let (of_output, of_input) = (events.clone(), events.clone());
    thread::Builder::new().spawn(move || read_output(output, &of_output))?;
    thread::Builder::new().spawn(move || read_input(&of_input))?;
    os::on_interrupt(move || drop(events.send(Event::Interrupt)));

    let queued = dialogue.opening.iter().map(|line| (line.clone(), true)).collect();
    let (last_command, output, has_interrupted) = Default::default();
    let mut relay = Relay { dialogue, commands, queued, last_command, output, has_interrupted };
    relay.carry(&received, &group);
    Ok(())
}

fn read_output(mut output: PipeReader, events: &SyncSender<Event>) {
    let mut buffer = [0; 1 << 13];
    while let Ok(count @ 1..) = output.read(&mut buffer) {
        let _ = events.send(Event::Output(buffer[..count].into()));
    }
    let _ = events.send(Event::OutputEnded);
}

fn read_input(events: &SyncSender<Event>) {
    for line in stdin().lines().map_while(Result::ok) {
        let _ = events.send(Event::Line(line));
    }
    let _ = events.send(Event::InputEnded);
}

impl Relay<'_> {
    fn carry(&mut self, events: &Receiver<Event>, group: &Group) {
        let is_typed = stdin().is_terminal();
        let mut has_input = true;
        loop {
            match events.recv_timeout(QUIET) {
                Ok(Event::Output(bytes)) => self.show(&bytes),
                Ok(Event::Line(line)) => self.queued.push_back((line, !is_typed)),
                Ok(Event::InputEnded) if !is_typed => has_input = false,
                Ok(Event::Interrupt) if self.is_waiting() => {}
                // A second Ctrl-C ends a program that the first could not stop.
                Ok(Event::Interrupt) if self.has_interrupted => break,
                Ok(Event::Interrupt) => {
                    self.dialogue.interrupt.iter().for_each(|line| self.send(line));
                    self.has_interrupted = true;
                }
                Ok(Event::InputEnded | Event::OutputEnded) => break,
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) if group.has_exited() => break,
                Err(RecvTimeoutError::Timeout) if !self.is_waiting() => {}
                Err(RecvTimeoutError::Timeout) => match self.queued.pop_front() {
                    Some((line, is_unseen)) => {
                        is_unseen.then(|| report::emit(format!("{line}\n")));
                        self.send(&line);
                    }
                    None if has_input => {}
                    None => break,
                },
            }
        }
        if !self.output.ends_with(b"\n") {
            report::emit("\n");
        }
    }

    fn is_waiting(&self) -> bool {
        (self.dialogue.is_waiting)(&self.last_command, &String::from_utf8_lossy(&self.output))
    }

    fn show(&mut self, bytes: &[u8]) {
        report::emit(bytes);
        self.output.extend(bytes);
        self.output.drain(..self.output.len().saturating_sub(MOST_BYTES_REMEMBERED));
    }

    fn send(&mut self, line: &str) {
        let line = line.trim();
        let (word, rest) = line.split_at(line.find(' ').unwrap_or(line.len()));
        let alias = self.dialogue.aliases.iter().find(|(alias, _)| *alias == word);
        self.last_command = format!("{}{rest}", alias.map_or(word, |(_, own)| own));
        self.output.clear();
        self.has_interrupted = false;
        // If the debugger has gone, the end of its output says so.
        let _ = writeln!(self.commands, "{}", self.last_command);
    }
}

//! What a long piece of work is doing, for whoever shows its progress.

pub enum Stage<'a> {
    /// The case's name and index, and how many there are.
    Judging(&'a str, usize, usize),
    /// With the tries so far.
    Trying(u64),
    Diagnosing,
    Timing,
    /// With the edits tried so far.
    Editing(usize),
}

pub type OnStage<'a> = &'a (dyn Fn(Stage) + Sync);

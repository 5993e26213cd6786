//! A run of a solution, step by step.

pub const MOST_STEPS: usize = 5000;
/// Of all the values that are read, changed or not. On a large input this ends a trace first.
pub const MOST_LOG_BYTES: usize = 16 << 20;
/// A longer value is cut there, and ends in `…`.
pub const LONGEST_VALUE: usize = 2000;

#[derive(Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// Whether the run went on past `MOST_STEPS`.
    pub is_cut_short: bool,
    /// What the traced run did, if that is not what the untouched file does.
    pub disturbance: Option<String>,
    /// Where the run of a mended copy first goes another way.
    pub parting: Option<Parting>,
}

/// A line has run. A line that calls a function has a step before the call, and another after it
/// if it then changes a variable.
#[derive(Clone, PartialEq)]
pub struct Step {
    pub line: usize,
    /// The same for all the steps of one call.
    pub call: usize,
    /// How many calls are open round this one.
    pub depth: usize,
    pub function: String,
    /// The variables that it changed, by name. A call's first step is on the function's own line,
    /// and has all that the function can see.
    pub values: Vec<(String, String)>,
    /// The variables of this call that went out of scope before it.
    pub gone: Vec<String>,
}

pub struct Parting {
    /// An index into the steps.
    pub step: usize,
    /// A whole sentence on what the mended copy does there.
    pub text: String,
}

//! Searches small edits of the learner's code for one that passes.

use anyhow::Result;

use super::inquiry::{Inquiry, Line};

pub struct Fix {
    pub lines: Vec<Line>,
    pub source: String,
}

/// `observed` are the lines that watching the run has already pointed at.
pub fn search(_inquiry: &Inquiry, _observed: &[Line]) -> Result<Option<Fix>> {
    Ok(None)
}

//! Points at the lines of the learner's file that have to do with a failure.
//!
//! Everything here runs edited copies of the solution. A verdict never comes from one.

mod fix;
mod inquiry;
mod observe;

use anyhow::Result;

pub use inquiry::{Effort, Inquiry, Kind, Line};

const MOST_LINES: usize = 3;

#[derive(Default)]
pub struct Located {
    /// Best first.
    pub lines: Vec<Line>,
    /// The whole source, with a change that makes it pass.
    pub fixed: Option<String>,
}

pub fn locate(inquiry: &Inquiry) -> Result<Located> {
    let observed = observe::lines(inquiry)?;
    let mut located = fix::search(inquiry, &observed)?
        .map_or_else(Located::default, |fix| Located { lines: fix.lines, fixed: Some(fix.source) });
    // Once a change is known, where the answer came from adds nothing.
    let is_useful = |line: &Line| located.fixed.is_none() || line.kind != Kind::Returned;
    let observed: Vec<Line> = observed.into_iter().filter(is_useful).collect();
    located.lines.extend(observed);
    located.lines.truncate(MOST_LINES);
    Ok(located)
}

//! `judge trace --html`

use std::path::Path;

use anyhow::{Result, bail};

use super::subject::Subject;
use crate::checker::Judgement;
use crate::model::trace::Trace;

/// `judgement` is of the untouched file.
pub fn write(
    _path: &Path,
    _subject: &Subject,
    _judgement: &Judgement,
    _trace: &Trace,
) -> Result<()> {
    bail!("not written yet")
}

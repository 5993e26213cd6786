//! `judge debug`

use anyhow::{Result, bail};

use super::Outcome;
use crate::cli;
use crate::kit::Kit;

pub fn run(_kit: &Kit, _options: &cli::Debug) -> Result<Outcome> {
    bail!("not written yet")
}

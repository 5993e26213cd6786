//! Watches the solution run on a failing input.

use anyhow::Result;

use super::inquiry::{Inquiry, Line};

pub fn lines(_inquiry: &Inquiry) -> Result<Vec<Line>> {
    Ok(Vec::new())
}

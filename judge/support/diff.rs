//! Lines two sequences up.

use std::hash::Hash;

use similar::DiffOp;
use similar::algorithms::{Capture, Compact, Replace, myers};

use super::cache::fingerprint;

/// Naming one algorithm and one type of item keeps many copies of them out of the first build.
pub fn steps<T: Hash>(old: &[T], new: &[T]) -> Vec<DiffOp> {
    let [old, new] = [old, new].map(|items| Vec::from_iter(items.iter().map(fingerprint)));
    let mut steps = Compact::new(Replace::new(Capture::new()), &old, &new);
    let Ok(()) = myers::diff(&mut steps, &old, 0..old.len(), &new, 0..new.len());
    steps.into_inner().into_inner().into_ops()
}

//! What probes must know of Rust.

use crate::languages::probing::Probing;

pub struct RustProbing;

impl Probing for RustProbing {}

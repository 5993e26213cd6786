//! What probes must know of C++.

use crate::languages::probing::Probing;

pub struct CppProbing;

impl Probing for CppProbing {}

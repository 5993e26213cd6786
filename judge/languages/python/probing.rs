//! What probes must know of Python.

use crate::languages::probing::Probing;

pub struct PythonProbing;

impl Probing for PythonProbing {}

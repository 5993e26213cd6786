//! What probes must know of Java.

use crate::languages::probing::Probing;

pub struct JavaProbing;

impl Probing for JavaProbing {}

//! What a search for a fix must know of Rust.

use crate::languages::editing::Editing;

pub struct RustEditing;

impl Editing for RustEditing {}

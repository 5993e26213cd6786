//! What a search for a fix must know of C++.

use crate::languages::editing::Editing;

pub struct CppEditing;

impl Editing for CppEditing {}

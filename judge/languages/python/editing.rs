//! What a search for a fix must know of Python.

use crate::languages::editing::Editing;

pub struct PythonEditing;

impl Editing for PythonEditing {}

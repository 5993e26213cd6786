//! What a search for a fix must know of Java.

use crate::languages::editing::Editing;

pub struct JavaEditing;

impl Editing for JavaEditing {}

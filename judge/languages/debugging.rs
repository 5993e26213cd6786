//! What `judge debug` asks of a language.

pub trait Debugging: Sync {}

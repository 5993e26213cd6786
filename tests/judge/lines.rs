//! The lines that a slow, endless, growing or crashing run points at.

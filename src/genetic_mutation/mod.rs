//! The fewest mutations that turn one gene into another.

pub mod bank_scan;

pub mod letter_mutation;

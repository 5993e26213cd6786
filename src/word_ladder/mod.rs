//! The length of a shortest ladder. The end word need not be in the dictionary.

pub mod pairwise;

pub mod letter_mutation;

pub mod wildcard_buckets;

pub mod bidirectional;

pub mod tuned;

//! The length of a shortest ladder. The end word must be in the list.
//!
//! It has a module for each approach of [`word_ladder`](crate::word_ladder). `build.rs` writes
//! them: each is that approach's search, under the method in `wrapper.rs`.

include!(concat!(env!("OUT_DIR"), "/word_ladder_modern.rs"));

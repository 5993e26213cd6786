//! Annotated solutions to Word Ladder and the three problems that lead up to it.
//!
//! There is a module for each problem, and in it one for each approach, whose `Solution` has
//! LeetCode's signature:
//!
//! ```
//! use ladder_judge::word_ladder_modern::bidirectional::Solution;
//!
//! let words = ["hot", "dot", "dog", "cog"].map(String::from).to_vec();
//! assert_eq!(Solution::ladder_length("hit".into(), "cog".into(), words), 5);
//! ```
//!
//! Each algorithm is written once, as a *core* in `length/`, `ladders/`, `levels/`, `mutations/`
//! or `turns/`. A file in `adapters/` gives a core one problem's signature and rules.
//!
//! The ladder solutions expect lowercase words of one length; `tuned` takes any strings.
#![forbid(unsafe_code)]

mod tree;
pub use tree::TreeNode;

/// Shared with the `judge` binary. Not part of the library's stable interface.
#[doc(hidden)]
pub mod tuned {
    pub mod graph;
    pub(crate) mod meeting;
    pub(crate) mod small;
    pub mod words;
}

mod length {
    pub mod bidirectional;
    pub mod letter_mutation;
    pub mod pairwise;
    pub mod tuned;
    pub mod wildcard_buckets;
}

mod ladders {
    pub mod bidirectional;
    pub mod parent_graph;
    pub mod tuned;
}

mod levels {
    pub mod depth_first;
    pub mod queue;
}

mod mutations {
    pub mod bank_scan;
    pub mod letter_mutation;
}

mod turns {
    pub mod bidirectional;
    pub mod breadth_first;
}

/// Joins each core to the problem's adapter.
macro_rules! approaches {
    ($adapter:literal, $cores:ident: $($approach:ident),+) => {$(
        #[doc = concat!("The approach in `src/", stringify!($cores), "/", stringify!($approach), ".rs`.")]
        pub mod $approach {
            use crate::$cores::$approach::*;

            /// Carries the method, as on LeetCode.
            pub struct Solution;

            include!($adapter);
        }
    )+};
}

/// The length of a shortest ladder. The end word need not be in the dictionary.
pub mod word_ladder {
    approaches!("adapters/word_ladder.rs", length: pairwise, letter_mutation, wildcard_buckets, bidirectional, tuned);
}

/// The length of a shortest ladder. The end word must be in the list.
pub mod word_ladder_modern {
    approaches!("adapters/word_ladder_modern.rs", length: pairwise, letter_mutation, wildcard_buckets, bidirectional, tuned);
}

/// Every shortest ladder. The end word need not be in the dictionary.
pub mod word_ladder_ii {
    approaches!("adapters/word_ladder_ii.rs", ladders: parent_graph, bidirectional, tuned);
}

/// Every shortest ladder. The end word must be in the list.
pub mod word_ladder_ii_modern {
    approaches!("adapters/word_ladder_ii_modern.rs", ladders: parent_graph, bidirectional, tuned);
}

/// A binary tree's values, level by level.
pub mod level_order {
    approaches!("adapters/level_order.rs", levels: queue, depth_first);
}

/// The fewest mutations that turn one gene into another.
pub mod genetic_mutation {
    approaches!("adapters/genetic_mutation.rs", mutations: bank_scan, letter_mutation);
}

/// The fewest turns that open a four-wheel lock.
pub mod open_the_lock {
    approaches!("adapters/open_the_lock.rs", turns: breadth_first, bidirectional);
}

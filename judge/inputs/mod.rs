//! The kinds of input. Each validates, generates, shrinks and draws its own.
//!
//! Most are the kind of one parameter: scalars, lists, trees, grids and graphs. `declared` joins
//! those into a whole input. `words` and `lock` are kinds of a whole input, which a manifest names
//! in `extra`.

mod declared;
mod graph;
mod grid;
mod inspector;
mod items;
mod kind;
mod list;
mod lock;
mod maker;
mod recipe;
mod rng;
mod row;
mod scalar;
mod slot;
mod text;
mod tree;
pub mod words;

pub use declared::{Declared, extents, unreached_bounds, weight};
pub use grid::window;
pub use inspector::Flaw;
pub use kind::{Experiment, InputKind, Move, WrongAnswer};
pub use recipe::Recipe;
pub use rng::Rng;

/// The kinds that a manifest may name in `extra`.
pub static NAMED: [(&str, &dyn InputKind); 4] =
    [words::ORIGINAL, words::MODERN, words::GENES, ("lock", &lock::Lock)];

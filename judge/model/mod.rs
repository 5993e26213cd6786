//! What every stage speaks of: values, their types, a problem's signature, limits and verdicts.

pub mod constraints;
pub mod limits;
pub mod literal;
pub mod signature;
pub mod tree;
pub mod types;
pub mod value;
pub mod verdict;
pub mod wire;

pub use constraints::Flaw;
pub use limits::Limits;
pub use signature::{Compare, Parameter, Signature};
pub use types::Type;
pub use value::{Input, Value};
pub use verdict::Verdict;

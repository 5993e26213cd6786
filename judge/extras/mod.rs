//! What the judge knows about particular problems. A manifest opts in with `extra = "name"`.

pub mod ladder;
mod lock;

use crate::inputs::moves::Move;
use crate::inputs::{Recipe, Rng, plain};
use crate::model::{Flaw, Input, Signature, Value};

/// Every default is what a problem gets that names no extra.
pub trait Extra: Sync {
    /// What the manifest must declare for this extra to work, if it does not.
    fn unmet_need(&self, _signature: &Signature) -> Option<&'static str> {
        None
    }

    /// Constraints that the manifest cannot state, such as those between two parameters.
    fn flaw(&self, _signature: &Signature, _input: &[Value]) -> Option<Flaw> {
        None
    }

    /// An input of at most `size` items. The caller asks again if it is outside the constraints.
    fn generate(&self, signature: &Signature, rng: &mut Rng, size: usize) -> Input {
        plain::generate(signature, rng, size)
    }

    fn follow(&self, signature: &Signature, recipe: &Recipe) -> Result<Input, String> {
        let known = || format!("the shapes are {}", plain::SHAPES.join(", "));
        plain::from_recipe(signature, recipe).ok_or_else(known)
    }

    /// Shrinking moves to try before the plain ones.
    fn simpler<'a>(&'a self, _signature: &'a Signature, _input: &'a [Value]) -> Vec<Move<'a>> {
        Vec::new()
    }

    /// Why `actual`, which has the right type, is not the answer.
    fn reasons(&self, _input: &[Value], _expected: &Value, _actual: &Value) -> Vec<String> {
        Vec::new()
    }

    fn experiments(&self, _signature: &Signature, _input: &[Value]) -> Vec<Experiment> {
        Vec::new()
    }

    /// The number that stands for "there is none", and those words.
    fn no_answer(&self) -> Option<(i64, &'static str)> {
        None
    }

    /// What an answer that is always off by this much is counting.
    fn miscount(&self, _offset: i64) -> Option<&'static str> {
        None
    }

    /// The rules under which `judge explain` shows this problem's search, if it can.
    fn ladder_rules(&self) -> Option<ladder::Rules> {
        None
    }
}

/// A claim about a failing input, made only if the solution behaves as the claim predicts.
pub struct Experiment {
    pub claim: String,
    pub passes: Vec<Input>,
    /// Controls: changes of the same sort that should not help.
    pub still_fails: Vec<Input>,
}

pub struct Plain;

impl Extra for Plain {}

pub static ALL: [(&str, &dyn Extra); 4] = [
    ("ladder-original", &ladder::Ladder::ORIGINAL),
    ("ladder-modern", &ladder::Ladder::MODERN),
    ("genes", &ladder::Ladder::GENES),
    ("lock", &lock::Lock),
];

//! The input that a manifest declares: each parameter of its own kind, and bounds between them.

mod generate;
mod hard;
mod shrink;

use super::inspector::{Flaw, Inspector};
use super::kind::{InputKind, Move, WrongAnswer};
use super::list::kind_of;
use super::recipe::Recipe;
use super::rng::Rng;
use super::slot::Slot;
use crate::model::picture::{Explanation, Picture, Proof, Tone};
use crate::model::rules::Sign;
use crate::model::{Input, Scope, Signature, Type, Value};
pub use hard::extents;
pub use shrink::weight;

pub struct Declared;

/// The parameter that says most about an input: a shaped one, else the first of the largest.
fn main_slot<'a>(signature: &'a Signature, input: &[Value]) -> Slot<'a> {
    let rank = |slot: &Slot| {
        let is_drawn = slot.parameter.shape.is_some() || slot.kind.has_nodes();
        (
            is_drawn,
            slot.kind.is_sized(),
            *slot.kind == Type::Str,
            !is_drawn && input[slot.index].size() > 0,
        )
    };
    let last_to_first = Slot::all(signature).collect::<Vec<Slot>>().into_iter().rev();
    last_to_first.max_by_key(rank).unwrap_or(Slot::of(signature, 0))
}

fn inspect(signature: &Signature, input: &[Value], inspector: &mut Inspector) {
    let scope = Scope::of(input);
    for (slot, value) in Slot::all(signature).zip(input) {
        inspector.inside(slot.index, |inspector| {
            kind_of(slot).inspect(slot, &scope, value, inspector);
            if let Some(other) = slot.parameter.differs_from.filter(|&other| input[other] == *value)
            {
                let (name, other) = (&slot.parameter.name, &signature.parameters[other].name);
                inspector.note(|| format!("`{name}` equals `{other}`"), Some("make them differ"));
            }
        });
    }
    for rule in &signature.rules.written {
        let links = rule.links.iter().filter(|link| link.rows_of().is_none());
        for link in links.filter(|link| !link.holds(&|(measure, index)| scope.get(measure, index)))
        {
            let [left, right] =
                link.sides.each_ref().map(|side| side.evaluate(&|what, at| scope.get(what, at)));
            let cause = || format!("{left} and {right} break the rule {}", rule.spelling);
            // A solution may rely on a rule between parameters, or on one such as an even length.
            let is_a_bound =
                link.variables.len() == 1 && matches!(link.sign, Sign::Less | Sign::AtMost);
            let fix = (!is_a_bound).then_some("change the input so that it holds");
            let index = link.variables.first().map_or(0, |&(_, index)| index);
            inspector.inside(index, |inspector| inspector.note(cause, fix));
        }
    }
}

/// Such as "the most `rows` of `grid`", for each bound that none of the inputs meets.
pub fn unreached_bounds(signature: &Signature, inputs: &[&[Value]]) -> Vec<String> {
    let mut inspector = Inspector { reached: Some(Default::default()), ..Inspector::default() };
    inputs.iter().for_each(|input| inspect(signature, input, &mut inspector));
    let mut unreached: Vec<String> = Vec::new();
    for ((index, key), ends) in inspector.reached.unwrap_or_default() {
        let name = &signature.parameters[index].name;
        let missed = ["least", "most"].into_iter().zip(ends).filter(|(_, is_met)| !is_met);
        unreached.extend(missed.map(|(end, _)| format!("the {end} `{key}` of `{name}`")));
    }
    unreached
}

/// The proof's sentences, and then its labels and paths, laid over the input.
fn proof_lines(signature: &Signature, input: &[Value], proof: &Proof) -> Vec<String> {
    let slot = main_slot(signature, input);
    let overlay = kind_of(slot).overlay(slot, &Scope::of(input), &input[slot.index], proof);
    proof.sentences.iter().cloned().chain(overlay).collect()
}

impl InputKind for Declared {
    fn flaws(&self, signature: &Signature, input: &[Value]) -> Vec<Flaw> {
        let mut inspector = Inspector::default();
        inspect(signature, input, &mut inspector);
        inspector.flaws
    }

    fn largest_size(&self, signature: &Signature) -> usize {
        generate::largest_size(signature)
    }

    fn generate(&self, signature: &Signature, rng: &mut Rng, size: usize) -> Input {
        generate::at_random(signature, rng, size)
    }

    fn follow(
        &self,
        signature: &Signature,
        recipe: &Recipe,
        given: &[Option<Value>],
    ) -> Result<Input, String> {
        generate::from_recipe(signature, recipe, given)
    }

    fn hard_shapes(&self, signature: &Signature) -> Vec<&'static str> {
        hard::shapes(signature)
    }

    fn largest_hard_size(&self, signature: &Signature) -> usize {
        hard::largest_size(signature)
    }

    fn hard_input(&self, signature: &Signature, shape: &str, size: usize) -> Option<Input> {
        Some(hard::input(signature, shape, size))
    }

    fn simpler<'a>(&'a self, signature: &'a Signature, input: &'a [Value]) -> Vec<Move<'a>> {
        shrink::simpler(signature, input)
    }

    fn describe_size(&self, signature: &Signature, input: &[Value]) -> String {
        let slot = main_slot(signature, input);
        let described = kind_of(slot).describe_size(slot, &Scope::of(input), &input[slot.index]);
        described.unwrap_or_else(|| format!("{} = {}", slot.parameter.name, input[slot.index]))
    }

    fn counts(&self, signature: &Signature, input: &[Value]) -> Vec<(usize, &'static str)> {
        let slot = main_slot(signature, input);
        kind_of(slot).counts(slot, &Scope::of(input), &input[slot.index])
    }

    fn sketch(&self, signature: &Signature, input: &[Value]) -> Vec<(&'static str, String)> {
        let scope = Scope::of(input);
        Slot::all(signature)
            .filter_map(|slot| kind_of(slot).sketch(slot, &scope, &input[slot.index]))
            .collect()
    }

    fn reasons(&self, signature: &Signature, wrong: &WrongAnswer) -> Vec<String> {
        let lines = proof_lines(signature, wrong.input, wrong.proof);
        Vec::from_iter((!lines.is_empty()).then(|| lines.join("\n")))
    }

    fn explain(&self, signature: &Signature, input: &[Value], proof: &Proof) -> Explanation {
        let slot = main_slot(signature, input);
        let lines = proof_lines(signature, input, proof);
        let fields = [("proof".to_string(), lines.join("\n").into())].into_iter().collect();
        let others = Slot::all(signature).filter(|other| other.index != slot.index);
        let others = others
            .map(|other| format!("{} = {}", other.parameter.name, input[other.index].clipped(30)));
        let own = format!("{}: {}", slot.parameter.name, self.describe_size(signature, input));
        let picture = Picture {
            title: [own].into_iter().chain(others).collect::<Vec<String>>().join("; "),
            caption: proof.sentences.first().map_or("", |first| first.trim_end_matches(':')).into(),
            figure: kind_of(slot).draw(slot, &Scope::of(input), &input[slot.index], proof),
        };
        let lines = lines.into_iter().map(|line| vec![(Tone::Plain, line)]).collect();
        Explanation { lines, picture, fields }
    }
}

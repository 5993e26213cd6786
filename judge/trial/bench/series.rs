//! Legal inputs of one shape, each about twice as large as the one before.

use anyhow::Result;

use crate::checker::Question;
use crate::inputs::extents;
use crate::model::{Input, Signature};
use crate::support::parallel;
use crate::trial::Oracle;

/// Of inputs that hold many items. A number that is the size may double far more often.
const MOST_STEPS: usize = 8;
/// A series with fewer steps shows no growth.
const FEWEST_STEPS: usize = 3;
/// For want of a shape, the largest of this many generated inputs stands for each size.
const TRIES: u64 = 4;

pub struct Series {
    pub shape: &'static str,
    /// What n is.
    pub meaning: String,
    /// Each n and its input, in ascending order.
    pub steps: Vec<(usize, Question)>,
    /// Whether larger inputs were left out, as the reference could not answer them.
    pub is_cut_short: bool,
}

/// The problem's hard shapes. Generated inputs join them if none has several legal sizes, or if a
/// validator may have refused the large ones.
pub fn all(oracle: &Oracle) -> Result<Vec<Series>> {
    let (kind, signature) = (oracle.problem.kind, &oracle.problem.signature);
    let of_shape = |&shape: &&'static str| {
        Series::of(oracle, shape, |size| {
            let input = kind.hard_input(signature, shape, size);
            let Some(input) = input.filter(|input| oracle.problem.allows(input)) else {
                return Ok(None);
            };
            Ok(oracle.inputs.refusals(&[&input])?[0].is_none().then_some(input))
        })
    };
    let shapes = parallel::map(&kind.hard_shapes(signature), of_shape);
    let mut all: Vec<Series> = shapes.into_iter().collect::<Result<_>>()?;
    let is_short = |series: &Series| series.steps.len() < FEWEST_STEPS;
    if all.iter().all(is_short) || oracle.inputs.validator.is_some() {
        all.push(Series::of(oracle, "generated", |size| {
            let orders: Vec<_> = (0..TRIES).map(|number| (number, size)).collect();
            let inputs = oracle.inputs.generate(0, &orders)?.tries.into_iter();
            Ok(inputs.map(|(_, input)| input).max_by_key(|input| main_extent(signature, input).1))
        })?);
    }
    let longest = all.iter().map(|series| series.steps.len()).max().unwrap_or(0);
    all.retain(|series| series.steps.len() >= longest.clamp(1, FEWEST_STEPS));
    Ok(all)
}

/// The index of the largest parameter, and its n.
fn main_extent(signature: &Signature, input: &Input) -> (usize, usize) {
    let extents = extents(signature, input).into_iter().enumerate().rev();
    let main = extents.max_by_key(|(_, extent)| (extent.is_a_count, extent.n));
    main.map_or((0, 0), |(index, extent)| (index, extent.n))
}

impl Series {
    fn of(
        oracle: &Oracle,
        shape: &'static str,
        make: impl Fn(usize) -> Result<Option<Input>>,
    ) -> Result<Self> {
        let (kind, signature) = (oracle.problem.kind, &oracle.problem.signature);
        let (mut main, mut meaning) = (None, String::new());
        let mut inputs: Vec<(usize, Input)> = Vec::new();
        let halves = |&size: &usize| (size > 1).then_some(size / 2);
        for size in std::iter::successors(Some(kind.largest_hard_size(signature)), halves) {
            let Some(input) = make(size)? else { continue };
            let index = *main.get_or_insert_with(|| main_extent(signature, &input).0);
            let extent = extents(signature, &input).swap_remove(index);
            // Where a bound holds the input back, half the size makes much the same one.
            if extent.n > 0
                && inputs.last().is_none_or(|&(larger, _)| extent.n <= larger - larger.div_ceil(4))
            {
                inputs.push((extent.n, input));
                meaning = extent.meaning;
            }
            if inputs.len() == MOST_STEPS && extent.is_a_count && oracle.problem.unchecked.is_none()
            {
                break;
            }
        }
        inputs.reverse();
        let largest = inputs.last().map(|(n, _)| *n);
        let steps = oracle.pose(inputs)?;
        Ok(Self { shape, meaning, is_cut_short: steps.last().map(|(n, _)| *n) < largest, steps })
    }
}

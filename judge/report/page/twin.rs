//! A trace names a node by its value, and a shrunk tree is often all zeros. So the solution is
//! run again on a twin of the input, whose nodes all differ, to see which node is which.

use rustc_hash::FxHashMap;

use crate::model::trace::Step;
use crate::model::{Input, Signature, Type, Value};

pub struct Twin {
    /// The nodes' values, in the input's order.
    pub values: Vec<i64>,
    /// One for each step of the learner's run, for as long as the two runs go alike.
    pub steps: Vec<Step>,
}

impl Twin {
    /// `None` if the nodes differ as they are, or if `trace` fails.
    pub fn of(
        signature: &Signature,
        input: &[Value],
        own: &[Step],
        trace: impl FnOnce(Input) -> Option<Vec<Step>>,
    ) -> Option<Self> {
        let mut kinds = signature.parameters.iter().map(|parameter| &parameter.kind);
        let index = kinds.position(|kind| matches!(kind, Type::Tree | Type::LinkedList))?;
        let mut items = input[index].items().to_vec();
        let old: Vec<i64> = nodes(&mut items).map(|value| *value).collect();
        let values = set_apart(&old);
        if values == old {
            return None;
        }
        nodes(&mut items).zip(&values).for_each(|(value, new)| *value = *new);
        let mut input = input.to_vec();
        input[index] = Value::List(items);
        let originals = values.iter().copied().zip(old).collect();
        Some(Self { steps: align(own, &trace(input)?, &originals), values })
    }
}

fn nodes(items: &mut [Value]) -> impl Iterator<Item = &mut i64> {
    items
        .iter_mut()
        .filter_map(|item| if let Value::Int(value) = item { Some(value) } else { None })
}

/// Raises each value as little as it takes to make all differ, which keeps their order.
fn set_apart(values: &[i64]) -> Vec<i64> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by_key(|&at| values[at]);
    let (mut apart, mut least) = (values.to_vec(), i64::MIN);
    for at in order {
        apart[at] = values[at].max(least);
        least = apart[at].saturating_add(1);
    }
    apart
}

/// A step after a call is there only if a variable changed, so either run may have one more.
fn align(own: &[Step], twin: &[Step], originals: &FxHashMap<i64, i64>) -> Vec<Step> {
    let follows_call = |steps: &[Step], at: usize| at > 0 && steps[at - 1].depth > steps[at].depth;
    let mut carried: FxHashMap<usize, Vec<(String, String)>> = FxHashMap::default();
    let (mut aligned, mut next): (Vec<Step>, usize) = (Vec::new(), 0);
    for (at, step) in own.iter().enumerate() {
        let is_same = |other: &Step| (other.line, other.call) == (step.line, step.call);
        let is_extra = follows_call(own, at) && !twin.get(next).is_some_and(is_same);
        let extras =
            (next..twin.len()).take_while(|&at| follows_call(twin, at) && !is_same(&twin[at]));
        let found = next + extras.count();
        match twin.get(found).filter(|other| is_same(other)) {
            Some(other) => {
                for extra in &twin[next..found] {
                    carried.entry(extra.call).or_default().extend(extra.values.clone());
                }
                let mut values = carried.remove(&step.call).unwrap_or_default();
                values.extend(other.values.clone());
                if !hold_the_same_nodes(&step.values, &values, originals) {
                    break;
                }
                aligned.push(Step { values, ..other.clone() });
                next = found + 1;
            }
            None if is_extra && hold_the_same_nodes(&step.values, &[], originals) => {
                aligned.push(Step { values: Vec::new(), ..step.clone() })
            }
            None => break,
        }
    }
    aligned
}

fn hold_the_same_nodes(
    own: &[(String, String)],
    twin: &[(String, String)],
    originals: &FxHashMap<i64, i64>,
) -> bool {
    own.iter().filter(|(_, text)| !text.ends_with('…')).all(|(name, text)| {
        let other = twin.iter().rfind(|(other, _)| other == name).map_or("", |(_, text)| text);
        let restored = nodes_in(other).map(|value| originals.get(&value).copied().unwrap_or(value));
        other.ends_with('…') || nodes_in(text).eq(restored)
    })
}

fn nodes_in(text: &str) -> impl Iterator<Item = i64> {
    text.split("Node(").skip(1).filter_map(|rest| rest.split_once(')')?.0.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn step(line: usize, depth: usize, node: Option<i64>) -> Step {
        let values =
            Vec::from_iter(node.map(|value| ("node".into(), format!("TreeNode({value})"))));
        Step { line, call: depth, depth, function: String::new(), values, gone: Vec::new() }
    }

    #[test]
    fn values_are_set_apart_in_their_order() {
        assert_eq!(set_apart(&[0, 1, 0, 7, -2]), [0, 2, 1, 7, -2]);
    }

    #[test]
    fn the_twin_counts_only_while_it_goes_the_same_way() {
        let originals = FxHashMap::from_iter([(0, 0), (1, 0), (5, 5)]);
        let own = [step(1, 0, Some(0)), step(7, 1, None), step(2, 0, None), step(3, 0, Some(5))];
        let with_an_extra_step =
            [&own[..2], &[step(1, 0, Some(1)), step(2, 0, None), step(3, 0, Some(5))]].concat();
        let aligned = align(&own, &with_an_extra_step, &originals);
        assert!(aligned == [&own[..2], &[step(2, 0, Some(1)), step(3, 0, Some(5))]].concat());

        for last in [step(4, 0, Some(5)), step(3, 0, Some(1))] {
            assert_eq!(align(&own, &[&own[..3], &[last]].concat(), &originals).len(), 3);
        }
    }
}

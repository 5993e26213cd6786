//! Open the Lock: dead ends that are actually in the way, and a route as proof.

use std::collections::VecDeque;

use super::Extra;
use crate::inputs::Rng;
use crate::model::{Flaw, Input, Signature, Type, Value};

pub struct Lock;

const CODES: usize = 10_000;

fn turns(code: usize) -> impl Iterator<Item = usize> {
    [1000, 100, 10, 1].into_iter().flat_map(move |wheel| {
        let digit = code / wheel % 10;
        [1, 9].map(|turn| code - digit * wheel + (digit + turn) % 10 * wheel)
    })
}

fn spell(code: usize) -> Value {
    Value::text(&format!("{code:04}"))
}

fn read(value: &Value) -> usize {
    value.as_str().parse::<usize>().unwrap_or(0) % CODES
}

/// A shortest route from 0000, both ends included.
fn route(dead: &[usize], target: usize) -> Option<Vec<usize>> {
    let mut parent: Vec<Option<usize>> = vec![None; CODES];
    dead.iter().for_each(|&code| parent[code] = Some(code));
    let mut queue: VecDeque<usize> =
        parent[0].replace(0).is_none().then_some(0).into_iter().collect();
    while let Some(code) = queue.pop_front() {
        if code == target {
            let back = std::iter::successors(Some(code), |&at| parent[at].filter(|_| at != 0));
            return Some(back.collect::<Vec<usize>>().into_iter().rev().collect());
        }
        for next in turns(code) {
            if parent[next].is_none() {
                parent[next] = Some(code);
                queue.push_back(next);
            }
        }
    }
    None
}

impl Extra for Lock {
    fn unmet_need(&self, signature: &Signature) -> Option<&'static str> {
        let fits = matches!(&signature.parameters[..], [dead, target]
            if dead.kind.item() == Some(&Type::Str) && target.kind == Type::Str);
        (!fits || signature.returns != Type::Int).then_some("a list of codes, a code, and an int")
    }

    fn flaw(&self, _: &Signature, input: &[Value]) -> Option<Flaw> {
        let at = input[0].items().iter().position(|dead| *dead == input[1])?;
        let (cause, fix) = ("the target is a dead end", "take it out of `deadends`");
        Some(Flaw::fatal(&[0, at], cause.into(), fix.into()))
    }

    fn generate(&self, _: &Signature, rng: &mut Rng, size: usize) -> Input {
        let wander = |rng: &mut Rng, from: usize, most: usize| {
            (0..rng.below(most + 1)).fold(from, |at, _| turns(at).nth(rng.below(8)).unwrap_or(at))
        };
        let reach = rng.pick(&[3, 6, 12]);
        let target = if rng.one_in(4) { rng.below(CODES) } else { wander(rng, 0, reach) };
        let (style, centre) = (rng.below(4), rng.pick(&[0, target]));
        let mut dead: Vec<usize> = Vec::new();
        if style == 0 {
            // A wall around one end, sometimes with a gap.
            dead.extend(turns(centre).filter(|_| !rng.one_in(12)));
        }
        for attempt in 0..size.max(1) {
            // Cutting the best route, again and again, forces detours.
            let best = (style == 1 && attempt < 6).then(|| route(&dead, target)).flatten();
            dead.push(match best {
                Some(best) if best.len() > 2 => rng.pick(&[best[1], best[best.len() - 2]]),
                _ if style == 2 => wander(rng, centre, 2 + size.ilog2() as usize),
                _ => rng.below(CODES),
            });
        }
        dead.retain(|&code| code != 0);
        if rng.one_in(12) {
            dead.insert(0, 0);
        }
        dead.retain(|&code| code != target);
        dead.truncate(size.max(1));
        dead.sort_unstable();
        dead.dedup();
        rng.shuffle(&mut dead);
        vec![Value::List(dead.into_iter().map(spell).collect()), spell(target)]
    }

    fn reasons(&self, input: &[Value], _: &Value, _: &Value) -> Vec<String> {
        let dead: Vec<usize> = input[0].items().iter().map(read).collect();
        vec![match route(&dead, read(&input[1])) {
            Some(route) => {
                let codes: Vec<String> = route.iter().map(|code| format!("{code:04}")).collect();
                format!("a shortest route is {}", codes.join(" -> "))
            }
            None if dead.contains(&0) => "there is no way: 0000 is itself a dead end".into(),
            None => "there is no way: every route meets a dead end".into(),
        }]
    }

    fn no_answer(&self) -> Option<(i64, &'static str)> {
        Some((-1, "there is no way"))
    }

    fn miscount(&self, offset: i64) -> Option<&'static str> {
        (offset == 1).then_some("it counts codes, and the answer counts turns")
    }
}

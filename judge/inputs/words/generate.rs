//! Inputs for `judge stress`. Random words are almost never neighbours, so each has a structure.

use super::puzzle::Rules;
use super::word_graph::{self, Word, WordGraph, letter_at, with_letter};
use crate::inputs::rng::Rng;
use crate::model::{Input, Scope, Signature};

pub fn puzzle(signature: &Signature, rules: Rules, rng: &mut Rng, size: usize) -> Input {
    let alphabet = super::puzzle::alphabet(signature);
    let (shortest, longest) = super::puzzle::lengths(signature).unwrap_or(1..=1).into_inner();
    // Many words need long words to fit.
    let roomy = (size.max(1).ilog(5) as usize + 1).clamp(shortest, longest);
    let length = rng.within(roomy..=longest);
    let mut letters = rng.permutation(alphabet.len());
    // The last styles stop short of a large size, and the largest inputs must be large.
    let style = rng.below(if size > 1000 { 6 } else { 8 });
    let few = if style < 4 { rng.within(2..=4) } else { rng.within(4..=8) };
    if size < 100 && !rng.one_in(4) || style < 3 {
        letters.truncate(few);
    }

    let graph = &mut WordGraph::new(rng, length, letters, size + 2);
    let begin = graph.random_word();
    graph.add(begin);
    let mut end = match style {
        0..=2 => cloud(graph, begin, size),
        3 => near_misses(graph, begin, size),
        4 | 5 => branching_corridor(graph, begin, size),
        6 | 7 if size > 60 && graph.rng.one_in(2) => dead_ends(graph, begin, size),
        6 => diamonds(graph, begin, size),
        _ => two_routes(graph, begin, size),
    };
    while end == begin {
        end = graph.mutation(begin);
    }

    let mut words = std::mem::take(&mut graph.words);
    let mut ends = [begin, end];
    words.retain(|word| !ends.contains(word));
    if rng.one_in(2) {
        ends.reverse();
    }
    if rng.one_in(6) && !words.is_empty() {
        // A missing link often leaves no ladder at all.
        words.swap_remove(rng.below(words.len()));
    }
    let end_is_listed = !rng.one_in(if rules == Rules::Modern { 8 } else { 2 });
    let listed = [(ends[0], rng.one_in(3)), (ends[1], end_is_listed)];
    let listed: Vec<Word> = listed.iter().filter(|end| end.1).map(|end| end.0).collect();
    words.truncate(size.saturating_sub(listed.len()));
    words.extend(listed);
    rng.shuffle(&mut words);
    let least = signature.parameters[2]
        .size
        .as_ref()
        .map_or(0, |size| *size.counts(&Scope::unknown(3)).start());
    words.truncate(size.max(least));
    word_graph::to_input(alphabet, length, ends, &words)
}

/// A good part of a small space: full of diamonds, words with many parents, and detours.
fn cloud(graph: &mut WordGraph, begin: Word, size: usize) -> Word {
    let wanted_space = (size + 2) * graph.rng.within(1..=4);
    let mut varying = graph.rng.permutation(graph.length);
    varying.truncate(wanted_space.ilog(graph.letters.len()) as usize + 1);
    let mut word = begin;
    for _ in 0..3 * size + 1 {
        word = varying
            .iter()
            .fold(begin, |word, &at| with_letter(word, at, graph.rng.pick(&graph.letters)));
        if graph.words.len() > size {
            break;
        }
        graph.add(word);
    }
    word
}

/// Words that look like neighbours to a careless test: two letters changed, swapped or shifted.
fn near_misses(graph: &mut WordGraph, begin: Word, size: usize) -> Word {
    let mut word = begin;
    for _ in 0..size.max(1) {
        let parent = if graph.rng.one_in(3) { graph.rng.pick(&graph.words) } else { word };
        let (a, b, length) =
            (graph.rng.below(graph.length), graph.rng.below(graph.length), graph.length);
        word = match graph.rng.below(6) {
            0 => with_letter(with_letter(parent, a, letter_at(parent, b)), b, letter_at(parent, a)),
            1 => (0..length)
                .fold(0, |w, at| with_letter(w, at, letter_at(parent, (at + 1) % length))),
            2 => {
                let halfway = graph.mutation(parent);
                graph.mutation(halfway)
            }
            _ => graph.mutation(parent),
        };
        graph.add(word);
    }
    word
}

fn branching_corridor(graph: &mut WordGraph, begin: Word, size: usize) -> Word {
    let steps = if graph.rng.one_in(2) { size } else { graph.rng.within(size / 2..=size) };
    let end = graph.corridor(begin, steps);
    graph.thicken(size + 1);
    end
}

fn diamonds(graph: &mut WordGraph, begin: Word, size: usize) -> Word {
    let mut hub = begin;
    // Few enough that the answer stays within the constraints.
    let mut ladders: usize = 1;
    while graph.length > 1 && graph.words.len() + 5 <= size + 1 && ladders < 500 {
        let widest = ((size - graph.words.len()) / 2).min(graph.letters.len() - 2).max(2);
        let routes = graph.rng.within(2..=widest);
        let Some(next) = graph.stage(hub, routes) else { break };
        (hub, ladders) = (next, ladders * routes);
    }
    graph.corridor(hub, (size + 1).saturating_sub(graph.words.len()).min(3))
}

/// A corridor, and as deep as it is long, more paths to nowhere than anyone can list.
fn dead_ends(graph: &mut WordGraph, begin: Word, size: usize) -> Word {
    let is_lopsided = !graph.rng.one_in(3);
    let stages = (size / if is_lopsided { 9 } else { 13 }).min(40);
    let end = graph.corridor(begin, 3 * stages + 2);
    graph.stages(begin, stages, 2);
    if is_lopsided {
        graph.leaves(end, 6);
    } else {
        graph.stages(end, stages, 2);
    }
    end
}

/// A cycle. The way that heads straight for the end word is often the longer, or cut.
fn two_routes(graph: &mut WordGraph, begin: Word, size: usize) -> Word {
    let steps = graph.rng.within(size / 3..=size / 2 + 1);
    let end = graph.corridor(begin, steps);
    graph.join(begin, end, size.saturating_sub(steps));
    graph.thicken(size + 1);
    end
}

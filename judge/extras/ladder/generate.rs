//! Inputs for `judge stress`. Random words are almost never neighbours, so each has a structure.

use super::Rules;
use super::web::{self, Web, Word, letter_at, with_letter};
use crate::inputs::Rng;
use crate::model::{Input, Signature};

pub fn puzzle(signature: &Signature, rules: Rules, rng: &mut Rng, size: usize) -> Input {
    let alphabet = super::alphabet(signature);
    let (shortest, longest) = signature.parameters[0].length.clone().unwrap_or(1..=1).into_inner();
    // Many words need long words to fit.
    let roomy = (size.max(1).ilog(5) as usize + 1).clamp(shortest, longest);
    let length = rng.within(roomy..=longest);
    let mut letters = rng.permutation(alphabet.len());
    let style = rng.below(8);
    let few = if style < 4 { rng.within(2..=4) } else { rng.within(4..=8) };
    if size < 100 && !rng.one_in(4) || style < 3 {
        letters.truncate(few);
    }

    let web = &mut Web::new(rng, length, letters, size + 2);
    let begin = web.random_word();
    web.add(begin);
    let mut end = match style {
        0..=2 => cloud(web, begin, size),
        3 => near_misses(web, begin, size),
        4 | 5 => branching_corridor(web, begin, size),
        6 if size > 60 && web.rng.one_in(2) => dead_ends(web, begin, size),
        6 => diamonds(web, begin, size),
        _ => two_routes(web, begin, size),
    };
    while end == begin {
        end = web.mutation(begin);
    }

    let mut words = std::mem::take(&mut web.words);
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
    let least = signature.parameters[2].size.as_ref().map_or(0, |size| *size.start());
    words.truncate(size.max(least));
    web::to_input(alphabet, length, ends, &words)
}

/// A good part of a small space: full of diamonds, words with many parents, and detours.
fn cloud(web: &mut Web, begin: Word, size: usize) -> Word {
    let wanted_space = (size + 2) * web.rng.within(1..=4);
    let mut varying = web.rng.permutation(web.length);
    varying.truncate(wanted_space.ilog(web.letters.len()) as usize + 1);
    let mut word = begin;
    for _ in 0..3 * size + 1 {
        word = varying
            .iter()
            .fold(begin, |word, &at| with_letter(word, at, web.rng.pick(&web.letters)));
        if web.words.len() > size {
            break;
        }
        web.add(word);
    }
    word
}

/// Words that look like neighbours to a careless test: two letters changed, swapped or shifted.
fn near_misses(web: &mut Web, begin: Word, size: usize) -> Word {
    let mut word = begin;
    for _ in 0..size.max(1) {
        let parent = if web.rng.one_in(3) { web.rng.pick(&web.words) } else { word };
        let (a, b, length) = (web.rng.below(web.length), web.rng.below(web.length), web.length);
        word = match web.rng.below(6) {
            0 => with_letter(with_letter(parent, a, letter_at(parent, b)), b, letter_at(parent, a)),
            1 => (0..length)
                .fold(0, |w, at| with_letter(w, at, letter_at(parent, (at + 1) % length))),
            2 => {
                let halfway = web.mutation(parent);
                web.mutation(halfway)
            }
            _ => web.mutation(parent),
        };
        web.add(word);
    }
    word
}

fn branching_corridor(web: &mut Web, begin: Word, size: usize) -> Word {
    let steps = if web.rng.one_in(2) { size } else { web.rng.within(size / 2..=size) };
    let end = web.corridor(begin, steps);
    web.thicken(size + 1);
    end
}

fn diamonds(web: &mut Web, begin: Word, size: usize) -> Word {
    let mut hub = begin;
    // Few enough that the answer stays within the constraints.
    let mut ladders: usize = 1;
    while web.length > 1 && web.words.len() + 5 <= size + 1 && ladders < 500 {
        let widest = ((size - web.words.len()) / 2).min(web.letters.len() - 2).max(2);
        let routes = web.rng.within(2..=widest);
        let Some(next) = web.stage(hub, routes) else { break };
        (hub, ladders) = (next, ladders * routes);
    }
    web.corridor(hub, (size + 1).saturating_sub(web.words.len()).min(3))
}

/// A corridor, and as deep as it is long, more paths to nowhere than anyone can list.
fn dead_ends(web: &mut Web, begin: Word, size: usize) -> Word {
    let stages = (size / 13).min(30);
    let end = web.corridor(begin, 3 * stages);
    web.stages(begin, stages, 2);
    web.stages(end, stages, 2);
    end
}

/// A ring. The way that heads straight for the end word is often the longer, or cut.
fn two_routes(web: &mut Web, begin: Word, size: usize) -> Word {
    let steps = web.rng.within(size / 3..=size / 2 + 1);
    let end = web.corridor(begin, steps);
    web.join(begin, end, size.saturating_sub(steps));
    web.thicken(size + 1);
    end
}

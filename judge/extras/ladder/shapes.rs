//! The large inputs that a case may name in `generate`. docs/cases.md describes each.

use ladder_judge::tuned::words::one_lane_differs;

use super::web::{self, LONGEST, Web, Word, with_letter};
use crate::inputs::{Recipe, Rng};
use crate::model::{Input, Signature};

const SHAPES: &str =
    "chain, tour, diamonds, thicket, maze, island, bush, bushes, dead-ends, long-decoy";

pub fn follow(signature: &Signature, recipe: &Recipe) -> Result<Input, String> {
    let alphabet = super::alphabet(signature);
    let length = recipe.letters.unwrap_or(5);
    if !(1..=LONGEST).contains(&length) {
        return Err(format!("`letters` must be from 1 to {LONGEST}"));
    }
    let (size, routes) = (recipe.size.unwrap_or(100), recipe.routes.unwrap_or(2));
    let rng = &mut Rng::new(recipe.seed, 0);
    let letters = rng.permutation(alphabet.len());
    let web = &mut Web::new(rng, length, letters, size);
    let ends = match recipe.shape.as_str() {
        "chain" => chain(web, size),
        "tour" => tour(web, alphabet, &recipe.through),
        "diamonds" => diamonds(web, size, routes),
        "thicket" => thicket(web, size, routes),
        "maze" => maze(web, size, routes),
        "island" => island(web, size),
        "bush" => bushes(web, [size, 0]),
        "bushes" => bushes(web, [size / 2; 2]),
        "dead-ends" => dead_ends(web),
        "long-decoy" => long_decoy(web),
        _ => return Err(format!("the shapes are {SHAPES}")),
    };
    let mut ends = ends.ok_or("it does not fit: ask for more letters, or a smaller size")?;
    if recipe.reversed {
        ends.reverse();
    }
    web.words.retain(|&word| word != ends[0]);
    web.rng.shuffle(&mut web.words);
    Ok(web::to_input(alphabet, length, ends, &web.words))
}

/// Each position runs through the whole alphabet in turn, so every letter is needed everywhere.
fn chain(web: &mut Web, size: usize) -> Option<[Word; 2]> {
    let mut decks: Vec<Vec<usize>> = vec![Vec::new(); web.length];
    let mut deal = |web: &mut Web, word: Word, position: usize| {
        if decks[position].is_empty() {
            decks[position] = web.rng.permutation(web.letters.len());
        }
        with_letter(word, position, decks[position].pop().unwrap_or(0))
    };
    let begin = (0..web.length).fold(0, |word, position| deal(web, word, position));
    let order = web.rng.permutation(web.length);
    let end = order.iter().cycle().take(size).try_fold(web.add(begin), |word, &position| {
        web.persist(|web| {
            let next = deal(web, word, position);
            web.add_touching(next, 1)
        })
    })?;
    Some([begin, end])
}

fn tour(web: &mut Web, alphabet: &[char], through: &[String]) -> Option<[Word; 2]> {
    let mut stops: Vec<Word> = Vec::new();
    for stop in through {
        let letters: Vec<char> = stop.chars().collect();
        let place = |at: usize| alphabet.binary_search(letters.get(at)?).ok();
        let word =
            (0..web.length).try_fold(0, |word, at| Some(with_letter(word, at, place(at)?)))?;
        stops.push(web.add(word));
    }
    for leg in stops.windows(2) {
        web.join(leg[0], leg[1], web.length + 1)?;
    }
    Some([*stops.first()?, *stops.last()?])
}

fn diamonds(web: &mut Web, size: usize, routes: usize) -> Option<[Word; 2]> {
    let begin = web.island()?;
    Some([begin, web.stages(begin, size / routes.saturating_mul(2).saturating_add(1), routes)?])
}

fn thicket(web: &mut Web, size: usize, routes: usize) -> Option<[Word; 2]> {
    web.letters.truncate(routes.max(2));
    let begin = web.island()?;
    web.thicken(size + 1);
    let distance =
        |word: &Word| (0..web.length).filter(|&at| web::letter_at(begin ^ word, at) != 0).count();
    Some([begin, web.words.iter().copied().max_by_key(distance)?])
}

/// Corridors that cross by chance, so that the short way seldom looks it.
fn maze(web: &mut Web, size: usize, routes: usize) -> Option<[Word; 2]> {
    let begin = web.island()?;
    let end = web.corridor(begin, size / routes.max(1));
    for _ in 0..size {
        let (from, to) = (web.rng.pick(&web.words), web.rng.pick(&web.words));
        let steps = web.rng.below(size / routes.max(1));
        if web.words.len() + steps + web.length < size {
            web.join(from, to, steps);
        }
    }
    Some([begin, end])
}

fn island(web: &mut Web, size: usize) -> Option<[Word; 2]> {
    let begin = web.island()?;
    web.thicken(size);
    Some([begin, web.island()?])
}

/// A short corridor that leaves each end by the last step tried, hidden among all the others.
fn bushes(web: &mut Web, sizes: [usize; 2]) -> Option<[Word; 2]> {
    let (last, last_letter) = (web.length.checked_sub(2)? + 1, web.letters.len() - 1);
    let ends = [web.island()?, web.island()?];
    let exits = ends.map(|end| {
        let first = web.add(with_letter(end, last, last_letter));
        web.add(with_letter(first, last - 1, last_letter))
    });
    web.join(exits[0], exits[1], 0)?;
    let corridor = web.words[2..].to_vec();
    let mut wanted: usize = 1;
    for (end, size) in ends.into_iter().zip(sizes) {
        wanted += size;
        for _ in 0..20 * size {
            let near = web.mutation(end);
            let far = web.mutation(near);
            for word in [near, far] {
                if web.words.len() < wanted
                    && !corridor.iter().any(|&step| one_lane_differs(word, step))
                {
                    web.add(word);
                }
            }
        }
    }
    Some(ends)
}

/// From each end of a corridor hang 14^8 paths that lead nowhere.
fn dead_ends(web: &mut Web) -> Option<[Word; 2]> {
    let begin = web.island()?;
    let end = web.corridor(begin, 24);
    web.stages(begin, 8, 14)?;
    web.stages(end, 8, 14)?;
    Some([begin, end])
}

/// The one shortest ladder runs beside 2^50 that are nearly twice as long.
fn long_decoy(web: &mut Web) -> Option<[Word; 2]> {
    let begin = web.island()?;
    let end = web.stages(begin, 50, 2)?;
    web.join(begin, end, 79)?;
    Some([begin, end])
}

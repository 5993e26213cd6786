//! The rules between the words, which a manifest cannot state.

use super::puzzle::{Puzzle, Rules};
use super::search::Search;
use crate::inputs::inspector::Flaw;
use crate::model::{Signature, Type, Value};
use crate::support::text::clip;

/// The words in an answer that the constraints allow, and that a case may have at all.
const MOST_ANSWER_WORDS: u32 = 100_000;
const HARD_CAP_ON_ANSWER_WORDS: u32 = 1_000_000;
/// This few words hold at most 3^8 ladders of 10 words, so they need not be counted.
const TOO_FEW_TO_COUNT: usize = 24;

pub fn flaw(rules: Rules, signature: &Signature, puzzle: Puzzle) -> Option<Flaw> {
    let letters = puzzle.begin.chars().count();
    let misfit = |path: &[usize], word: &str| {
        let (shown, found) = (Value::text(&clip(word, 40)), word.chars().count());
        let cause = format!("{shown} has {found} letters, and the start has {letters}");
        Flaw::fatal(path, cause, "give every word the same length".into())
    };
    if letters == 0 {
        return Some(Flaw::fatal(&[0], "the start is empty".into(), "give it a letter".into()));
    }
    if puzzle.end.chars().count() != letters {
        return Some(misfit(&[1], puzzle.end));
    }
    if let Some(at) = puzzle.words().position(|word| word.chars().count() != letters) {
        return Some(misfit(&[2, at], puzzle.words[at].as_str()));
    }
    if puzzle.begin == puzzle.end {
        return Some(Flaw::warning(&[1], "the start equals the end".into()));
    }
    if signature.returns == Type::Int || puzzle.words.len() <= TOO_FEW_TO_COUNT {
        return None;
    }
    let search = Search::of(puzzle, rules);
    let total = &search.count * search.length;
    let cause = |most: u32| {
        let count = search.count.to_string();
        format!("the answer has {} ladders, more than {most} words in all", clip(&count, 40))
    };
    if total > HARD_CAP_ON_ANSWER_WORDS.into() {
        let fix = "take out words until fewer ladders are left; `judge explain` counts them";
        return Some(Flaw::fatal(&[2], cause(HARD_CAP_ON_ANSWER_WORDS), fix.into()));
    }
    (total > MOST_ANSWER_WORDS.into()).then(|| Flaw::warning(&[2], cause(MOST_ANSWER_WORDS)))
}

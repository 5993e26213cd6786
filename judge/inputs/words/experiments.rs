//! Small changes to a failing puzzle that may show what sets the failure off.

use super::puzzle::{Puzzle, Rules, Words};
use super::reasons::differences;
use crate::inputs::kind::Experiment;
use crate::model::{Input, Signature, Type};

pub fn design(ladder: &Words, signature: &Signature, puzzle: Puzzle) -> Vec<Experiment> {
    let [word, dictionary, _] = ladder.nouns();
    let alphabet = super::puzzle::alphabet(signature);
    // Adding or removing a word also changes the dictionary's size. A filler tells the two apart.
    let filler = filler(puzzle, alphabet);
    let plus = |extra: &str| puzzle.with_words(puzzle.words().chain([extra]));
    let padded: Vec<Input> = filler.iter().map(|filler| plus(filler)).collect();

    let mut experiments: Vec<Experiment> = Vec::new();
    let mut claim = |claim: String, passes: Vec<Input>, still_fails: &[Input]| {
        experiments.push(Experiment { claim, passes, still_fails: still_fails.to_vec() });
    };
    for (which, end) in [("start", puzzle.begin), ("end", puzzle.end)] {
        if !puzzle.has(end) {
            let added = format!("passes once the {which} {word} is added to the {dictionary}");
            claim(added, vec![plus(end)], &padded);
        } else if which == "start" || ladder.rules == Rules::Original {
            let mut passes = vec![puzzle.with_words(puzzle.words().filter(|word| *word != end))];
            passes.extend(filler.iter().map(|filler| {
                puzzle
                    .with_words(puzzle.words().map(|word| if word == end { filler } else { word }))
            }));
            let removed =
                format!("passes once the {which} {word} is taken out of the {dictionary}");
            claim(removed, passes, &padded);
        }
    }
    if puzzle.words.is_empty() {
        // Other letters, with the dictionary as empty, must not help.
        let next =
            |letter| alphabet[(alphabet.binary_search(&letter).unwrap_or(0) + 1) % alphabet.len()];
        let shifted = puzzle.respelled(|_, letter| Some(next(letter)));
        claim(format!("passes once the {dictionary} is not empty"), padded.clone(), &[shifted]);
    }
    if matches!(signature.parameters[2].kind, Type::List(_)) && puzzle.words.len() > 1 {
        let reversed = puzzle.with_words(puzzle.words.iter().rev().map(|word| word.as_str()));
        claim(format!("passes with the {dictionary} in reverse order"), vec![reversed], &padded);
    }

    let used = puzzle.letters_used();
    let middle = &alphabet[alphabet.len() / 3..];
    let unused: Vec<char> = middle.iter().copied().filter(|c| !used.contains(c)).collect();
    if used.len() <= 6 && unused.len() >= used.len() {
        // Renaming one letter also changes the order of the words. Renaming them all does not.
        let in_order = puzzle.respelled(|_, old| Some(unused[used.binary_search(&old).ok()?]));
        for (index, &letter) in used.iter().enumerate() {
            let renamed =
                |from| puzzle.respelled(|_, c| Some(if c == from { unused[0] } else { c }));
            let another = renamed(used[(index + 1) % used.len()]);
            let text = format!("passes once the letter {letter} is replaced by another");
            claim(text, vec![renamed(letter), in_order.clone()], &[another]);
        }
    }
    experiments
}

/// A new word that is as far as it can be from all the others.
fn filler(puzzle: Puzzle, alphabet: &[char]) -> Option<String> {
    let distance = |candidate: &String| {
        let others = puzzle.words().chain([puzzle.begin, puzzle.end]);
        others.map(|other| differences(candidate, other)).min().unwrap_or(0)
    };
    let length = puzzle.begin.chars().count();
    let candidates = alphabet.iter().rev().map(|letter| letter.to_string().repeat(length));
    candidates.max_by_key(distance).filter(|best| distance(best) > 0)
}

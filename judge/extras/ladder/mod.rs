//! Everything special to ladders. A run of gene mutations is a ladder too, scored differently.

mod experiments;
mod generate;
mod moves;
mod reasons;
pub mod search;
mod shapes;
mod web;

pub use reasons::spell_out;

use super::{Experiment, Extra};
use crate::inputs::moves::Move;
use crate::inputs::{Recipe, Rng};
use crate::model::{Flaw, Input, Signature, Type, Value};
use crate::support::text::clip;
use search::Search;

/// The words in an answer that the constraints allow, and that a case may have at all.
const MOST_ANSWER_WORDS: u32 = 100_000;
const HARD_CAP_ON_ANSWER_WORDS: u32 = 1_000_000;
/// This few words hold at most 3^8 ladders of 10 words, so they need not be counted.
const TOO_FEW_TO_COUNT: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    /// The end word need not be in the dictionary.
    Original,
    Modern,
}

pub struct Ladder {
    rules: Rules,
    is_genes: bool,
}

impl Ladder {
    pub const ORIGINAL: Self = Self { rules: Rules::Original, is_genes: false };
    pub const MODERN: Self = Self { rules: Rules::Modern, is_genes: false };
    pub const GENES: Self = Self { rules: Rules::Modern, is_genes: true };

    /// What this problem calls a word, the dictionary and a ladder.
    fn nouns(&self) -> [&'static str; 3] {
        if self.is_genes { ["gene", "bank", "route"] } else { ["word", "dictionary", "ladder"] }
    }
}

/// An input, seen as the three things that it is.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub begin: &'a str,
    pub end: &'a str,
    pub words: &'a [Value],
}

impl<'a> Puzzle<'a> {
    pub fn of(input: &'a [Value]) -> Self {
        Self { begin: input[0].as_str(), end: input[1].as_str(), words: input[2].items() }
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.words.iter().map(Value::as_str)
    }

    fn has(self, word: &str) -> bool {
        self.words().any(|other| other == word)
    }

    fn search(self, rules: Rules) -> Search {
        Search::run(self.begin, self.end, self.words(), rules)
    }

    /// In ascending order.
    fn letters_used(self) -> Vec<char> {
        let all = self.words().chain([self.begin, self.end]).flat_map(str::chars);
        all.collect::<std::collections::BTreeSet<char>>().into_iter().collect()
    }

    fn with_words<'w>(self, words: impl Iterator<Item = &'w str>) -> Input {
        let words = Value::List(words.map(Value::text).collect());
        vec![Value::text(self.begin), Value::text(self.end), words]
    }

    /// Respells every word, and keeps one of any that become the same.
    fn respelled(self, change: impl Fn(usize, char) -> Option<char>) -> Input {
        let respell = |word: &str| {
            Value::Str(word.chars().enumerate().filter_map(|(at, c)| change(at, c)).collect())
        };
        let mut seen = rustc_hash::FxHashSet::default();
        let words = self.words().map(respell).filter(|word| seen.insert(word.clone()));
        vec![respell(self.begin), respell(self.end), Value::List(words.collect())]
    }
}

fn alphabet(signature: &Signature) -> &[char] {
    signature.parameters[0].alphabet.as_deref().unwrap_or_default()
}

impl Extra for Ladder {
    fn unmet_need(&self, signature: &Signature) -> Option<&'static str> {
        let fits = matches!(&signature.parameters[..], [begin, end, words]
            if [&begin.kind, &end.kind] == [&Type::Str; 2]
                && words.kind.item() == Some(&Type::Str)
                && (2..=web::MOST_LETTERS).contains(&alphabet(signature).len())
                && begin.length.as_ref().is_some_and(|l| *l.start() > 0 && *l.end() <= web::LONGEST));
        let need = "two strings and a collection of strings, \
            with a length within 1 to 12 and an alphabet of 2 to 31 letters";
        (!fits).then_some(need)
    }

    fn flaw(&self, signature: &Signature, input: &[Value]) -> Option<Flaw> {
        let puzzle = Puzzle::of(input);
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
        let search = puzzle.search(self.rules);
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

    fn generate(&self, signature: &Signature, rng: &mut Rng, size: usize) -> Input {
        generate::puzzle(signature, self.rules, rng, size)
    }

    fn follow(&self, signature: &Signature, recipe: &Recipe) -> Result<Input, String> {
        shapes::follow(signature, recipe)
    }

    fn simpler<'a>(&'a self, signature: &'a Signature, input: &'a [Value]) -> Vec<Move<'a>> {
        moves::simpler(Puzzle::of(input), self.rules, alphabet(signature))
    }

    fn reasons(&self, input: &[Value], expected: &Value, actual: &Value) -> Vec<String> {
        reasons::reasons(self, Puzzle::of(input), expected, actual)
    }

    fn experiments(&self, signature: &Signature, input: &[Value]) -> Vec<Experiment> {
        experiments::design(self, signature, Puzzle::of(input))
    }

    fn no_answer(&self) -> Option<(i64, &'static str)> {
        Some(if self.is_genes { (-1, "there is no way") } else { (0, "there is no ladder") })
    }

    fn miscount(&self, offset: i64) -> Option<&'static str> {
        match (self.is_genes, offset) {
            (false, -1) => Some("it counts steps, and a ladder's length counts words"),
            (true, 1) => Some("it counts genes, and the answer counts mutations"),
            _ => None,
        }
    }

    fn ladder_rules(&self) -> Option<Rules> {
        (!self.is_genes).then_some(self.rules)
    }
}

//! Builds a dictionary word by word, so that only the intended words are neighbours.
//!
//! Stored recipes depend on every random choice made here.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::inputs::rng::Rng;
use crate::model::{Input, Value};

/// Five bits a letter, the first letter lowest.
pub type Word = u64;

pub const LONGEST: usize = 12;
pub const MOST_LETTERS: usize = 31;
const BLANK: usize = 31;
/// How often a random choice is tried before the space counts as full.
const ATTEMPTS: usize = 60;

pub fn letter_at(word: Word, position: usize) -> usize {
    (word >> (5 * position)) as usize & BLANK
}

pub fn with_letter(word: Word, position: usize, letter: usize) -> Word {
    word & !((BLANK as u64) << (5 * position)) | (letter as u64) << (5 * position)
}

pub fn to_input(alphabet: &[char], length: usize, ends: [Word; 2], words: &[Word]) -> Input {
    let spell =
        |&word: &Word| Value::Str((0..length).map(|at| alphabet[letter_at(word, at)]).collect());
    vec![spell(&ends[0]), spell(&ends[1]), Value::List(words.iter().map(spell).collect())]
}

pub struct WordGraph<'a> {
    pub rng: &'a mut Rng,
    pub length: usize,
    /// The letters in use, as places in the alphabet.
    pub letters: Vec<usize>,
    pub words: Vec<Word>,
    members: FxHashSet<Word>,
    /// How many words match each pattern with one blank.
    patterns: FxHashMap<Word, usize>,
}

impl<'a> WordGraph<'a> {
    pub fn new(rng: &'a mut Rng, length: usize, letters: Vec<usize>, room: usize) -> Self {
        let members = FxHashSet::with_capacity_and_hasher(room, Default::default());
        let patterns = FxHashMap::with_capacity_and_hasher(room * length, Default::default());
        Self { rng, length, letters, words: Vec::with_capacity(room), members, patterns }
    }

    pub fn add(&mut self, word: Word) -> Word {
        if self.members.insert(word) {
            self.words.push(word);
            for position in 0..self.length {
                *self.patterns.entry(with_letter(word, position, BLANK)).or_default() += 1;
            }
        }
        word
    }

    fn keep_first(&mut self, count: usize) {
        for word in self.words.split_off(count) {
            self.members.remove(&word);
            for position in 0..self.length {
                self.patterns.entry(with_letter(word, position, BLANK)).and_modify(|n| *n -= 1);
            }
        }
    }

    /// Adds `word` if it is new and has exactly this many neighbours.
    pub fn add_touching(&mut self, word: Word, neighbours: usize) -> Option<Word> {
        let matching = |at| self.patterns.get(&with_letter(word, at, BLANK)).copied().unwrap_or(0);
        let fits = (0..self.length).map(matching).sum::<usize>() == neighbours;
        (fits && !self.members.contains(&word)).then(|| self.add(word))
    }

    /// Repeats `build` until it succeeds, undoing each failure.
    pub fn persist<T>(&mut self, mut build: impl FnMut(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.words.len();
        (0..ATTEMPTS).find_map(|_| {
            let built = build(self);
            if built.is_none() {
                self.keep_first(before);
            }
            built
        })
    }

    pub fn random_word(&mut self) -> Word {
        (0..self.length).fold(0, |word, at| with_letter(word, at, self.rng.pick(&self.letters)))
    }

    /// A word with no neighbours.
    pub fn island(&mut self) -> Option<Word> {
        self.persist(|graph| {
            let word = graph.random_word();
            graph.add_touching(word, 0)
        })
    }

    pub fn mutation(&mut self, word: Word) -> Word {
        with_letter(word, self.rng.below(self.length), self.rng.pick(&self.letters))
    }

    /// A corridor with no short cuts. Gives its far end, which is nearer if space ran out.
    pub fn corridor(&mut self, mut word: Word, steps: usize) -> Word {
        for _ in 0..steps {
            let step = |graph: &mut Self| {
                let next = graph.mutation(word);
                graph.add_touching(next, 1)
            };
            let Some(next) = self.persist(step) else { break };
            word = next;
        }
        word
    }

    /// A corridor of about `steps` steps between two words that are both here already.
    pub fn join(&mut self, from: Word, to: Word, steps: usize) -> Option<()> {
        self.persist(|graph| {
            let mut word = graph.corridor(from, steps.saturating_sub(graph.length));
            let mut wrong = graph.rng.permutation(graph.length);
            wrong.retain(|&at| letter_at(word, at) != letter_at(to, at));
            while let Some(at) = wrong.pop().filter(|_| !wrong.is_empty()) {
                let neighbours = if wrong.len() == 1 { 2 } else { 1 };
                word = graph.add_touching(with_letter(word, at, letter_at(to, at)), neighbours)?;
            }
            Some(())
        })
    }

    /// Parallel routes of three steps each from `hub` to a new hub, which it gives.
    pub fn stage(&mut self, hub: Word, routes: usize) -> Option<Word> {
        self.persist(|graph| {
            let positions = graph.rng.permutation(graph.length);
            let (&fork, &turn) = (positions.first()?, positions.get(1)?);
            let mut forks = graph.letters.clone();
            forks.retain(|&letter| letter != letter_at(hub, fork));
            graph.rng.shuffle(&mut forks);
            let turned = with_letter(hub, turn, graph.rng.pick(&graph.letters));
            // The routes' first words all neighbour each other, and so do their second words.
            for (earlier, &letter) in forks.get(..routes)?.iter().enumerate() {
                graph.add_touching(with_letter(hub, fork, letter), 1 + earlier)?;
                graph.add_touching(with_letter(turned, fork, letter), 1 + earlier)?;
            }
            graph.add_touching(with_letter(turned, fork, *forks.get(routes)?), routes)
        })
    }

    pub fn stages(&mut self, hub: Word, count: usize, routes: usize) -> Option<Word> {
        (0..count).try_fold(hub, |hub, _| self.stage(hub, routes))
    }

    /// Hangs up to `count` words on `hub`. A search from both ends then never grows from it again,
    /// for as long as the other side's levels are narrower.
    pub fn leaves(&mut self, hub: Word, count: usize) {
        for _ in 0..count {
            self.persist(|graph| {
                let position = graph.rng.below(graph.length);
                let siblings = graph.patterns.get(&with_letter(hub, position, BLANK)).copied()?;
                let leaf = with_letter(hub, position, graph.rng.pick(&graph.letters));
                graph.add_touching(leaf, siblings)
            });
        }
    }

    /// Adds mutations of the words so far, neighbours or not, until there are `size`.
    pub fn thicken(&mut self, size: usize) {
        for _ in 0..ATTEMPTS * size {
            if self.words.len() >= size {
                break;
            }
            let parent = self.rng.pick(&self.words);
            let word = self.mutation(parent);
            self.add(word);
        }
    }
}

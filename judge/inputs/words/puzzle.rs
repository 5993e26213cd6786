//! The input, and the rules that it is played under.

use std::ops::RangeInclusive;

use crate::model::{Input, Scope, Signature, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    /// The end word need not be in the dictionary.
    Original,
    Modern,
}

#[derive(Clone, Copy)]
pub struct Words {
    pub rules: Rules,
    pub is_genes: bool,
}

impl Words {
    /// What this problem calls a word, the dictionary and a ladder.
    pub fn nouns(&self) -> [&'static str; 3] {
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

    pub fn has(self, word: &str) -> bool {
        self.words().any(|other| other == word)
    }

    /// In ascending order.
    pub fn letters_used(self) -> Vec<char> {
        let all = self.words().chain([self.begin, self.end]).flat_map(str::chars);
        all.collect::<std::collections::BTreeSet<char>>().into_iter().collect()
    }

    pub fn with_words<'w>(self, words: impl Iterator<Item = &'w str>) -> Input {
        let words = Value::List(words.map(Value::text).collect());
        vec![Value::text(self.begin), Value::text(self.end), words]
    }

    /// Respells every word, and keeps one of any that become the same.
    pub fn respelled(self, change: impl Fn(usize, char) -> Option<char>) -> Input {
        let respell = |word: &str| {
            Value::Str(word.chars().enumerate().filter_map(|(at, c)| change(at, c)).collect())
        };
        let mut seen = rustc_hash::FxHashSet::default();
        let words = self.words().map(respell).filter(|word| seen.insert(word.clone()));
        vec![respell(self.begin), respell(self.end), Value::List(words.collect())]
    }
}

pub fn alphabet(signature: &Signature) -> &[char] {
    signature.parameters[0].alphabet.as_deref().unwrap_or_default()
}

/// How long a word may be.
pub fn lengths(signature: &Signature) -> Option<RangeInclusive<usize>> {
    let bounds = signature.parameters[0].length.as_ref().filter(|bounds| bounds.is_fixed())?;
    Some(bounds.counts(&Scope::unknown(0)))
}

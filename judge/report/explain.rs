//! The search, told level by level and then walked back.

use ladder_judge::tuned::words::Id;
use serde::Serialize;

use super::{BOLD, DIM, GOOD, emit_json, paint, say};
use crate::extras::ladder::search::Search;
use crate::extras::ladder::{Rules, spell_out};
use crate::support::text::{count, printable};

const MOST_LEVELS: usize = 40;
const MOST_WORDS: usize = 8;
const MOST_LADDERS: usize = 10;
const MOST_LADDERS_IN_JSON: usize = 100;

pub struct Explanation<'a> {
    pub begin: &'a str,
    pub end: &'a str,
    pub rules: Rules,
    pub dictionary_size: usize,
    pub search: Search,
}

impl Explanation<'_> {
    /// Every level's index, or those at both ends with a `None` between.
    pub(super) fn levels_to_show(&self) -> Vec<Option<usize>> {
        match self.search.levels() {
            all @ ..=MOST_LEVELS => (0..all).map(Some).collect(),
            all => (0..MOST_LEVELS / 2)
                .map(Some)
                .chain([None])
                .chain((all - MOST_LEVELS / 2..all).map(Some))
                .collect(),
        }
    }

    pub(super) fn hidden_levels(&self) -> String {
        count(self.search.levels().saturating_sub(MOST_LEVELS), "more level")
    }

    /// A level's words that are on a shortest ladder, and the others.
    pub(super) fn split_level(&self, index: usize) -> (Vec<Id>, Vec<Id>) {
        self.search.level(index).iter().partition(|&&word| self.search.is_on_ladder(word))
    }

    pub(super) fn outcome(&self) -> String {
        let search = &self.search;
        match search.length {
            0 if self.begin == self.end => "No ladder: the start equals the end".into(),
            0 if !search.end_is_allowed => {
                format!("No ladder: {} is not in the dictionary", self.end)
            }
            0 => format!("No ladder: the queue ran out before {} was reached", self.end),
            length if search.count == 1_u8.into() => format!("1 shortest ladder of {length} words"),
            length => format!("{} shortest ladders of {length} words", search.count),
        }
    }

    pub fn show(&mut self) {
        let rules = if self.rules == Rules::Original { "original" } else { "modern" };
        let setting =
            format!("({} in the dictionary, {rules} rules)", count(self.dictionary_size, "word"));
        say(format!(
            "{} {}",
            paint(BOLD, format!("{} to {}", self.begin, self.end)),
            paint(DIM, setting)
        ));
        say(format!(
            "\n{}",
            paint(
                BOLD,
                "The queue, level by level. Each word has its parents after it, and * is on a shortest ladder."
            )
        ));
        for level in self.levels_to_show() {
            let Some(index) = level else {
                say(paint(DIM, format!("  ... {}", self.hidden_levels())));
                continue;
            };
            let mut words = self.search.level(index).to_vec();
            if words.len() > MOST_WORDS {
                words.sort_by_key(|&word| !self.search.is_on_ladder(word));
            }
            say(format!("  level {}: {}", index + 1, paint(DIM, count(words.len(), "word"))));
            self.show_words(&words, "    ");
        }
        if self.search.length > 0 {
            say(format!(
                "\n{}",
                paint(
                    BOLD,
                    "The walk back from the end. It follows parents only, so it meets no dead end."
                )
            ));
            for level in self.levels_to_show().into_iter().skip(1).rev() {
                match level {
                    Some(index) => self.show_words(&self.split_level(index).0, "  "),
                    None => say(paint(DIM, format!("  ... {}", self.hidden_levels()))),
                }
            }
        }
        say(format!("\n{}", paint(BOLD, self.outcome())));
        for ladder in self.search.ladders(MOST_LADDERS) {
            let words = self.search.spell_all(&ladder);
            say(format!(
                "  {}",
                if words.len() <= MOST_LEVELS {
                    printable(&words.join(" -> "))
                } else {
                    spell_out(&words)
                }
            ));
        }
        if self.search.count > MOST_LADDERS.into() {
            say(paint(DIM, format!("  and {} more", &self.search.count - MOST_LADDERS)));
        }
    }

    fn show_words(&mut self, words: &[Id], indent: &str) {
        for &word in words.iter().take(MOST_WORDS) {
            let parents = self.search.parents(word);
            let mut names = self.search.spell_all(&parents[..parents.len().min(MOST_WORDS)]);
            names.extend(
                (parents.len() > MOST_WORDS)
                    .then(|| format!("and {} more", parents.len() - MOST_WORDS)),
            );
            let from =
                if names.is_empty() { String::new() } else { format!(" <- {}", names.join(", ")) };
            let (style, mark) =
                if self.search.is_on_ladder(word) { (GOOD, '*') } else { (DIM, ' ') };
            say(format!(
                "{indent}{}{}",
                paint(style, format!("{mark} {}", self.search.spell(word))),
                printable(&from)
            ));
        }
        if words.len() > MOST_WORDS {
            say(paint(DIM, format!("{indent}  and {} more", words.len() - MOST_WORDS)));
        }
    }

    pub fn emit_json(&mut self) {
        #[derive(Serialize)]
        struct Json {
            length: usize,
            count: String,
            ladders: Vec<Vec<String>>,
        }
        let search = &mut self.search;
        let ladders = search
            .ladders(MOST_LADDERS_IN_JSON)
            .iter()
            .map(|ladder| search.spell_all(ladder))
            .collect();
        emit_json(&Json { length: search.length, count: search.count.to_string(), ladders });
    }
}

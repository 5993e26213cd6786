//! Says what is wrong with each bad ladder, and proves a length.

use std::collections::HashSet;

use super::puzzle::{Puzzle, Rules, Words};
use super::search::Search;
use crate::model::Value;
use crate::support::text::{clip, count, printable};

const MOST_LADDERS_DESCRIBED: usize = 5;
const MOST_WORDS_SPELLED: usize = 12;

pub fn differences(a: &str, b: &str) -> usize {
    let changed = a.chars().zip(b.chars()).filter(|(x, y)| x != y).count();
    changed + a.chars().count().abs_diff(b.chars().count())
}

/// `hit -> hot -> dot`, without the middle of a long one.
pub fn spell_out<W: AsRef<str>>(ladder: &[W]) -> String {
    let join =
        |words: &[W]| words.iter().map(|w| shown(w.as_ref())).collect::<Vec<_>>().join(" -> ");
    match ladder.len() {
        0 => "[]".into(),
        1..=MOST_WORDS_SPELLED => join(ladder),
        length => {
            let (head, tail) = (join(&ladder[..3]), join(&ladder[length - 3..]));
            format!("{head} -> ({} more) -> {tail}", length - 6)
        }
    }
}

fn shown(word: &str) -> String {
    match word {
        "" => "\"\"".into(),
        _ => printable(&clip(word, 24)).replace('\n', "\\n"),
    }
}

pub fn reasons(ladder: &Words, puzzle: Puzzle, expected: &Value, actual: &Value) -> Vec<String> {
    let Value::List(returned) = actual else {
        return vec![proof(ladder, puzzle)];
    };
    let right: HashSet<&Value> = expected.items().iter().collect();
    let shortest = expected.items().first().map_or(0, |ladder| ladder.items().len());
    let dictionary: HashSet<&str> = puzzle.words().collect();
    let mut seen: HashSet<&Value> = HashSet::new();
    let mut bad: Vec<(&Value, Vec<Fault>)> = Vec::new();
    for candidate in returned {
        if !right.contains(candidate) {
            if seen.insert(candidate) {
                bad.push((
                    candidate,
                    faults(&words_of(candidate), puzzle, ladder.rules, &dictionary),
                ));
            }
        } else if !seen.insert(candidate) && bad.last().is_none_or(|last| last.0 != candidate) {
            bad.push((candidate, vec![Fault::Repeated]));
        }
    }
    // When there are too many to describe, one of each kind comes first.
    let mut kinds = HashSet::new();
    bad.sort_by_cached_key(|(_, faults)| !kinds.insert(std::mem::discriminant(&faults[0])));

    let mut reasons: Vec<String> = Vec::new();
    for (candidate, faults) in bad.iter().take(MOST_LADDERS_DESCRIBED) {
        let faults: Vec<String> = faults.iter().map(|f| f.describe(puzzle, shortest)).collect();
        reasons.push(format!("{}: {}", spell_out(&words_of(candidate)), faults.join("; ")));
    }
    if bad.len() > MOST_LADDERS_DESCRIBED {
        reasons
            .push(format!("and {}", count(bad.len() - MOST_LADDERS_DESCRIBED, "more bad ladder")));
    }
    let mut missing = expected.items().iter().filter(|ladder| !seen.contains(ladder));
    if let Some(first) = missing.next() {
        let first = spell_out(&words_of(first));
        reasons.push(match missing.count() {
            0 => format!("a shortest ladder is missing: {first}"),
            more => format!("{} are missing, such as {first}", count(more + 1, "shortest ladder")),
        });
    }
    if right.is_empty() {
        reasons.push(proof(ladder, puzzle));
    }
    reasons
}

fn words_of(ladder: &Value) -> Vec<&str> {
    ladder.items().iter().map(Value::as_str).collect()
}

fn proof(ladder: &Words, puzzle: Puzzle) -> String {
    let [word, dictionary, noun] = ladder.nouns();
    let mut search = Search::of(puzzle, ladder.rules);
    let why_none = match search.reached().len() - 1 {
        _ if search.length > 0 => {
            let size = match ladder.is_genes {
                true => count(search.length - 1, "mutation"),
                false => count(search.length, word),
            };
            return format!("a shortest {noun} has {size}: {}", spell_out(&search.first_ladder()));
        }
        _ if puzzle.begin == puzzle.end => "the start equals the end".into(),
        _ if !search.end_is_allowed => {
            format!("the end {word} {} is not in the {dictionary}", puzzle.end)
        }
        0 => format!("no {word} is one letter from {}", puzzle.begin),
        others => {
            format!("{} leads to {}, but not to {}", puzzle.begin, count(others, word), puzzle.end)
        }
    };
    format!("no {noun} exists: {why_none}")
}

enum Fault<'a> {
    Empty,
    Reversed,
    Start(&'a str),
    End(&'a str),
    Stranger(&'a str),
    Leap(&'a str, &'a str),
    Longer(usize),
    Repeated,
}

/// Never empty: a ladder that is not among the shortest has something wrong with it.
fn faults<'a>(
    words: &[&'a str],
    puzzle: Puzzle,
    rules: Rules,
    dictionary: &HashSet<&str>,
) -> Vec<Fault<'a>> {
    let (Some(&first), Some(&last)) = (words.first(), words.last()) else {
        return vec![Fault::Empty];
    };
    let mut faults: Vec<Fault> = Vec::new();
    if (first, last) == (puzzle.end, puzzle.begin) && first != last {
        faults.push(Fault::Reversed);
    } else {
        faults.extend((first != puzzle.begin).then_some(Fault::Start(first)));
        faults.extend((last != puzzle.end).then_some(Fault::End(last)));
    }
    let is_free = |word| word == puzzle.begin || (word == puzzle.end && rules == Rules::Original);
    let stranger = words.iter().find(|&&word| !is_free(word) && !dictionary.contains(word));
    faults.extend(stranger.map(|word| Fault::Stranger(word)));
    let leap = words.windows(2).find(|step| differences(step[0], step[1]) != 1);
    faults.extend(leap.map(|step| Fault::Leap(step[0], step[1])));
    if faults.is_empty() {
        faults.push(Fault::Longer(words.len()));
    }
    faults
}

impl Fault<'_> {
    fn describe(&self, puzzle: Puzzle, shortest: usize) -> String {
        match *self {
            Self::Empty => "this ladder is empty".into(),
            Self::Reversed => "it is reversed".into(),
            Self::Start(word) => format!("it starts with {}, not {}", shown(word), puzzle.begin),
            Self::End(word) => format!("it ends with {}, not {}", shown(word), puzzle.end),
            Self::Stranger(word) => format!("{} is not in the dictionary", shown(word)),
            Self::Leap(from, to) => {
                let changed = match differences(from, to) {
                    0 => "no letter".into(),
                    2 => "two letters".into(),
                    many => count(many, "letter"),
                };
                format!("the step from {} to {} changes {changed}", shown(from), shown(to))
            }
            Self::Longer(_) if shortest == 0 => "no ladder is expected here".into(),
            Self::Longer(length) => {
                format!("it is valid but longer than the shortest: {length} words, not {shortest}")
            }
            Self::Repeated => "it is repeated".into(),
        }
    }
}

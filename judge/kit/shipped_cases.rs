//! Keeps the four ladder problems' cases in step with their one source, and their answers true to
//! an oracle that shares no code with the references. `BLESS=1 cargo test` rewrites them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use pathfinding::prelude::{astar_bag, bfs};
use serde::Deserialize;

use super::case_writer::{self, entry};
use super::{Kit, Problem};
use crate::extras::ladder::{Puzzle, Rules};
use crate::model::{Input, Type, Value, wire};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Source {
    note: String,
    /// `begin>end word word...`
    puzzle: Option<String>,
    /// The inside of a `generate` table.
    generate: Option<String>,
}

fn oracle(problem: &Problem, input: &[Value]) -> Value {
    let puzzle = Puzzle::of(input);
    let mut words: BTreeSet<&str> = puzzle.words().collect();
    words.extend((problem.extra.ladder_rules() == Some(Rules::Original)).then_some(puzzle.end));
    let steps = |word: &&str| {
        let is_step =
            |other: &&str| word.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1;
        words.iter().copied().filter(is_step).collect::<Vec<&str>>()
    };
    if problem.signature.returns == Type::Int {
        return Value::Int(
            bfs(&puzzle.begin, steps, |word| *word == puzzle.end)
                .map_or(0, |ladder| ladder.len() as i64),
        );
    }
    let weighted = |word: &&str| steps(word).into_iter().map(|next| (next, 1));
    let ladders = astar_bag(&puzzle.begin, weighted, |_| 0, |word| *word == puzzle.end)
        .into_iter()
        .flat_map(|found| found.0);
    let mut answer = Value::List(
        ladders.map(|ladder| Value::List(ladder.into_iter().map(Value::text).collect())).collect(),
    );
    problem.signature.normalise(&mut answer);
    answer
}

fn input(problem: &Problem, source: &Source) -> Input {
    let Some(puzzle) = &source.puzzle else {
        let table = format!("generate = {{ {} }}", source.generate.as_ref().unwrap());
        let recipes: BTreeMap<String, _> = toml::from_str(&table).unwrap();
        return problem.extra.follow(&problem.signature, &recipes["generate"]).expect(&table);
    };
    let words: Vec<Value> = puzzle.split(['>', ' ', '\n']).map(Value::text).collect();
    vec![words[0].clone(), words[1].clone(), Value::List(words[2..].to_vec())]
}

/// `None` if the input is outside this problem's constraints.
fn case_text(problem: &Problem, source: &Source) -> Option<String> {
    let input = Some(input(problem, source)).filter(|input| problem.allows(input))?;
    let answer = oracle(problem, &input);
    let Some(recipe) = &source.generate else {
        return Some(case_writer::text(&problem.signature, Some(&source.note), &input, &answer));
    };
    let expected = match answer {
        Value::Int(_) => entry("expected", &answer),
        _ => entry("expected_digest", &Value::text(&wire::digest(&answer))),
    };
    Some(format!(
        "{}generate = {{ {recipe} }}\n{expected}",
        entry("note", &Value::text(&source.note))
    ))
}

#[test]
fn ladder_cases_match_their_source_and_the_oracle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let sources = std::fs::read_to_string(root.join("problems/ladder-cases.toml")).unwrap();
    let sources: BTreeMap<String, Source> = toml::from_str(&sources).unwrap();
    let kit = Kit::open(Some(root.into())).unwrap();
    let ids = ["word-ladder", "word-ladder-modern", "word-ladder-ii", "word-ladder-ii-modern"];
    for (name, source) in &sources {
        let mut uses = 0;
        for problem in ids.map(|id| kit.problem(id).unwrap()) {
            let Some(text) = case_text(problem, source) else { continue };
            let path = problem.cases_folder().join(format!("{name}.toml"));
            if std::env::var_os("BLESS").is_some() {
                crate::support::files::replace(&path, &text).unwrap();
            }
            assert_eq!(std::fs::read_to_string(&path).ok(), Some(text), "{}", path.display());
            uses += 1;
        }
        assert!(uses > 0, "{name} fits no problem");
    }
}

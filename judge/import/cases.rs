//! Makes an imported problem's cases: small ones, and the largest that its reference can finish.

use anyhow::Result;

use crate::checker::Question;
use crate::inputs::Recipe;
use crate::kit::case_writer;
use crate::model::value::{MOST_ITEMS, size_of};
use crate::model::{Input, Shape, Type, Value};
use crate::trial::Oracle;

const SMALL_SIZES: [usize; 10] = [1, 2, 3, 4, 5, 6, 8, 12, 20, 32];
const TRIES_OF_EACH_SIZE: usize = 12;
const MOST_SMALL_CASES: usize = 24;
/// A larger input is not spelled out in a file.
const MOST_SMALL_BYTES: usize = 4000;
/// A recipe is tried with this many seeds, since one may make an illegal input.
const SEEDS: u64 = 4;

pub struct Large {
    /// The whole of its file.
    pub text: String,
    pub size: usize,
    /// Whether it is as large as the constraints allow.
    pub is_full: bool,
    pub question: Question,
}

/// Every small input that was tried and answered.
pub fn small_questions(oracle: &Oracle) -> Result<Vec<Question>> {
    let problem = oracle.problem;
    let largest = problem.kind.largest_size(&problem.signature).max(1);
    let sizes = SMALL_SIZES.iter().flat_map(|&size| [size.min(largest); TRIES_OF_EACH_SIZE]);
    let orders: Vec<(u64, usize)> = (0..).zip(sizes).collect();
    Ok(oracle.generate(0, &orders)?.tries.into_iter().map(|(_, question)| question).collect())
}

/// Spread over the sizes. Most random inputs may have one dull answer, so new answers come first.
pub fn choose_small<'q>(tried: &'q [Question], examples: &[Question]) -> Vec<&'q Question> {
    let is_short = |own: &&Question| {
        own.input.iter().chain([&own.expected]).map(|value| value.to_string().len()).sum::<usize>()
            <= MOST_SMALL_BYTES
    };
    let tried: Vec<&Question> = tried.iter().filter(is_short).collect();
    let mut chosen: Vec<&Question> = Vec::new();
    for group in tried.chunks(tried.len().div_ceil(MOST_SMALL_CASES).max(1)) {
        let known = || chosen.iter().copied().chain(examples);
        let fresh = group.iter().filter(|own| known().all(|other| other.input != own.input));
        let rarest =
            fresh.min_by_key(|own| known().filter(|other| other.expected == own.expected).count());
        chosen.extend(rarest);
    }
    chosen
}

pub fn text(oracle: &Oracle, question: &Question) -> String {
    case_writer::text(&oracle.problem.signature, true, None, &question.input, &question.expected)
}

/// The largest input of each of a few shapes. A recipe has no answer, so it outlives an edit to the
/// manifest.
pub fn large(oracle: &Oracle) -> Result<Vec<Large>> {
    let problem = oracle.problem;
    let largest = problem.kind.largest_size(&problem.signature).min(MOST_ITEMS);
    let mut size = largest;
    let mut cases: Vec<Large> = Vec::new();
    for shape in shapes(oracle) {
        while size > SMALL_SIZES[SMALL_SIZES.len() - 1] {
            let Some((text, input)) =
                (1..=SEEDS).find_map(|seed| follow(oracle, shape, seed, size))
            else {
                break;
            };
            if let Some((_, question)) = oracle.pose(vec![((), input)])?.pop() {
                let letters: usize = question.input.iter().map(Value::letters).sum();
                if cases.iter().all(|case| case.question.input != question.input) {
                    cases.push(Large {
                        text,
                        is_full: size == largest,
                        size: size_of(&question.input).max(letters),
                        question,
                    });
                }
                break;
            }
            size /= 4;
        }
    }
    Ok(cases)
}

fn shapes(oracle: &Oracle) -> Vec<&'static str> {
    let parameters = &oracle.problem.signature.parameters;
    let second = parameters.iter().find_map(|own| match (&own.shape, &own.kind) {
        (Some(Shape::Grid(_)), _) => Some("blobs"),
        (Some(Shape::Graph(_)), _) => Some("path"),
        (_, Type::Tree) => Some("full"),
        (_, kind) => kind.item().map(|_| "repeats"),
    });
    ["random"].into_iter().chain(second).collect()
}

fn follow(oracle: &Oracle, shape: &str, seed: u64, size: usize) -> Option<(String, Input)> {
    let problem = oracle.problem;
    let keys = [
        format!("shape = \"{shape}\""),
        format!("seed = {seed}"),
        format!("size = {size}"),
        "format = 3".into(),
    ];
    let recipe: Recipe = toml::from_str(&keys.join("\n")).ok()?;
    let given = vec![None; problem.signature.parameters.len()];
    let input = problem.kind.follow(&problem.signature, &recipe, &given).ok()?;
    let is_legal = problem.allows(&input) && input.iter().all(|value| value.size() <= MOST_ITEMS);
    is_legal.then(|| (format!("generate = {{ {} }}\n", keys.join(", ")), input))
}

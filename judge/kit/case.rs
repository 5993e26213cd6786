//! Reads case files. docs/cases.md has the format.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};
use walkdir::WalkDir;

use super::Problem;
use crate::inputs::Recipe;
use crate::model::value::size_of;
use crate::model::{Input, Type, Value, wire};
use crate::support::located::Document;
use crate::support::text::{clip, closest};
use crate::support::{files, parallel};

pub const MOST_MIB: u64 = 4;
pub const MOST_ITEMS: usize = 200_000;
pub const RESERVED_KEYS: [&str; 4] = ["note", "expected", "expected_digest", "generate"];

pub struct Case {
    pub name: String,
    pub path: PathBuf,
    pub note: Option<String>,
    pub input: Input,
    /// With the line that it is on.
    pub expected: Option<(Expected, usize)>,
    pub warnings: Vec<String>,
}

pub enum Expected {
    /// Normalised.
    Answer(Value),
    Digest(String),
}

impl Expected {
    pub fn matches(&self, normalised: &Value) -> bool {
        match self {
            Self::Answer(answer) => answer == normalised,
            Self::Digest(digest) => *digest == wire::digest(normalised),
        }
    }
}

/// Every case at or under `place`, small ones first, and a message for each broken one.
pub fn read_all(problem: &Problem, place: &Path) -> (Vec<Case>, Vec<String>) {
    let mut broken: Vec<String> = Vec::new();
    let mut paths: Vec<PathBuf> = Vec::new();
    // Editors keep their lock and swap files under hidden names.
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let is_toml = |path: &Path| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("toml"));
    for entry in WalkDir::new(place).follow_links(true).into_iter().filter_entry(is_visible) {
        match entry {
            Ok(entry)
                if entry.file_type().is_file() && (entry.depth() == 0 || is_toml(entry.path())) =>
            {
                paths.push(entry.into_path());
            }
            Err(error) if error.loop_ancestor().is_none() => {
                broken.push(format!("{error}. Check the path and its permissions"));
            }
            _ => {}
        }
    }
    let mut cases: Vec<Case> = Vec::with_capacity(paths.len());
    let base = if place.is_file() { files::folder_of(place) } else { place };
    for read in parallel::map(&paths, |path| read(problem, path, base)) {
        match read {
            Ok(case) => cases.push(case),
            Err(error) => broken.push(format!("{error:#}")),
        }
    }
    cases.sort_by_cached_key(|case| {
        let letters: usize = case.input.iter().map(Value::letters).sum();
        (size_of(&case.input), letters, case.name.clone())
    });
    broken.sort();
    (cases, broken)
}

/// The case's name is its path below `base`.
pub fn read(problem: &Problem, path: &Path, base: &Path) -> Result<Case> {
    let (shown, file) = (files::shown(path), files::read_text(path, MOST_MIB)?);
    let mut case = parse(problem, Document { name: &shown, text: &file.text }, true)?;
    case.name = path.strip_prefix(base).unwrap_or(path).with_extension("").display().to_string();
    case.path = path.into();
    let guess = file.guessed.map(|encoding| files::guess_notice(path, encoding));
    case.warnings.extend(guess);
    Ok(case)
}

/// Only the input, for a caller that has no use for the answer and can bear a huge one.
pub fn read_input(problem: &Problem, path: &Path) -> Result<Input> {
    let (shown, file) = (files::shown(path), files::read_text(path, MOST_MIB)?);
    let mut problem = problem.clone();
    problem.signature.returns = Type::Int;
    Ok(parse(&problem, Document { name: &shown, text: &file.text }, false)?.input)
}

type Entry<'t, 'i> = &'t Spanned<DeValue<'i>>;

fn parse(problem: &Problem, document: Document, reads_answer: bool) -> Result<Case> {
    let signature = &problem.signature;
    let table = DeTable::parse(document.text).map_err(|error| {
        let (span, fix) =
            (error.span().unwrap_or(0..0), "correct the TOML here, or finish the line");
        let line = document.text.lines().nth(document.line_of(span.start) - 1).unwrap_or_default();
        let (cause, fix) = match error.message() {
            deep if deep.contains("recurs") => {
                ("this is nested too deeply", "nest lists as the problem does")
            }
            cause if line.contains(['\u{a0}', '“', '”', '‘', '’', '，']) => {
                (cause, "retype this line: it has a space, quote or comma that is not ASCII")
            }
            cause => (cause, fix),
        };
        document.error(span, cause, fix)
    })?;
    let (arguments, [note, answer, digest, recipe]) =
        sort_keys(problem, document, table.get_ref())?;
    let text = |entry: Entry| {
        Ok::<_, anyhow::Error>(typed(document, entry, &Type::Str)?.as_str().to_string())
    };

    let mut input: Input = Vec::new();
    for (parameter, entry) in signature.parameters.iter().zip(&arguments) {
        match (entry, recipe) {
            (Some(entry), None) => input.push(typed(document, entry, &parameter.kind)?),
            (Some(entry), Some(_)) => {
                let cause = "`generate` already supplies the input";
                bail!(document.error(entry.span(), cause, "keep only one of the two"));
            }
            (None, None) => {
                let (name, end) = (&parameter.name, document.text.len());
                let fix = format!("add a line like {name} = {}", parameter.kind.example());
                bail!(document.error(end..end, &format!("`{name}` is missing"), &fix));
            }
            (None, Some(_)) => {}
        }
    }
    if let Some(recipe) = recipe {
        input = generated(problem, document, recipe)?;
    }
    let locate = |path: &[usize]| {
        recipe.or(arguments[path[0]]).map_or(0..0, |entry| span_within(entry, &path[1..]))
    };
    if let Some(huge) = input.iter().position(|value| value.size() > MOST_ITEMS) {
        let cause = format!("a case may hold at most {MOST_ITEMS} items");
        bail!(document.error(locate(&[huge]), &cause, "make it smaller"));
    }
    let mut warnings: Vec<String> = Vec::new();
    for flaw in problem.flaws(&input) {
        let span = locate(&flaw.path);
        if let Some(fix) = flaw.fix {
            bail!(document.error(span, &flaw.cause, &fix));
        }
        let (file, line) = (document.name, document.line_of(span.start));
        warnings.push(format!("{file}:{line}: outside the constraints: {}", flaw.cause));
    }

    let expected = match (answer.filter(|_| reads_answer), digest) {
        (Some(_), Some(digest)) => {
            bail!(document.error(digest.span(), "there is an `expected` too", "keep only one"))
        }
        (Some(entry), None) => {
            let mut answer = typed(document, entry, &signature.returns)?;
            signature.normalise(&mut answer);
            Some((Expected::Answer(answer), entry))
        }
        (None, Some(entry)) => Some((Expected::Digest(text(entry)?), entry)),
        (None, None) => None,
    };
    Ok(Case {
        name: String::new(),
        path: PathBuf::new(),
        note: note.map(text).transpose()?,
        expected: expected
            .map(|(expected, entry)| (expected, document.line_of(entry.span().start))),
        input,
        warnings,
    })
}

type Keys<'t, 'i> = (Vec<Option<Entry<'t, 'i>>>, [Option<Entry<'t, 'i>>; RESERVED_KEYS.len()]);

/// The entry for each parameter, and for each reserved key.
fn sort_keys<'t, 'i>(
    problem: &Problem,
    document: Document,
    table: &'t DeTable<'i>,
) -> Result<Keys<'t, 'i>> {
    let parameters = &problem.signature.parameters;
    let (mut arguments, mut reserved): Keys = (vec![None; parameters.len()], Default::default());
    for (key, entry) in table {
        let name: &str = key.get_ref();
        if let Some(index) = RESERVED_KEYS.iter().position(|known| *known == name) {
            reserved[index] = Some(entry);
        } else if let Some(index) = parameters.iter().position(|each| each.answers_to(name)) {
            if arguments[index].replace(entry).is_some() {
                let cause = format!("`{}` is given twice, under two names", parameters[index].name);
                bail!(document.error(key.span(), &cause, "keep only one"));
            }
        } else {
            let known =
                parameters.iter().map(|each| each.name.as_str()).chain(["note", "expected"]);
            let fix = match closest(name, known.clone()) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("the keys are {}", known.collect::<Vec<_>>().join(", ")),
            };
            bail!(document.error(key.span(), &format!("unknown key `{}`", clip(name, 40)), &fix));
        }
    }
    Ok((arguments, reserved))
}

fn generated(problem: &Problem, document: Document, entry: Entry) -> Result<Input> {
    let refuse = |cause: &str, fix: &str| document.error(entry.span(), cause, fix);
    let example = "write it like generate = { shape = \"chain\", seed = 1, size = 500 }";
    let recipe = Recipe::deserialize(ValueDeserializer::from(entry.clone()))
        .map_err(|error| refuse(error.message(), example))?;
    if recipe.size > Some(MOST_ITEMS) {
        bail!(refuse(&format!("`size` may be at most {MOST_ITEMS}"), "make it smaller"));
    }
    problem
        .extra
        .follow(&problem.signature, &recipe)
        .map_err(|fix| refuse("cannot generate this", &fix))
}

fn typed(document: Document, entry: Entry, kind: &Type) -> Result<Value> {
    kind.admit(untyped(entry.get_ref())).map_err(|mismatch| {
        anyhow!(document.error(span_within(entry, &mismatch.path), &mismatch.cause, &mismatch.fix))
    })
}

fn untyped(value: &DeValue) -> Value {
    match value {
        DeValue::String(text) => Value::text(text),
        DeValue::Boolean(truth) => Value::Bool(*truth),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| Value::Foreign("a huge number".into()), Value::Int),
        DeValue::Float(number) => Value::Double(number.as_str().parse().unwrap_or(f64::NAN).into()),
        DeValue::Array(items) => {
            Value::List(items.iter().map(|item| untyped(item.get_ref())).collect())
        }
        other => Value::Foreign(format!("a {}", other.type_str()).into()),
    }
}

fn span_within(entry: Entry, path: &[usize]) -> Range<usize> {
    path.iter().fold(entry, |entry, &index| entry.get_ref().get(index).unwrap_or(entry)).span()
}

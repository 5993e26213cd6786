//! Fills the folder of an imported problem, and proves that it works.

use std::path::Path;

use anyhow::{Result, bail};

use super::constraints::vocabulary::Vocabulary;
use super::manifest::{Heading, Unchecked};
use super::page::Page;
use super::selection::{self, Line, Selector};
use super::signature::Method;
use super::typing::with_leaf;
use super::{agreement, cases, constraints, doubts, texts};
use crate::checker::Question;
use crate::kit::Problem;
use crate::languages::SolutionFile;
use crate::model::{Compare, Type, Value};
use crate::support::files;
use crate::trial::{Oracle, Suite};

/// What was written.
pub struct Contents {
    pub problem: Problem,
    /// Each with what was read in it.
    pub lines: Vec<(Line, String)>,
    pub unchecked: Unchecked,
    pub small_cases: usize,
    /// The items or characters in each.
    pub large_cases: Vec<usize>,
}

struct Draft<'a> {
    page: &'a Page,
    reference: &'a SolutionFile,
    method: &'a Method,
    vocabulary: &'a Vocabulary<'a>,
    lines: &'a [Line],
    folder: &'a Path,
}

/// `folder` holds the reference already.
pub fn write(
    page: &Page,
    reference: &SolutionFile,
    method: &Method,
    heading: Heading,
    folder: &Path,
) -> Result<Contents> {
    let parameters = &method.signature.parameters;
    let plain = |texts: &[String]| -> Vec<String> {
        texts.iter().map(|text| constraints::plain(text)).collect()
    };
    let (stated, sentences) = (plain(&page.constraints), plain(&page.sentences()));
    let implied = constraints::implied_lines(parameters, &sentences);
    let [stated_lines, implied_lines] =
        [&stated, &implied].map(|lines| lines.iter().map(String::as_str).collect::<Vec<&str>>());
    let vocabulary = &Vocabulary::new(
        parameters,
        &method.inputs,
        &stated_lines,
        &implied_lines,
        &sentences.join("\n"),
    );
    let lines =
        &Selector { heading: &heading, vocabulary, folder }.select(&page.constraints, &implied)?;
    Draft { page, reference, method, vocabulary, lines, folder }.write(heading)
}

impl Draft<'_> {
    fn write(&self, mut heading: Heading) -> Result<Contents> {
        // Until the answers are seen, an integer of no stated width may need 64 bits.
        let is_open = heading.has_unsized_integers && heading.signature.changes.is_none();
        if is_open
            && *heading.signature.returns.leaf() == Type::Int
            && !doubts::promises_32_bits(self.page)
        {
            heading.signature.returns = with_leaf(&heading.signature.returns, Type::Long);
        }
        let (mut heading, problem, examples) = self.agreed(heading.clone()).or_else(|error| {
            let mut others = other_headings(&heading, self.method).into_iter();
            others.find_map(|other| self.agreed(other).ok()).ok_or(error)
        })?;

        let oracle = Oracle::new(&problem)?;
        let (tried, large) = (cases::small_questions(&oracle)?, cases::large(&oracle)?);
        let small = cases::choose_small(&tried, &examples);
        for (example, question) in self.page.examples.iter().zip(&examples) {
            self.create(
                &format!("cases/example-{}.toml", example.number),
                &cases::text(&oracle, question),
            )?;
        }
        for (question, number) in small.iter().zip(1..) {
            self.create(
                &format!("cases/generated-{number:02}.toml"),
                &cases::text(&oracle, question),
            )?;
        }
        for (case, number) in large.iter().zip(1..) {
            self.create(&format!("cases/generated-large-{number}.toml"), &case.text)?;
        }
        // What a reference cannot reach may have larger answers.
        if is_open && !small.is_empty() && large.first().is_none_or(|case| case.is_full) {
            let seen = examples.iter().chain(&tried).chain(large.iter().map(|case| &case.question));
            heading.signature.returns =
                narrowest(&heading.signature.returns, &seen.collect::<Vec<_>>());
        }

        let (problem, unchecked) = self.write_manifest(&heading)?;
        let described =
            |line: &Line| (line.clone(), constraints::describe(self.vocabulary, &line.facts));
        Ok(Contents {
            problem,
            unchecked,
            lines: self.lines.iter().map(described).collect(),
            small_cases: small.len(),
            large_cases: large.iter().map(|case| case.size).collect(),
        })
    }

    fn load(&self, heading: &Heading) -> Result<(String, Problem, Unchecked)> {
        let mut unchecked = doubts::unchecked(self.page, &heading.signature, self.lines);
        let selector = Selector { heading, vocabulary: self.vocabulary, folder: self.folder };
        let (text, problem) = selector.load(&selection::sources(self.lines), &mut unchecked)?;
        Ok((text, problem, unchecked))
    }

    /// With the examples, if the reference agrees with them under this heading.
    fn agreed(&self, heading: Heading) -> Result<(Heading, Problem, Vec<Question>)> {
        let (_, problem, unchecked) = self.load(&heading)?;
        let (name, has_other_answers) =
            (self.reference.source.name(), !unchecked.answers.is_empty());
        let (examples, inputs) = (&self.page.examples, &self.method.inputs);
        let examples = agreement::examples(
            &Oracle::new(&problem)?,
            &name,
            examples,
            inputs,
            has_other_answers,
        )?;
        Ok((heading, problem, examples))
    }

    /// Also the files that go with it. The cases are then read back, and the reference run on them.
    fn write_manifest(&self, heading: &Heading) -> Result<(Problem, Unchecked)> {
        let (manifest, problem, unchecked) = self.load(heading)?;
        self.create("problem.toml", &manifest)?;
        self.create("statement.md", &texts::statement(self.page))?;
        for (name, text) in texts::stubs(
            self.reference.language,
            &heading.extension,
            &problem.signature,
            &unchecked,
        ) {
            self.create(&name, &text)?;
        }
        if let Some(broken) = Suite::load(&Oracle::new(&problem)?, None)?.broken.first() {
            let name = self.reference.source.name();
            bail!(
                "{name}: the reference does not give the same answers twice, so nothing was written\n{broken}"
            );
        }
        Ok((problem, unchecked))
    }

    fn create(&self, name: &str, text: &str) -> Result<()> {
        files::create(&self.folder.join(name), text).map(drop)
    }
}

/// With the other types that the answer may have, for when the reference disagrees under the first.
fn other_headings(heading: &Heading, method: &Method) -> Vec<Heading> {
    let is_unordered = heading.signature.compare == Compare::Unordered;
    let kinds = match is_unordered {
        true => Vec::from_iter(agreement::with_inner_sets(&heading.signature)),
        false => method.other_returns.clone(),
    };
    let returning = |kind: Type| {
        let mut other = heading.clone();
        other.signature.returns = kind;
        other
    };
    kinds.into_iter().map(returning).collect()
}

/// An `int` for a `long`, or a `char` for a string, if that holds every answer.
fn narrowest(kind: &Type, questions: &[&Question]) -> Type {
    let narrow = match kind.leaf() {
        Type::Long => with_leaf(kind, Type::Int),
        Type::Str => with_leaf(kind, Type::Char),
        _ => return kind.clone(),
    };
    let has_content = |question: &&Question| question.expected != Value::List(Vec::new());
    let holds_all = questions.iter().all(|question| narrow.check(&question.expected).is_ok());
    if holds_all && questions.iter().any(has_content) { narrow } else { kind.clone() }
}

//! The list of problems, and each one's statement and hints.

use serde_json::json;

use super::{BOLD, CODE, DIM, GOOD, emit_json, failure, markdown, paint, say, table};
use crate::kit::case::{Case, Expected};
use crate::kit::progress::Progress;
use crate::kit::{Kit, Problem};
use crate::languages::Language;
use crate::model::constraints::span;
use crate::model::limits::MIB;
use crate::model::{Parameter, Type};
use crate::support::text::{printable, shell_word};

fn next<'k>(kit: &'k Kit, progress: &Progress) -> Option<&'k Problem> {
    kit.problems.iter().find(|problem| progress.languages(&problem.id).is_empty())
}

pub fn list(kit: &Kit, progress: &Progress) {
    let mut rows =
        vec![["problem", "alias", "title", "solved in"].map(|name| paint(DIM, name)).to_vec()];
    for problem in &kit.problems {
        let languages = progress.languages(&problem.id).join(", ");
        let solved = if languages.is_empty() { paint(DIM, "-") } else { paint(GOOD, languages) };
        rows.push(vec![
            paint(BOLD, &problem.id),
            printable(&problem.aliases.join(" ")),
            printable(&problem.title),
            solved,
        ]);
    }
    table(&rows);
    say(match next(kit, progress).map(|problem| shell_word(&problem.id)) {
        Some(id) => {
            let [show, new] =
                ["show", "new"].map(|command| paint(CODE, format!("judge {command} {id}")));
            format!("\nNext: read it with {show}, and start it with {new}")
        }
        None => format!(
            "\nNext: all are solved, so hunt for bugs with {}, or try another language",
            paint(CODE, "judge stress FILE")
        ),
    });
}

pub fn list_json(kit: &Kit, progress: &Progress) {
    let next = next(kit, progress).map(|problem| &problem.id);
    for problem in &kit.problems {
        let (id, solved) = (&problem.id, progress.languages(&problem.id));
        emit_json(
            &json!({"problem": id, "title": problem.title, "aliases": problem.aliases, "solved": solved, "next": next == Some(id)}),
        );
    }
}

pub fn statement(problem: &Problem, text: &str, examples: &[Case], language: &dyn Language) {
    let heading = |name: &str| say(format!("\n{}", paint(BOLD, name)));
    say(format!("{} {}\n", paint(BOLD, &problem.title), paint(DIM, format!("({})", problem.id))));
    say(markdown::render(text));
    heading("Signature");
    say(format!("  {}", paint(CODE, language.declaration(&problem.signature))));
    for example in examples {
        heading("Example");
        let inputs = problem.signature.parameters.iter().zip(&example.input);
        let inputs: Vec<String> = inputs
            .map(|(each, value)| format!("{} = {}", each.name, failure::brief(value)))
            .collect();
        say(format!("  {}  {}", paint(DIM, "Input:"), inputs.join(", ")));
        if let Some((Expected::Answer(answer), _)) = &example.expected {
            say(format!("  {} {}", paint(DIM, "Output:"), failure::brief(answer)));
        }
    }
    heading("Constraints");
    let stated = problem.signature.parameters.iter().filter_map(constraint);
    for line in stated.chain(problem.more_constraints.iter().cloned()) {
        say(format!("  {}", printable(&line)));
    }
    let (facts, limits) = (language.facts(), problem.limits);
    let (time, memory) = ((limits.cpu * facts.time_factor).as_millis(), limits.memory_bytes / MIB);
    say(format!("  each case: {time} ms of CPU in {}, and {memory} MiB\n", facts.name));
    let id = shell_word(&problem.id);
    failure::suggest("start:", Some(format!("judge new {id} --lang {}", facts.id)));
    failure::suggest("stuck:", problem.hints.exists().then(|| format!("judge show {id} --hint 1")));
}

fn constraint(parameter: &Parameter) -> Option<String> {
    let noun = if parameter.kind == Type::Tree { "nodes" } else { "items" };
    let letters = |alphabet: &Vec<char>| match alphabet[..] {
        [first, _, _, _, .., last] if last as usize - first as usize + 1 == alphabet.len() => {
            format!("from {first} to {last}")
        }
        _ => format!("from {}", String::from_iter(alphabet)),
    };
    let parts = [
        parameter.size.as_ref().map(|size| format!("{} {noun}", span(size))),
        parameter.distinct.then(|| "all different".into()),
        parameter.sorted.then(|| "sorted".into()),
        parameter.inner_size.as_ref().map(|size| format!("{} in each", span(size))),
        parameter.length.as_ref().map(|length| format!("{} characters", span(length))),
        parameter.alphabet.as_ref().map(letters),
        parameter.range.as_ref().map(|range| format!("values {}", span(range))),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| format!("{}: {}", parameter.name, parts.join(", ")))
}

/// `number` counts from 1.
pub fn hint(hints: &[String], number: usize) {
    say(format!(
        "{}\n{}",
        paint(BOLD, format!("Hint {number} of {}", hints.len())),
        markdown::render(&hints[number - 1])
    ));
}

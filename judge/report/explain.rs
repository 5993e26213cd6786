//! An input, and the search or proof that leads to its answer.

use anstyle::Style;
use serde_json::json;

use super::{BOLD, DIM, GOOD, emit_json, paint, say, values};
use crate::checker::Question;
use crate::kit::Problem;
use crate::model::picture::{Explanation, Tone};

/// `posed` is given where the explanation does not itself tell of the input and the answer.
pub fn show(explanation: &Explanation, posed: Option<(&Problem, &Question)>) {
    if let Some((problem, question)) = posed {
        let size = problem.kind.describe_size(&problem.signature, &question.input);
        say(format!("{} {}", paint(BOLD, &problem.title), paint(DIM, format!("({size})"))));
        values::show(problem, question, None);
        say("");
    }
    for line in &explanation.lines {
        let style = |tone: Tone| match tone {
            Tone::Plain => Style::new(),
            Tone::Heading => BOLD,
            Tone::Faint => DIM,
            Tone::Lit => GOOD,
        };
        say(line.iter().map(|(tone, text)| paint(style(*tone), text)).collect::<String>());
    }
}

pub fn emit(explanation: Explanation, posed: Option<(&Problem, &Question)>) {
    let mut fields = explanation.fields;
    if let Some((problem, question)) = posed {
        fields.insert("problem".into(), json!(problem.id));
        fields.insert("input".into(), values::input_json(problem, &question.input));
        fields.insert("expected".into(), json!(question.expected));
    }
    emit_json(&fields);
}

//! Holds the reference to the page's examples.

use anyhow::{Result, bail};

use super::page::Example;
use crate::checker::{Question, objections};
use crate::model::{Input, Signature, Type, Value};
use crate::trial::Oracle;

/// The examples as questions, with the page's own answers. `name` is the reference's.
pub fn examples(
    oracle: &Oracle,
    name: &str,
    examples: &[Example],
    inputs: &[Input],
    has_other_answers: bool,
) -> Result<Vec<Question>> {
    let signature = &oracle.problem.signature;
    let answers = oracle.answers(&inputs.iter().map(|input| &input[..]).collect::<Vec<_>>())?;
    let mut questions: Vec<Question> = Vec::new();
    for ((example, input), answer) in examples.iter().zip(inputs).zip(answers) {
        let number = example.number;
        let answer = match answer {
            Ok(answer) => answer,
            Err(trouble) => bail!(
                "{name}: the reference fails on example {number}, so nothing was written. Mend it\n{trouble}"
            ),
        };
        let mut expected =
            signature.returns.admit(example.output.clone()).unwrap_or(example.output.clone());
        signature.normalise(&mut expected);
        if objections(signature, None, &[(input, &answer, &expected)])?[0].is_some() {
            let help = match has_other_answers || is_reordering(&answer, &expected) {
                true => {
                    "if both are right, put the reference's answer in the page's example, import again, and write a checker"
                }
                false => "check that this solution is for this page, and that it is right",
            };
            let arguments = signature.parameters.iter().zip(input);
            let arguments: Vec<String> = arguments
                .map(|(own, value)| format!("{} = {}", own.name, value.clipped(200)))
                .collect();
            bail!(
                "{name}: the reference disagrees with example {number}, so nothing was written\n  \
                 input:     {}\n  the page:  {}\n  reference: {}\n  = help: {help}",
                arguments.join(", "),
                example.output.clipped(200),
                answer.clipped(200)
            );
        }
        questions.push(Question { input: input.clone(), expected });
    }
    Ok(questions)
}

fn is_reordering(a: &Value, b: &Value) -> bool {
    let sorted = |value: &Value| {
        let mut items = value.items().to_vec();
        items.sort();
        items
    };
    !a.items().is_empty() && sorted(a) == sorted(b)
}

/// The type under which the lists inside an answer may be in any order too.
pub fn with_inner_sets(signature: &Signature) -> Option<Type> {
    let Type::List(item) = signature.returns.item()? else { return None };
    Type::parse(&format!("list<set<{item}>>")).ok().filter(|_| signature.changes.is_none())
}

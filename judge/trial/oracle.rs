//! All that the judge knows of a problem's inputs and answers: its reference, and its hooks.

use anyhow::{Result, anyhow, bail};

use super::executable::{Answer, Built, Executable};
use super::hook::{Hook, Role};
use crate::checker::{self, CheckerHook, Judgement, Question};
use crate::inputs::{Rng, WrongAnswer};
use crate::kit::{Problem, Reference, pasted};
use crate::model::picture::Proof;
use crate::model::{Input, Value, Verdict};

/// How often an input is made again because a hook made a bad one, or refused it.
const ROUNDS: u64 = 24;

pub struct Oracle<'a> {
    pub problem: &'a Problem,
    reference: Executable,
    checker: Option<Hook>,
    validator: Option<Hook>,
    generator: Option<Hook>,
}

/// A try's number, and the size of its input.
pub type Order = (u64, usize);

#[derive(Default)]
pub struct Generated {
    /// With their numbers. A try for which no legal input was found is left out.
    pub questions: Vec<(u64, Question)>,
    /// An illegal input that the generator hook made, and what is wrong with it.
    pub fault: Option<anyhow::Error>,
}

fn build(problem: &Problem, reference: &Reference) -> Result<Executable> {
    let mut executable = Built::of_reference(problem, reference)?.executable.map_err(|errors| {
        anyhow!("{}: the reference does not compile. Mend it\n{}", reference.location(), errors.0)
    })?;
    // A case may be larger than the constraints, which the problem's limits were set for.
    executable.limits.cpu *= 2;
    executable.limits.memory_bytes *= 2;
    Ok(executable)
}

impl<'a> Oracle<'a> {
    pub fn new(problem: &'a Problem) -> Result<Self> {
        Ok(Self {
            problem,
            reference: build(problem, &problem.reference)?,
            checker: Hook::build(problem, Role::Checker)?,
            validator: Hook::build(problem, Role::Validator)?,
            generator: Hook::build(problem, Role::Generator)?,
        })
    }

    pub fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    /// The other references to ask when the named one is in doubt, with their locations.
    pub fn second_opinions(&self) -> impl Iterator<Item = (String, Executable)> {
        let problem = self.problem;
        let is_library = |reference: &Reference| matches!(reference, Reference::Library(_));
        let others = problem.references().into_iter().rev().filter(move |other| {
            *other != problem.reference && is_library(other) == is_library(&problem.reference)
        });
        others.take(2).filter_map(|other| Some((other.location(), build(problem, &other).ok()?)))
    }

    /// For inputs that obey the manifest: `None` if the validator takes it, and else its reason.
    pub fn refusals(&self, inputs: &[impl AsRef<[Value]>]) -> Result<Vec<Option<String>>> {
        let Some(validator) = &self.validator else { return Ok(vec![None; inputs.len()]) };
        let reasons = validator.call(inputs)?.into_iter();
        Ok(reasons.map(|reason| (!reason.is_empty()).then_some(reason)).collect())
    }

    pub fn answers(&self, inputs: &[&[Value]]) -> Result<Vec<Answer>> {
        self.reference.answers(&self.problem.signature, inputs)
    }

    /// Drops the inputs that are illegal. Whatever makes inputs up must come through here.
    pub fn pose<Tag>(&self, mut inputs: Vec<(Tag, Input)>) -> Result<Vec<(Tag, Question)>> {
        inputs.retain(|(_, input)| self.problem.allows(input));
        let legal = self.validated(inputs)?;
        self.ask(legal)
    }

    fn validated<Tag>(&self, inputs: Vec<(Tag, Input)>) -> Result<Vec<(Tag, Input)>> {
        let refusals = self.refusals(&inputs.iter().map(|(_, input)| input).collect::<Vec<_>>())?;
        let judged = inputs.into_iter().zip(refusals);
        Ok(judged.filter_map(|(input, refusal)| refusal.is_none().then_some(input)).collect())
    }

    pub fn ask<Tag>(&self, inputs: Vec<(Tag, Input)>) -> Result<Vec<(Tag, Question)>> {
        let answers =
            self.answers(&inputs.iter().map(|(_, input)| &input[..]).collect::<Vec<_>>())?;
        let pose = |((tag, input), answer): ((Tag, Input), Answer)| match answer {
            Ok(expected) => Ok((tag, Question { input, expected })),
            Err(trouble) => {
                let (reference, input) =
                    (self.problem.reference.location(), Value::List(input).clipped(300));
                bail!("{reference}: the reference failed on {input}. Mend it\n{trouble}")
            }
        };
        inputs.into_iter().zip(answers).map(pose).collect()
    }

    /// Legal inputs that depend on nothing but the seed and each order.
    pub fn generate(&self, seed: u64, orders: &[Order]) -> Result<Generated> {
        let (inputs, fault) = self.generate_inputs(seed, orders)?;
        Ok(Generated { questions: self.ask(inputs)?, fault })
    }

    pub fn generate_inputs(
        &self,
        seed: u64,
        orders: &[Order],
    ) -> Result<(Vec<(u64, Input)>, Option<anyhow::Error>)> {
        let (mut inputs, mut fault): (Vec<(u64, Input)>, Option<anyhow::Error>) =
            Default::default();
        let mut waiting: Vec<Order> = orders.to_vec();
        for round in 0..ROUNDS {
            // A validator that refuses nearly every large input may still take a smaller one.
            let order = |&(number, size): &Order| {
                (Rng::new(seed, number | round << 48), size >> (round / 8 * 2))
            };
            let mut rngs: Vec<(Rng, usize)> = waiting.iter().map(order).collect();
            let made: Vec<Option<Input>> = match &self.generator {
                Some(generator) => self.generate_by_hook(generator, &mut rngs, &mut fault)?,
                None => rngs
                    .iter_mut()
                    .map(|(rng, size)| self.problem.generate(rng, *size).map(Some))
                    .collect::<Result<_>>()?,
            };
            let made =
                waiting.iter().zip(made).filter_map(|(order, input)| Some((order.0, input?)));
            inputs.extend(if self.generator.is_some() {
                made.collect()
            } else {
                self.validated(made.collect())?
            });
            inputs.sort_by_key(|(number, _)| *number);
            waiting.retain(|order| {
                inputs.binary_search_by_key(&order.0, |(number, _)| *number).is_err()
            });
            if waiting.is_empty() {
                break;
            }
        }
        Ok((inputs, fault))
    }

    fn generate_by_hook(
        &self,
        generator: &Hook,
        orders: &mut [(Rng, usize)],
        fault: &mut Option<anyhow::Error>,
    ) -> Result<Vec<Option<Input>>> {
        let call = |(rng, size): &mut (Rng, usize)| {
            [rng.below(1 << 31), (*size).max(1)].map(|n| Value::Int(n as i64))
        };
        let texts = generator.call(&orders.iter_mut().map(call).collect::<Vec<_>>())?;
        let mut blame = |text: &str, cause: &str| {
            let text = crate::support::text::clip(text, 200);
            fault.get_or_insert_with(|| {
                generator.fault(&format!("made an illegal input, {text}: {cause}"))
            });
        };
        let mut inputs: Vec<Option<Input>> = Vec::new();
        for text in &texts {
            let input = pasted::parse("its text", &self.problem.signature, text)
                .map_err(|error| format!("{error:#}"));
            let input = input.and_then(|pasted| match self.problem.flaws(&pasted.input).pop() {
                Some(flaw) => Err(flaw.cause),
                None => Ok(pasted.input),
            });
            inputs.push(input.inspect_err(|cause| blame(text, cause)).ok());
        }
        let refusals = self.refusals(&inputs.iter().flatten().collect::<Vec<&Input>>())?;
        let readable = inputs.iter_mut().zip(&texts).filter(|(input, _)| input.is_some());
        for ((input, text), refusal) in readable.zip(refusals) {
            if let Some(refusal) = refusal {
                blame(text, &refusal);
                *input = None;
            }
        }
        Ok(inputs)
    }

    /// As `checker::objections` has it.
    pub fn objections(
        &self,
        answers: &[(&[Value], &Value, &Value)],
    ) -> Result<Vec<Option<String>>> {
        let call = self.checker.as_ref().map(|hook| move |calls: Vec<Input>| hook.call(&calls));
        checker::objections(
            &self.problem.signature,
            call.as_ref().map(|call| call as CheckerHook),
            answers,
        )
    }

    pub fn accepts(&self, question: &Question, answer: &Value) -> Result<bool> {
        Ok(self.objections(&[(&question.input, &question.expected, answer)])?[0].is_none())
    }

    /// One for each question and answer. They are empty if the problem has no explainer.
    pub fn proofs(&self, answers: &[(&Question, &Value)]) -> Result<Vec<Proof>> {
        let Some(explainer) = Hook::build(self.problem, Role::Explainer)? else {
            return Ok(answers.iter().map(|_| Proof::default()).collect());
        };
        let call = |(question, actual): &(&Question, &Value)| {
            [&question.input[..], &[question.expected.clone(), (*actual).clone()]].concat()
        };
        let texts = explainer.call(&answers.iter().map(call).collect::<Vec<Input>>())?;
        Ok(texts.iter().map(|text| Proof::parse(text)).collect())
    }

    /// Adds to each wrong answer's reasons. The verdict stands even if the explainer fails.
    pub fn prove<'j>(&self, judged: impl IntoIterator<Item = (&'j Question, &'j mut Judgement)>) {
        let (kind, signature) = (self.problem.kind, &self.problem.signature);
        let is_typed = |actual: &&Value| signature.returns.check(actual).is_ok();
        let (mut answers, mut reasons): (Vec<(&Question, &Value)>, Vec<&mut Vec<String>>) =
            Default::default();
        for (question, judgement) in judged {
            let is_wrong = judgement.verdict == Verdict::WrongAnswer;
            if let Some(actual) =
                judgement.actual.as_ref().filter(|actual| is_wrong && is_typed(actual))
            {
                answers.push((question, actual));
                reasons.push(&mut judgement.reasons);
            }
        }
        match if answers.is_empty() { Ok(Vec::new()) } else { self.proofs(&answers) } {
            Err(error) => reasons
                .into_iter()
                .for_each(|own| own.push(format!("there is no proof, because of {error:#}"))),
            Ok(proofs) => {
                for (((question, actual), proof), own) in
                    answers.into_iter().zip(&proofs).zip(reasons)
                {
                    let (input, expected) = (&question.input[..], &question.expected);
                    let mut more =
                        kind.reasons(signature, &WrongAnswer { input, expected, actual, proof });
                    more.retain(|reason| !own.contains(reason));
                    own.extend(more);
                }
            }
        }
    }

    /// A learner may be editing the reference. That must not be blamed on their solution.
    pub fn vouch_for(&self, question: &Question) -> Result<()> {
        let mut doubters: Vec<String> = Vec::new();
        for (location, other) in self.second_opinions() {
            match other.answers(&self.problem.signature, &[&question.input])?.pop() {
                Some(Ok(answer)) if self.accepts(question, &answer)? => return Ok(()),
                Some(Ok(_)) => doubters.push(location),
                _ => {}
            }
        }
        if !doubters.is_empty() {
            let (own, others) = (self.problem.reference.location(), doubters.join(" and "));
            let input = Value::List(question.input.clone()).clipped(300);
            bail!("{own}: the reference disagrees with {others} on {input}. Run `judge check`");
        }
        Ok(())
    }
}

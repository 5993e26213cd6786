//! Gathers what a page says and its manifest does not enforce.

use super::constraints::fact::Fact;
use super::constraints::promises;
use super::manifest::Unchecked;
use super::page::Page;
use super::pattern::pattern;
use super::selection::Line;
use crate::model::{Compare, Signature, Type};
use crate::support::text::clip;

const MOST_LETTERS: usize = 300;

pub fn unchecked(page: &Page, signature: &Signature, lines: &[Line]) -> Unchecked {
    let facts: Vec<Fact> = lines.iter().flat_map(|line| line.facts.clone()).collect();
    let sentences = page.sentences();
    let mut unchecked = Unchecked::default();
    let add = |list: &mut Vec<String>, text: &str| {
        let text = clip(text, MOST_LETTERS).into_owned();
        list.extend((!list.contains(&text)).then_some(text));
    };
    for line in lines.iter().filter(|line| line.doubt.is_some()) {
        add(&mut unchecked.constraints, &line.text);
    }
    for sentence in &sentences {
        if promises::is_about_input(&signature.parameters, &facts, sentence) {
            add(&mut unchecked.constraints, sentence);
        }
    }

    let is_unordered = signature.compare == Compare::Unordered;
    // Nothing says whether "any order" reaches the lists inside the answer.
    let covers_order = match signature.returns.item() {
        Some(Type::List(_)) => false,
        item => is_unordered || matches!(item, Some(Type::Set(_))),
    };
    let lacks_order = signature.returns.item().is_some()
        && signature.changes.is_none()
        && !is_unordered
        && !covers_order
        && !sentences.iter().any(|sentence| promises::gives_an_order(sentence));
    for sentence in sentences.iter().chain(&page.constraints) {
        if promises::allows_other_answers(sentence)
            || (promises::allows_any_order(sentence) && !covers_order)
            || (lacks_order && promises::asks_for_all(sentence))
        {
            add(&mut unchecked.answers, sentence);
        }
    }
    // Some pages say only beside an example that another answer would do.
    if unchecked.answers.is_empty() {
        let aside = page.explanations.iter().find(|line| promises::allows_other_answers(line));
        aside.into_iter().for_each(|line| add(&mut unchecked.answers, line));
    }
    unchecked
}

/// The first sentence that lets the answer come in any order.
pub fn leave_to_reorder(page: &Page) -> Option<String> {
    let sentences = page.sentences();
    let mut lines = sentences.iter().chain(&page.constraints).chain(&page.explanations);
    lines.find(|line| promises::allows_any_order(line)).cloned()
}

pub fn promises_32_bits(page: &Page) -> bool {
    let promise = pattern!(r"(?i)(?:fits?|within|in).{0,30}32-? ?bit|32 ?(?:位|-bit)");
    page.paragraphs.iter().chain(&page.constraints).any(|line| promise.is_match(line))
}

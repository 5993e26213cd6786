//! Facts in words.

use super::fact::{End, Fact};
use super::term::Term;
use super::vocabulary::Vocabulary;
use crate::model::Value;

/// What was read in a line, for the user to check.
pub fn describe(vocabulary: &Vocabulary, facts: &[Fact]) -> String {
    let name = |index: &usize| &vocabulary.parameters[*index].name;
    let mut phrases: Vec<String> = Vec::new();
    for fact in facts {
        let phrase = match fact {
            Fact::Bound(aspect, index, ..) => {
                let limit = |end: End| {
                    facts.iter().find_map(|fact| match fact {
                        Fact::Bound(a, b, c, limit) if (a, b, *c) == (aspect, index, end) => {
                            Some(vocabulary.spell(limit))
                        }
                        _ => None,
                    })
                };
                let subject = vocabulary.spell(&Term::Of(*aspect, *index));
                match (limit(End::Least), limit(End::Most)) {
                    (Some(least), Some(most)) if least == most => format!("{subject} is {least}"),
                    (Some(least), Some(most)) => format!("{subject} is {least} to {most}"),
                    (Some(least), None) => format!("{subject} is at least {least}"),
                    (_, most) => format!("{subject} is at most {}", most.unwrap_or_default()),
                }
            }
            Fact::Rule(left, sign, right) => {
                format!(
                    "{} {} {}",
                    vocabulary.spell(left),
                    sign.spelling(),
                    vocabulary.spell(right)
                )
            }
            Fact::Alphabet(index, letters) => {
                let letters = String::from_iter(letters);
                let short =
                    [('a', 'z'), ('A', 'Z'), ('0', '9')].iter().fold(letters, |text, &(a, z)| {
                        text.replace(&String::from_iter(a..=z), &format!("{a}-{z}"))
                    });
                format!("{} is made of {}", name(index), Value::text(&short))
            }
            Fact::OneOf(index, values) => {
                format!("{} is among {}", name(index), Value::List(values.clone()))
            }
            Fact::Contains(index, value) => format!("{} contains {value}", name(index)),
            Fact::Differs(index, other) => format!("{} differs from {}", name(index), name(other)),
            Fact::Is(index, quality) => format!("{} {}", name(index), quality.in_words()),
        };
        phrases.extend((!phrases.contains(&phrase)).then_some(phrase));
    }
    phrases.join("; ")
}

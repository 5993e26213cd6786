//! Sentences that list what a value may be: characters, words or numbers.

use std::collections::BTreeSet;

use super::fact::{Fact, Reading};
use super::lexicon::{Token, Word};
use super::sentence::Sentence;
use super::term::{Aspect, Term};
use crate::model::{Type, Value};

/// "grid[i][j] is either 0 or 1."
pub fn listed_numbers(sentence: &Sentence) -> Option<Reading> {
    sentence.keeps_to(&[Word::Only, Word::Values])?;
    let terms = sentence.terms();
    let (subjects, listed) =
        terms.split_at(terms.iter().position(|term| term.subject().is_none())?);
    let number = |term: &&Term| if let Term::Number(number) = term { Some(*number) } else { None };
    let numbers: BTreeSet<i64> = listed.iter().map(number).collect::<Option<_>>()?;
    if subjects.is_empty() || numbers.len() < 2 || !sentence.intervals().is_empty() {
        return None;
    }
    let (least, most) = (*numbers.first()?, *numbers.last()?);
    let has_gaps = most.abs_diff(least) >= numbers.len() as u64;
    let mut reading = Reading::whole(Vec::new());
    for (aspect, index) in subjects.iter().copied().filter_map(Term::subject) {
        let aspect = if aspect == Aspect::Whole { Aspect::Values } else { aspect };
        if matches!(sentence.kind(index).leaf(), Type::Str | Type::Char) && aspect == Aspect::Values
        {
            return None;
        }
        let ends = [&Term::Number(least), &Term::Number(most)];
        reading = reading.and(sentence.within(vec![Term::Of(aspect, index)], ends));
        if has_gaps && matches!(aspect, Aspect::Values | Aspect::Integer) {
            reading
                .facts
                .push(Fact::OneOf(index, numbers.iter().map(|&n| Value::Int(n)).collect()));
        } else if has_gaps {
            reading.is_whole = false;
        }
    }
    Some(reading)
}

#[derive(Default)]
struct Listing {
    subjects: Vec<(Aspect, usize)>,
    classes: Vec<BTreeSet<char>>,
    /// The characters that are named one by one, or by a range.
    named: BTreeSet<char>,
    quotations: Vec<String>,
}

/// "s consists of lowercase English letters and '*'", or "ops[i] is "push" or "pop"".
pub fn alphabet(sentence: &Sentence) -> Option<Reading> {
    let Listing { mut subjects, mut classes, named, quotations } = listing(sentence)?;
    let has_text = |kind: &Type| matches!(kind.leaf(), Type::Str | Type::Char);
    if subjects.is_empty() && sentence.has(Word::Strings) {
        let all = sentence.vocabulary.indices(has_text);
        subjects = all.into_iter().map(|index| (Aspect::Whole, index)).collect();
    }
    let is_letters = |class: &BTreeSet<char>| class.iter().all(char::is_ascii_alphabetic);
    if sentence.has(Word::Letters) && !classes.iter().any(is_letters) {
        classes.push(class("azAZ"));
    }
    let has_classes = !classes.is_empty();
    // In "the digits '0' and '1'", the class only says what the characters are.
    let is_spelled_out = |class: &BTreeSet<char>| {
        named.iter().any(|letter| class.contains(letter) && letter.is_alphanumeric())
    };
    classes.retain(|class| !is_spelled_out(class));
    let letters: BTreeSet<char> = classes.into_iter().flatten().chain(named).collect();
    // "s contains '1'" says that there is one, and not that there is nothing else.
    if subjects.is_empty()
        || letters.is_empty()
        || (letters.len() == 1 && !sentence.has(Word::Only))
    {
        return None;
    }
    let is_word = |text: &String| text.len() > 1 && text.chars().any(char::is_alphanumeric);
    let lists_words = !sentence.has(Word::Consists)
        || (sentence.has(Word::Strings) && quotations.iter().any(is_word));
    let fact = |(aspect, index): (Aspect, usize)| match aspect {
        _ if !has_text(sentence.kind(index)) => None,
        Aspect::Whole | Aspect::Inner
            if lists_words && *sentence.kind(index).leaf() == Type::Str =>
        {
            let words = quotations.iter().map(|word| Value::text(word)).collect();
            match (has_classes, sentence.has(Word::Strings)) {
                (false, _) => Some(Fact::OneOf(index, words)),
                (true, true) => Some(Fact::Alphabet(index, letters.clone())),
                (true, false) => None,
            }
        }
        _ if quotations.iter().any(is_word) => None,
        Aspect::Whole | Aspect::Inner | Aspect::Values => {
            Some(Fact::Alphabet(index, letters.clone()))
        }
        _ => None,
    };
    subjects.into_iter().map(fact).collect::<Option<_>>().map(Reading::whole)
}

fn listing(sentence: &Sentence) -> Option<Listing> {
    let digit = |term: &Term| match *term {
        Term::Number(digit) => char::from_digit(digit.try_into().ok()?, 10),
        _ => None,
    };
    let mut listing = Listing::default();
    let mut rest = &sentence.tokens[..];
    while let [token, after @ ..] = rest {
        rest = after;
        match (token, after) {
            (Token::Quoted(first), [Token::Word(Word::To), Token::Quoted(last), after @ ..]) => {
                let ends: [char; 2] = [first.parse().ok()?, last.parse().ok()?];
                listing.named.extend(ends.iter().all(char::is_ascii).then_some(ends[0]..=ends[1])?);
                rest = after;
            }
            (Token::Quoted(text), _) => {
                listing.named.extend(text.chars());
                listing.quotations.push(text.clone());
            }
            (Token::Interval(first, last), _) => listing.named.extend(digit(first)?..=digit(last)?),
            (&Token::Term(Term::Of(aspect, index)), _) => listing.subjects.push((aspect, index)),
            (Token::Term(term), _) => listing.named.extend([digit(term)?]),
            (Token::Word(Word::Class(runs)), _) => listing.classes.push(class(runs)),
            (Token::Word(Word::Is | Word::Consists | Word::Only | Word::Values), _)
            | (Token::Word(Word::Letters | Word::Characters | Word::Strings), _) => {}
            _ => return None,
        }
    }
    Some(listing)
}

fn class(runs: &str) -> BTreeSet<char> {
    runs.as_bytes().chunks(2).flat_map(|ends| ends[0]..=ends[1]).map(char::from).collect()
}

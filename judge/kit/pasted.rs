//! Reads an example as it is copied from LeetCode's statement or test box.

use anyhow::{Result, bail};

use crate::model::{Input, Signature, Type, Value, literal};
use crate::support::located::Document;

pub struct Pasted {
    pub input: Input,
    /// Normalised.
    pub output: Option<Value>,
}

pub fn parse(signature: &Signature, text: &str) -> Result<Pasted> {
    let mut cursor = Cursor { document: Document { name: "stdin", text }, rest: text };
    let parameters = &signature.parameters;
    let example = parameters.iter().map(|each| format!("{} = {}", each.name, each.kind.example()));
    let example = format!("paste a line like {}", example.collect::<Vec<_>>().join(", "));

    if cursor.heading(&["example", "示例"]) {
        cursor.rest = cursor.rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':');
    }
    cursor.heading(&["input", "输入"]);
    let mut arguments: Vec<Option<Value>> = vec![None; parameters.len()];
    while let Some(next) = arguments.iter().position(Option::is_none) {
        let start = cursor.offset();
        let index = match cursor.name() {
            None => next,
            Some(name) => match parameters.iter().position(|each| each.answers_to(name)) {
                Some(index) if arguments[index].is_none() => index,
                _ => bail!(cursor.document.error(
                    start..start + name.len(),
                    &format!("did not expect `{name}` here"),
                    &example,
                )),
            },
        };
        arguments[index] =
            Some(cursor.value(&parameters[index].name, &parameters[index].kind, &example)?);
    }

    let mut output: Option<Value> = None;
    // A failed submission shows the learner's own "Output", and then what was "Expected".
    while cursor.heading(&["output", "expected", "输出", "预期结果"]) {
        let mut value = cursor.value("the output", &signature.returns, "complete or remove it")?;
        signature.normalise(&mut value);
        output = Some(value);
    }
    if !cursor.heading(&["explanation", "解释"]) && !cursor.rest.is_empty() {
        let (at, fix) = (cursor.offset(), "paste one example at a time");
        bail!(cursor.document.error(at..at + 1, "there is more here than one case", fix));
    }
    Ok(Pasted { input: arguments.into_iter().flatten().collect(), output })
}

struct Cursor<'a> {
    document: Document<'a>,
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    /// Where the next thing of any meaning starts.
    fn offset(&mut self) -> usize {
        let is_filler = |c: char| c.is_whitespace() || ",，:：*`\u{200b}".contains(c);
        self.rest = self.rest.trim_start_matches(is_filler);
        self.document.text.len() - self.rest.len()
    }

    /// Steps over one of these, in English or as LeetCode's Chinese site has it.
    fn heading(&mut self, words: &[&str]) -> bool {
        words.iter().any(|word| self.word(word))
    }

    fn word(&mut self, word: &str) -> bool {
        self.offset();
        let Some((front, rest)) = self.rest.split_at_checked(word.len()) else { return false };
        let is_name = rest.starts_with(|c: char| c.is_alphanumeric() || c == '_')
            || rest.trim_start().starts_with('=');
        let found = front.eq_ignore_ascii_case(word) && !is_name;
        if found {
            self.rest = rest;
            self.offset();
        }
        found
    }

    fn name(&mut self) -> Option<&'a str> {
        let end = self.rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
        let (name, rest) = self.rest.split_at(end);
        self.rest = rest.trim_start().strip_prefix('=')?;
        Some(name)
    }

    fn value(&mut self, what: &str, kind: &Type, fix: &str) -> Result<Value> {
        let (start, document) = (self.offset(), self.document);
        let (value, rest) = literal::parse(self.rest).map_err(|rest| {
            let at = document.text.len() - rest.len();
            document.error(at..at + 1, &format!("cannot read a value for {what}"), fix)
        })?;
        self.rest = rest;
        let span = start..document.text.len() - rest.len();
        kind.admit(value)
            .map_err(|wrong| document.error(span, &format!("{what}: {}", wrong.cause), &wrong.fix))
    }
}

//! Finds the methods of a Java file.

use std::ops::Range;

use crate::languages::function::{Declared, Function};
use crate::languages::old_shapes::Shape;
use crate::languages::tokens::{Code, Lexeme, c_family, quoted};

pub const TYPE_KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];

pub fn dialect(text: &str) -> Option<Lexeme> {
    quoted(text, "\"\"\"", true).or_else(|| c_family(text))
}

pub struct Method {
    pub function: Function,
    /// With its annotations and its body.
    pub tokens: Range<usize>,
}

pub fn methods(code: &Code) -> Vec<Method> {
    let mut methods: Vec<Method> = Vec::new();
    collect(code, 0..code.len(), &[], &mut methods);
    methods
}

fn collect(code: &Code, range: Range<usize>, owner: &[String], methods: &mut Vec<Method>) {
    let mut start = range.start;
    while let Some(opener) = code.find(start..range.end, &[";", "{"]) {
        let head = start..opener;
        start = code.after(opener);
        if code.at(opener) == ";" || code.find(head.clone(), &["="]).is_some() {
            continue;
        }
        let is_type = |&at: &usize| TYPE_KEYWORDS.contains(&code.at(at)) && code.is_word(at + 1);
        let is_list = |&at: &usize| {
            code.at(at) == "(" && at > head.start && code.at(at.wrapping_sub(2)) != "@"
        };
        if let Some(keyword) = code.outermost(head.clone()).find(is_type) {
            collect(
                code,
                code.inside(opener),
                &[owner, &[code.at(keyword + 1).into()]].concat(),
                methods,
            );
        } else if let Some(list) = code.outermost(head.clone()).filter(is_list).last() {
            let function = Function {
                name: code.before(list).into(),
                owner: owner.to_vec(),
                is_method: true,
                is_private: code.find(head.clone(), &["private"]).is_some(),
                parameters: code
                    .split(code.inside(list))
                    .into_iter()
                    .map(|each| declare(code, each))
                    .collect(),
                span: list - 1..list - 1,
                ..Function::default()
            };
            methods.push(Method { function, tokens: head.start..start });
        }
    }
}

/// The spelling is the erased type's simple name, which tells overloads apart.
fn declare(code: &Code, tokens: Range<usize>) -> Declared {
    let mut words = code.words(tokens);
    let is_varargs = words.windows(2).any(|pair| pair == [".", "."]);
    let name = words.iter().rposition(|word| !["[", "]"].contains(word));
    words.drain(name.map_or(0..0, |name| name..name + 1));
    words.extend(["[", "]"].into_iter().filter(|_| is_varargs));
    let outer = words.split(|word| ["<", "["].contains(word)).next().unwrap_or_default();
    let simple = outer.iter().rfind(|word| **word != ".").copied().unwrap_or_default();
    let dimensions = words.iter().rev().take_while(|word| ["[", "]"].contains(word)).count() / 2;
    let shape = if dimensions > 0 { Shape::List } else { Shape::of_tokens(&words) };
    Declared {
        spelling: format!("{simple}{}", "[]".repeat(dimensions)),
        kind: shape.declared(),
        ..Declared::default()
    }
}

//! Finds the items of a Rust file.

use std::ops::Range;

use crate::languages::function::{Declared, Function};
use crate::languages::old_shapes::{Aliases, Shape, expand};
use crate::languages::tokens::{Code, Lexeme, quoted, through};

pub fn dialect(text: &str) -> Option<Lexeme> {
    if text.starts_with("//") {
        return Some(Lexeme::Comment(through(text, 2, "\n")));
    }
    if text.starts_with("/*") {
        return Some(Lexeme::Comment(nested_comment_length(text.as_bytes())));
    }
    if let Some(raw) = text.strip_prefix('r').or_else(|| text.strip_prefix("br")) {
        let inside = raw.trim_start_matches('#');
        let closer = format!("\"{}", &raw[..raw.len() - inside.len()]);
        return inside
            .starts_with('"')
            .then(|| Lexeme::Opaque(through(text, text.len() - inside.len() + 1, &closer)));
    }
    // A lifetime has no closing quote.
    let is_letter = text.starts_with("'\\") || text.chars().nth(2) == Some('\'');
    quoted(text, "\"", true).or_else(|| quoted(text, "'", false).filter(|_| is_letter))
}

fn nested_comment_length(text: &[u8]) -> usize {
    let (mut at, mut depth) = (2, 1);
    while at < text.len() && depth > 0 {
        (at, depth) = match &text[at..] {
            [b'/', b'*', ..] => (at + 2, depth + 1),
            [b'*', b'/', ..] => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    at
}

pub struct Item<'a> {
    pub keyword: &'a str,
    /// The token after the keyword.
    pub name: usize,
    /// The `{` or `;` that ends its head.
    pub opener: usize,
    /// With its attributes.
    pub tokens: Range<usize>,
    pub is_test: bool,
    pub module: Vec<&'a str>,
    /// Where its module's items end.
    pub module_end: usize,
    /// The index among the items of the `impl` around it.
    pub within: Option<usize>,
}

pub fn items<'a>(code: &Code<'a>) -> Vec<Item<'a>> {
    let mut items: Vec<Item> = Vec::new();
    collect(code, 0..code.len(), &[], None, &mut items);
    items
}

fn collect<'a>(
    code: &Code<'a>,
    range: Range<usize>,
    module: &[&'a str],
    within: Option<usize>,
    items: &mut Vec<Item<'a>>,
) {
    let module_end = within.map_or(range.end, |block| items[block].module_end);
    let mut at = range.start;
    while at < range.end {
        let (mut start, mut is_test) = (at, false);
        while code.at(at) == "#" {
            let is_inner = code.at(at + 1) == "!";
            let bracket = at + 1 + usize::from(is_inner);
            let words = code.words(code.inside(bracket));
            is_test |= !is_inner
                && matches!(words[..], [.., "test" | "bench"] | ["cfg", "(", "test", ")"]);
            at = code.after(bracket);
            start = if is_inner { at } else { start };
        }
        let keywords =
            ["use", "mod", "impl", "fn", "struct", "enum", "trait", "type", "crate", ";", "{"];
        let Some(keyword) = code.find(at..range.end, &keywords) else { return };
        let enders: &[&str] = if code.at(keyword) == "use" { &[";"] } else { &[";", "{"] };
        let Some(opener) = code.find(keyword..range.end, enders) else { return };
        at = code.after(opener);
        let (name, keyword) = (keyword + 1, code.at(keyword));
        items.push(Item {
            keyword,
            name,
            opener,
            tokens: start..at,
            is_test,
            module: module.to_vec(),
            module_end,
            within,
        });
        match keyword {
            _ if is_test || code.at(opener) != "{" => {}
            "mod" => collect(
                code,
                code.inside(opener),
                &[module, &[code.at(name)]].concat(),
                None,
                items,
            ),
            "impl" => collect(code, code.inside(opener), module, Some(items.len() - 1), items),
            _ => {}
        }
    }
}

impl Item<'_> {
    /// For an `impl`: the tokens of its trait, if it has one, and of its type.
    pub fn trait_and_type(&self, code: &Code) -> (Option<Range<usize>>, Range<usize>) {
        match code.find(self.name..self.opener, &["for"]) {
            Some(keyword) => (Some(self.name..keyword), keyword + 1..self.opener),
            None => (None, self.name..self.opener),
        }
    }

    /// For a `fn`: the tokens of each parameter, and whether `self` came before them.
    pub fn parameters(&self, code: &Code) -> (Vec<Range<usize>>, bool) {
        let list = code.find(self.name..self.opener, &["("]);
        let mut parameters = list.map(|list| code.split(code.inside(list))).unwrap_or_default();
        let has_self =
            parameters.first().is_some_and(|first| code.find(first.clone(), &["self"]).is_some());
        parameters.drain(..usize::from(has_self));
        (parameters, has_self)
    }
}

/// Whether an `impl Trait for Type` repeats a function that a plain `impl Type` has.
pub fn only_forwards(code: &Code, items: &[Item], block: &Item) -> bool {
    let owner = |item: &Item| item.within.map(|block| &items[block]);
    let is_twin = |other: &Item| {
        other.module == block.module
            && other.trait_and_type(code).0.is_none()
            && code.before(other.opener) == code.before(block.opener)
    };
    let plain = items.iter().filter(|item| owner(item).is_some_and(is_twin));
    let plain: Vec<&str> = plain.map(|item| code.at(item.name)).collect();
    let mut own = items.iter().filter(|item| owner(item).is_some_and(|own| own.name == block.name));
    block.trait_and_type(code).0.is_some() && own.any(|item| plain.contains(&code.at(item.name)))
}

pub fn functions(code: &Code) -> Vec<Function> {
    let items = items(code);
    let mut aliases = Aliases::new();
    for item in &items {
        if item.keyword == "type" {
            aliases.insert(code.at(item.name), code.words(item.name + 1..item.opener));
        }
        for at in
            (item.name..item.opener).filter(|&at| item.keyword == "use" && code.at(at) == "as")
        {
            aliases.insert(code.at(at + 1), vec![code.before(at)]);
        }
    }
    let declare = |tokens: Range<usize>| {
        let kind = code.find(tokens.clone(), &[":"]).unwrap_or(tokens.start)..tokens.end;
        Declared {
            kind: Shape::of_tokens(&expand(code.words(kind), &aliases)).declared(),
            ..Declared::default()
        }
    };
    let bodies = items
        .iter()
        .filter(|item| item.keyword == "fn" && !item.is_test && code.at(item.opener) == "{");
    let describe = |item: &Item| {
        let class = item.within.map(|block| code.before(items[block].opener));
        Function {
            name: code.at(item.name).into(),
            owner: item.module.iter().copied().chain(class).map(String::from).collect(),
            is_method: class.is_some(),
            is_private: false,
            parameters: item.parameters(code).0.into_iter().map(declare).collect(),
            span: item.name..item.name,
            ..Function::default()
        }
    };
    let forwards =
        |item: &Item| item.within.is_some_and(|block| only_forwards(code, &items, &items[block]));
    bodies.filter(|item| !forwards(item)).map(describe).collect()
}

//! Writes `problem.toml`, with comments for whoever edits it.

mod edges;
mod keys;
mod table;

use super::constraints::fact::Fact;
use super::constraints::vocabulary::Vocabulary;
use crate::model::{Compare, Signature, Value};
use crate::support::text::printable;

/// All of a manifest that does not come from the constraints.
#[derive(Clone)]
pub struct Heading {
    pub title: String,
    pub alias: Option<String>,
    pub signature: Signature,
    /// The reference's extension, which the hooks share.
    pub extension: String,
    /// Whether the reference does not say how wide its integers are.
    pub has_unsized_integers: bool,
}

/// What nothing enforces, in the page's words.
#[derive(Clone, Default)]
pub struct Unchecked {
    pub constraints: Vec<String>,
    pub answers: Vec<String>,
}

/// A line of the page, and what was read in it.
pub type Source<'a> = (&'a str, &'a [Fact]);

/// `None` if no manifest can hold these facts together. What the page leaves open is added to
/// `unchecked`.
pub fn text(
    heading: &Heading,
    vocabulary: &Vocabulary,
    sources: &[Source],
    unchecked: &mut Unchecked,
) -> Option<String> {
    let facts: Vec<Fact> = sources.iter().flat_map(|source| source.1).cloned().collect();
    let keys = keys::keys(vocabulary, &facts, heading.has_unsized_integers)?;
    unchecked.constraints.extend(keys.gaps);

    let mut lines = top_lines(heading, unchecked);
    if !keys.rules.is_empty() {
        lines.push(
            "\n# What must hold between the parameters, and in each row with `fields`.".into(),
        );
        lines.push(list("rules", &keys.rules));
    }
    for (index, (kind, table)) in keys.tables.into_iter().enumerate() {
        let is_own = |fact: &Fact| fact.mentions().iter().any(|own| own.1 == index);
        let own = sources.iter().filter(|source| source.1.iter().any(is_own));
        lines.push(String::new());
        lines.extend(own.map(|source| format!("# {}", printable(source.0))));
        let name = &vocabulary.parameters[index].name;
        lines.push(format!("[[parameters]]\nname = \"{name}\"\ntype = \"{kind}\""));
        lines.extend(table);
    }
    lines.extend([
        "\n# What the page says and nothing above enforces. A report repeats these beside a failure,".into(),
        "# so delete a line once a key or a hook covers it. Keep the table: with it, an input that".into(),
        "# the reference cannot answer in good time is left out.\n[unchecked]".into(),
        list("constraints", &unchecked.constraints),
        list("answers", &unchecked.answers),
    ]);
    Some(lines.join("\n") + "\n")
}

fn top_lines(heading: &Heading, unchecked: &Unchecked) -> Vec<String> {
    let Heading { title, alias, signature, extension, .. } = heading;
    let mut lines = vec![
        "# Made by `judge import`, and meant to be edited. `judge check` proves it again.".into(),
        format!("title = {}", Value::text(title)),
    ];
    lines.extend(alias.iter().map(|alias| format!("aliases = [\"{alias}\"]")));
    lines.push(format!("method = \"{}\"", signature.method));
    lines.push(match signature.changes {
        Some(index) => {
            format!("returns = \"void\"\nchanges = \"{}\"", signature.parameters[index].name)
        }
        None => format!("returns = \"{}\"", signature.returns),
    });
    if signature.compare == Compare::Unordered {
        lines.push("compare = \"unordered\" # The page allows any order.".into());
    }
    lines.push(format!("reference = \"reference.{extension}\""));
    for (hook, reasons) in [("validator", &unchecked.constraints), ("checker", &unchecked.answers)]
    {
        if !reasons.is_empty() {
            lines.push(format!("# Fill in {hook}.{extension}, then switch it on here."));
            lines.push(format!("# {hook} = \"{hook}.{extension}\""));
        }
    }
    lines
}

fn list(key: &str, texts: &[String]) -> String {
    let rows: String = texts.iter().map(|text| format!("\n  {},", Value::text(text))).collect();
    format!("{key} = [{rows}{}]", if rows.is_empty() { "" } else { "\n" })
}

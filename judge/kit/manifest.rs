//! Reads `problem.toml`. docs/problems.md lists its keys.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::case::{MOST_ITEMS, RESERVED_KEYS};
use super::{MANIFEST, Problem, Reference};
use crate::extras::{self, Extra};
use crate::library;
use crate::model::limits::MIB;
use crate::model::{Compare, Limits, Parameter, Signature, Type};
use crate::support::files;
use crate::support::located::Document;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    title: String,
    method: Spanned<String>,
    #[serde(default)]
    other_names: Vec<Spanned<String>>,
    returns: Spanned<String>,
    returns_array: Option<bool>,
    changes: Option<Spanned<String>>,
    compare: Option<Spanned<Compare>>,
    reference: Spanned<String>,
    parameters: Spanned<Vec<ParameterEntry>>,
    #[serde(default)]
    aliases: Vec<String>,
    order: Option<i64>,
    #[serde(default)]
    limits: LimitsEntry,
    extra: Option<Spanned<String>>,
    other_rules: Option<String>,
    #[serde(default)]
    constraints: Vec<String>,
    hints: Option<String>,
}

type Bounds = Option<Spanned<Vec<i64>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ParameterEntry {
    name: Spanned<String>,
    #[serde(rename = "type")]
    kind: Spanned<String>,
    #[serde(default)]
    aliases: Vec<Spanned<String>>,
    array: Option<bool>,
    size: Bounds,
    inner_size: Bounds,
    length: Bounds,
    alphabet: Option<Spanned<String>>,
    range: Bounds,
    #[serde(default)]
    distinct: bool,
    #[serde(default)]
    sorted: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct LimitsEntry {
    time_ms: Option<Spanned<u64>>,
    memory_mib: Option<Spanned<u64>>,
    output_mib: Option<Spanned<u64>>,
}

pub fn read(id: &str, folder: &Path) -> Result<Problem> {
    let path = folder.join(MANIFEST);
    let (name, text) = (files::shown(&path), files::read_text(&path, 1)?.text);
    let reader = Reader(Document { name: &name, text: &text });
    let manifest: Manifest = toml::from_str(&text).map_err(|error| {
        let fix = "correct the TOML here. A manifest needs title, method, returns, reference and [[parameters]]";
        reader.0.error(error.span().unwrap_or(0..0), error.message(), fix)
    })?;
    let signature = reader.signature(&manifest)?;
    Ok(Problem {
        id: id.into(),
        folder: folder.into(),
        limits: reader.limits(&manifest.limits)?,
        reference: reader.reference(&manifest.reference, folder)?,
        extra: reader.extra(manifest.extra.as_ref(), &signature)?,
        signature,
        title: manifest.title,
        aliases: manifest.aliases,
        order: manifest.order.unwrap_or(i64::MAX),
        other_rules: manifest.other_rules,
        more_constraints: manifest.constraints,
        hints: folder.join(manifest.hints.as_deref().unwrap_or("hints.md")),
    })
}

struct Reader<'a>(Document<'a>);

impl Reader<'_> {
    fn refuse<T, V>(&self, at: &Spanned<V>, cause: &str, fix: &str) -> Result<T> {
        Err(self.0.error(at.span(), cause, fix))
    }

    fn signature(&self, manifest: &Manifest) -> Result<Signature> {
        let named = |name: &Spanned<String>| {
            manifest.parameters.get_ref().iter().position(|each| each.name == *name)
        };
        let changes = (manifest.returns.get_ref() == "void")
            .then(|| manifest.changes.as_ref().and_then(named).unwrap_or(0));
        let returns = self.kind(
            changes.map_or(&manifest.returns, |at| &manifest.parameters.get_ref()[at].kind),
        )?;
        let compare = match &manifest.compare {
            Some(at) if *at.get_ref() == Compare::Unordered && returns.item().is_none() => {
                return self.refuse(at, "only a list can be unordered", "remove this line");
            }
            given => given.as_ref().map(|compare| *compare.get_ref()).unwrap_or_default(),
        };
        let entries = manifest.parameters.get_ref();
        if entries.is_empty() {
            return self.refuse(&manifest.parameters, "there are no parameters", "add one");
        }
        let mut keys: Vec<&str> = RESERVED_KEYS.to_vec();
        for key in entries.iter().flat_map(|entry| [&entry.name].into_iter().chain(&entry.aliases))
        {
            if keys.contains(&self.identifier(key)?) {
                return self.refuse(
                    key,
                    "a case file already uses this key",
                    "choose another name",
                );
            }
            keys.push(key.get_ref());
        }
        let parameters =
            entries.iter().map(|entry| self.parameter(entry)).collect::<Result<_>>()?;
        Ok(Signature {
            method: self.identifier(&manifest.method)?.into(),
            other_names: manifest.other_names.iter().map(|name| name.get_ref().clone()).collect(),
            returns_array: manifest.returns_array.unwrap_or(false),
            changes,
            parameters,
            returns,
            compare,
        })
    }

    /// Names go into generated source, so they must be nothing but names.
    fn identifier<'n>(&self, name: &'n Spanned<String>) -> Result<&'n str> {
        let text = name.get_ref();
        if text.starts_with(|c: char| c.is_ascii_alphabetic())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        {
            return Ok(text);
        }
        self.refuse(
            name,
            "this is not a name",
            "use a letter, then letters, digits and underscores",
        )
    }

    fn kind(&self, name: &Spanned<String>) -> Result<Type> {
        let fix = "use int, bool, string, tree, list<T> or set<T>";
        Type::parse(name.get_ref()).or_else(|cause| self.refuse(name, &cause, fix))
    }

    fn parameter(&self, entry: &ParameterEntry) -> Result<Parameter> {
        let kind = self.kind(&entry.kind)?;
        let is_sized = |kind: &Type| kind.item().is_some() || *kind == Type::Tree;
        let has_text = *kind.leaf() == Type::Str;
        let counts = |given: &Bounds, applies: bool| -> Result<Option<RangeInclusive<usize>>> {
            let bounds = self.bounds(given, applies, 0..=MOST_ITEMS as i64)?;
            Ok(bounds.map(|bounds| *bounds.start() as usize..=*bounds.end() as usize))
        };
        let alphabet = match &entry.alphabet {
            Some(at) if at.get_ref().is_empty() || !has_text => {
                return self.refuse(
                    at,
                    "an alphabet needs letters, and strings to apply to",
                    "remove it",
                );
            }
            given => given.as_ref().map(|letters| {
                std::collections::BTreeSet::from_iter(letters.get_ref().chars())
                    .into_iter()
                    .collect()
            }),
        };
        let has_numbers = matches!(kind.leaf(), Type::Int | Type::Tree);
        Ok(Parameter {
            name: entry.name.get_ref().clone(),
            aliases: entry.aliases.iter().map(|alias| alias.get_ref().clone()).collect(),
            size: counts(&entry.size, is_sized(&kind))?,
            inner_size: counts(&entry.inner_size, kind.item().is_some_and(is_sized))?,
            length: counts(&entry.length, has_text)?,
            range: self.bounds(&entry.range, has_numbers, i32::MIN.into()..=i32::MAX.into())?,
            is_array: entry.array.unwrap_or(false),
            distinct: entry.distinct,
            sorted: entry.sorted,
            alphabet,
            kind,
        })
    }

    fn bounds(
        &self,
        given: &Bounds,
        applies: bool,
        widest: RangeInclusive<i64>,
    ) -> Result<Option<RangeInclusive<i64>>> {
        let Some(given) = given else { return Ok(None) };
        match given.get_ref()[..] {
            _ if !applies => {
                self.refuse(given, "this does not apply to the type", "remove this line")
            }
            [least, most] if least <= most && widest.contains(&least) && widest.contains(&most) => {
                Ok(Some(least..=most))
            }
            _ => {
                let fix =
                    format!("write [least, most], within {} to {}", widest.start(), widest.end());
                self.refuse(given, "these are not bounds", &fix)
            }
        }
    }

    fn limits(&self, entry: &LimitsEntry) -> Result<Limits> {
        let limit = |given: &Option<Spanned<u64>>, most: u64| match given {
            Some(at) if !(1..=most).contains(at.get_ref()) => {
                self.refuse(at, "this limit is out of range", &format!("give 1 to {most}"))
            }
            _ => Ok(given.as_ref().map(|limit| *limit.get_ref())),
        };
        let usual = Limits::default();
        Ok(Limits {
            cpu: limit(&entry.time_ms, Limits::MOST_MS)?.map_or(usual.cpu, Duration::from_millis),
            memory_bytes: limit(&entry.memory_mib, Limits::MOST_MIB)?
                .map_or(usual.memory_bytes, |m| m * MIB),
            print_bytes: limit(&entry.output_mib, Limits::MOST_MIB)?
                .map_or(usual.print_bytes, |m| m * MIB),
        })
    }

    fn reference(&self, name: &Spanned<String>, folder: &Path) -> Result<Reference> {
        let path = folder.join(name.get_ref());
        match name.get_ref().strip_prefix("library:").map(library::find) {
            Some(Some(approach)) => Ok(Reference::Library(approach)),
            None if path.is_file() => Ok(Reference::File(path)),
            _ => self.refuse(
                name,
                "there is no such reference",
                "name a solution file in this folder",
            ),
        }
    }

    fn extra(
        &self,
        name: Option<&Spanned<String>>,
        signature: &Signature,
    ) -> Result<&'static dyn Extra> {
        let Some(name) = name else { return Ok(&extras::Plain) };
        let Some(&(_, extra)) = extras::ALL.iter().find(|(known, _)| known == name.get_ref())
        else {
            let fix = format!("use one of {}", extras::ALL.map(|(known, _)| known).join(", "));
            return self.refuse(name, "there is no such extra", &fix);
        };
        match extra.unmet_need(signature) {
            Some(need) => {
                self.refuse(name, &format!("this extra needs {need}"), "remove this line")
            }
            None => Ok(extra),
        }
    }
}

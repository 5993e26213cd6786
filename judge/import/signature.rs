//! Finds the reference's method, and gives it a signature.

use anyhow::{Context, Result, anyhow, bail};

use super::page::{Example, Page};
use super::pattern::{pattern, words};
use super::typing::Typing;
use crate::kit::case::RESERVED_KEYS;
use crate::languages::{DeclaredType, Function, SolutionFile};
use crate::model::{Input, Parameter, Signature, Type, Value};
use crate::trial::choose::function_for;

pub struct Method {
    /// The parameters have only names and types.
    pub signature: Signature,
    /// One for each example.
    pub inputs: Vec<Input>,
    /// What else the answer's type may be, if the reference does not declare it.
    pub other_returns: Vec<Type>,
}

pub fn method(file: &SolutionFile, entry: Option<&str>, page: &Page) -> Result<Method> {
    let (name, arity) = (file.source.name(), page.examples[0].arguments.len());
    let function = &choose(file, entry, arity)?;
    if let Some(odd) = page.examples.iter().find(|example| example.arguments.len() != arity) {
        bail!(
            "stdin: example {} has not as many inputs as the first. Correct or remove it",
            odd.number
        );
    }
    let names = parameter_names(file, function, page);
    let columns: Vec<Vec<&Value>> = (0..arity)
        .map(|at| page.examples.iter().map(|example| argument(example, &names, at)).collect())
        .collect();
    let typing = Typing { file, page };
    let parameter = |at: usize| {
        let declared = &function.parameters[at];
        let declared =
            if declared.guess.is_some() { &DeclaredType::Unknown } else { &declared.kind };
        let kind = typing.parameter(&names[at], declared, &columns[at]);
        Parameter { name: names[at].clone(), kind, ..Parameter::default() }
    };
    let parameters: Vec<Parameter> = (0..arity).map(parameter).collect();

    let mut inputs: Vec<Input> = Vec::new();
    for (row, example) in page.examples.iter().enumerate() {
        let admit = |(parameter, column): (&Parameter, &Vec<&Value>)| {
            parameter.kind.admit(column[row].clone()).map_err(|wrong| {
                anyhow!(
                    "{name}: example {} does not fit its type for `{}`: {}. Each input must be a plain \
                     value, a list, a binary tree or a linked list, and not one node of another",
                    example.number, parameter.name, wrong.cause
                )
            })
        };
        inputs.push(parameters.iter().zip(&columns).map(admit).collect::<Result<_>>()?);
    }

    let outputs: Vec<&Value> = page.examples.iter().map(|example| &example.output).collect();
    let mut signature =
        Signature { method: camel_case(&function.name), parameters, ..Signature::default() };
    signature.returns = typing.kind(&function.returns.kind, &outputs);
    let is_undeclared = function.returns.kind == DeclaredType::Unknown;
    if function.returns.kind == DeclaredType::Void
        || (is_undeclared && works_in_place(file, function, page))
    {
        let can_hold = |own: &Parameter| {
            own.kind.is_sized()
                && outputs.iter().all(|&output| own.kind.admit(output.clone()).is_ok())
        };
        let index = signature.parameters.iter().position(can_hold).with_context(|| {
            format!("{name}: `{}` returns nothing, and no parameter can hold the examples' output. Return the answer", function.name)
        })?;
        (signature.changes, signature.returns) =
            (Some(index), signature.parameters[index].kind.clone());
    }
    if function_for(file, &signature)?.path() != function.path() {
        bail!(
            "{name}: a problem would take another `{}` of this file. Keep only `{}`",
            function.name,
            function.path()
        );
    }
    let may_have_nodes =
        is_undeclared && signature.changes.is_none() && signature.returns.is_sized();
    let with_nodes = [Type::LinkedList, Type::Tree, Type::Graph];
    let other_returns = if may_have_nodes { with_nodes.into() } else { Vec::new() };
    Ok(Method { signature, inputs, other_returns })
}

/// The method that takes an example's inputs, and that no other such method calls.
fn choose(file: &SolutionFile, entry: Option<&str>, arity: usize) -> Result<Function> {
    let (name, outline) = (file.source.name(), file.language.outline(&file.source));
    let mut functions = outline.functions;
    if let Some(entry) = entry {
        let wanted = format!(".{}.", entry.replace("::", "."));
        functions.retain(|function| format!(".{}.", function.path()).contains(&wanted));
    }
    let is_in_solution =
        |function: &Function| function.owner.last().is_some_and(|own| own == "Solution");
    if functions.iter().any(is_in_solution) {
        functions.retain(is_in_solution);
    }
    functions.retain(|own| {
        own.name != "main" && own.name.starts_with(|c: char| c.is_ascii_alphabetic())
    });
    let is_helper = |function: &Function| {
        let calls_it =
            |other: &Function| other.name != function.name && other.calls.contains(&function.name);
        function.is_private || functions.iter().any(calls_it)
    };
    let fits = |function: &Function| {
        let optional = function.parameters.get(arity..);
        optional.is_some_and(|rest| rest.iter().all(|parameter| parameter.is_optional))
    };
    let best = functions.iter().max_by_key(|function| (!is_helper(function), fits(function)));
    match (best, entry) {
        (Some(function), _) if fits(function) => Ok(function.clone()),
        (Some(function), _) => bail!(
            "{name}: `{}` has {} parameters, and the page's examples have {arity} inputs. Name the \
             right method with --entry. A problem with a hidden input cannot be imported",
            function.name,
            function.parameters.len()
        ),
        (None, _) if outline.has_errors => {
            bail!("{name}: a syntax error hides its method. Mend it")
        }
        (None, Some(entry)) => bail!("{name}: found no method in `{entry}`. Check --entry"),
        (None, None) => bail!("{name}: found no method. Name a file that holds a right solution"),
    }
}

/// From the examples, else the words of the declaration that the page uses too, else by number.
fn parameter_names(file: &SolutionFile, function: &Function, page: &Page) -> Vec<String> {
    let arity = page.examples[0].arguments.len();
    let of_example =
        |example: &Example| example.arguments.iter().map(|own| own.0.clone()).collect();
    let declared = || {
        let definition = &file.source.text[function.span.clone()];
        let (_, list) = definition.split_once(function.name.as_str())?;
        let text = [&page.paragraphs[..], &page.constraints].concat().join(" ");
        let is_used = |name: &&str| words(&text).any(|(_, word)| word == *name);
        let names = words(list.split(')').next()?).map(|(_, word)| word).filter(is_used);
        Some(names.filter(|name| !matches!(*name, "string" | "list")).map(String::from).collect())
    };
    let is_usable = |names: &Vec<String>| {
        let is_sound = |(at, name): (usize, &String)| {
            name.starts_with(|c: char| c.is_ascii_alphabetic()) && !names[..at].contains(name)
        };
        names.len() == arity && names.iter().enumerate().all(is_sound)
    };
    let mut candidates = page.examples.iter().map(of_example).chain([declared()]).flatten();
    let names = candidates
        .find(is_usable)
        .unwrap_or_else(|| (1..=arity).map(|at| format!("input{at}")).collect());
    let unreserved = |name: String| if RESERVED_KEYS.contains(&&*name) { name + "_" } else { name };
    names.into_iter().map(unreserved).collect()
}

/// By its name, since one example may list the inputs in another order.
fn argument<'e>(example: &'e Example, names: &[String], at: usize) -> &'e Value {
    let find = |name: &String| example.arguments.iter().find(|own| own.0.as_ref() == Some(name));
    let by_name = find(&names[at]).filter(|_| names.iter().all(|name| find(name).is_some()));
    &by_name.unwrap_or(&example.arguments[at]).1
}

fn works_in_place(file: &SolutionFile, function: &Function, page: &Page) -> bool {
    let gives_value =
        pattern!(r"\breturn +[^\s;}]").is_match(&file.source.text[function.span.clone()]);
    let says_so = |text: &String| pattern!("(?i)in[- ]place|not return|原地|就地").is_match(text);
    !gives_value && page.paragraphs.iter().any(says_so)
}

fn camel_case(name: &str) -> String {
    let capital = |part: &str| {
        let mut letters = part.chars();
        letters
            .next()
            .map(|first| first.to_ascii_uppercase())
            .into_iter()
            .chain(letters)
            .collect::<String>()
    };
    let mut parts = name.split('_');
    parts.next().unwrap_or_default().to_string() + &parts.map(capital).collect::<String>()
}

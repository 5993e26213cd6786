//! Decides which problems a file solves, and which of its functions to call for each.

use anyhow::{Result, bail};

use super::function::{Declared, Shape, same_name};
use super::tokens::Code;
use super::{Function, Source};
use crate::kit::{Kit, Problem};

pub struct Choice<'k> {
    pub problem: &'k Problem,
    pub function: Function,
    /// How the problem was settled, if there was more than one that it could have been.
    pub basis: Option<String>,
    pub is_guess: bool,
    /// Functions that would have done too.
    pub passed_over: Vec<String>,
}

/// One choice for each method that the file has.
pub fn choose<'k>(
    kit: &'k Kit,
    source: &Source,
    problem: Option<&'k Problem>,
    entry: Option<&str>,
) -> Result<Vec<Choice<'k>>> {
    let problems: Vec<&Problem> =
        problem.map_or_else(|| kit.problems.iter().collect(), |one| vec![one]);
    let mut functions = functions(source, &problems);
    functions.retain(|function| problems.iter().any(|each| function.can_take(&each.signature)));
    if functions.is_empty() {
        let wanted = problems.iter().map(|problem| {
            format!("\n  {:<22} {}", problem.id, source.language.declaration(&problem.signature))
        });
        let (name, wanted) = (source.name(), wanted.collect::<String>());
        bail!(
            "{name}: found no method to judge. Declare one of these:{wanted}{}",
            kit.broken_manifests()
        );
    }
    if let Some(entry) = entry {
        let known: Vec<String> = functions.iter().map(Function::path).collect();
        let wanted = format!(".{}.", entry.replace("::", "."));
        functions.retain(|function| format!(".{}.", function.path()).contains(&wanted));
        if functions.is_empty() {
            bail!(
                "{}: nothing to judge in `{entry}`. The file has {}",
                source.name(),
                known.join(", ")
            );
        }
    }

    let home = kit.problem_around(&source.path);
    let mut choices: Vec<Choice> = Vec::new();
    for problem in &problems {
        let method = &problem.signature.method;
        if !choices.iter().any(|choice| same_name(&choice.function.name, method)) {
            let rivals = problems.iter().filter(|other| same_name(&other.signature.method, method));
            choices.extend(best(&functions, &rivals.copied().collect::<Vec<_>>(), home));
        }
    }
    Ok(choices)
}

fn functions(source: &Source, problems: &[&Problem]) -> Vec<Function> {
    let code = source.code();
    let mut functions = source.language.functions(&code);
    if code.is_balanced {
        let inherited = inherited_by_solution(&code, &functions);
        return [functions, inherited].concat();
    }
    // A missing bracket can hide the method. The compiler is the one to say so.
    for signature in problems.iter().map(|problem| &problem.signature) {
        let token = (0..code.len()).find(|&at| same_name(code.at(at), &signature.method));
        if let Some(token) = token.filter(|_| !functions.iter().any(|f| f.can_take(signature))) {
            functions.push(Function {
                name: code.at(token).into(),
                owner: vec!["Solution".into()],
                is_method: true,
                parameters: vec![Declared::default(); signature.parameters.len()],
                token,
                ..Function::default()
            });
        }
    }
    functions
}

/// Called on the base class, such a method would miss the helpers that `Solution` overrides.
fn inherited_by_solution(code: &Code, functions: &[Function]) -> Vec<Function> {
    let is_class =
        |&at: &usize| code.at(at) == "Solution" && ["class", "struct"].contains(&code.before(at));
    let Some(class) = (0..code.len()).find(is_class) else { return Vec::new() };
    let head = (class + 1..code.len()).map(|at| code.at(at));
    let bases: Vec<&str> =
        head.take_while(|token| !["{", ")", ";", "def"].contains(token)).take(12).collect();
    let inherit = |function: &Function| {
        let mut heir = function.clone();
        let base = std::mem::replace(heir.owner.last_mut()?, "Solution".into());
        let is_overridden =
            functions.iter().any(|own| own.owner == heir.owner && own.name == heir.name);
        (function.is_method && bases.contains(&base.as_str()) && !is_overridden).then_some(heir)
    };
    functions.iter().filter_map(inherit).collect()
}

/// `rivals` are problems whose methods have one name.
fn best<'k>(
    functions: &[Function],
    rivals: &[&'k Problem],
    home: Option<&Problem>,
) -> Option<Choice<'k>> {
    let fits = |function: &&Function| rivals.iter().any(|each| function.can_take(&each.signature));
    let candidates: Vec<&Function> = functions.iter().filter(fits).collect();
    let owner = &candidates
        .iter()
        .max_by_key(|function| {
            let is_solution = function.owner.last().is_some_and(|name| name == "Solution");
            (is_solution && function.owner.len() == 1, is_solution)
        })?
        .owner;

    let overloads = candidates.iter().filter(|function| function.owner == *owner);
    let pairs = overloads
        .flat_map(|&function| rivals.iter().rev().map(move |&problem| (function, problem)));
    let (function, problem) =
        pairs.filter(|(f, p)| f.can_take(&p.signature)).max_by_key(|(function, problem)| {
            let is_home = home.is_some_and(|home| home.id == problem.id);
            let is_exact = rivals.iter().any(|rival| rival.signature.method == function.name);
            // Of two overloads, the one for a list usually checks the modern rule and calls the other.
            let takes_list = function.parameters.iter().all(|each| each.shape != Shape::Set);
            let misfit = std::cmp::Reverse(function.mismatches(&problem.signature));
            (!function.is_private, is_exact, misfit, is_home, takes_list)
        })?;

    let others = candidates.iter().filter(|other| other.owner != *owner).map(|other| other.path());
    let mut passed_over: Vec<String> = others.collect();
    passed_over.dedup();
    let (basis, is_guess) = basis(function, problem, rivals).unzip();
    Some(Choice {
        problem,
        function: function.clone(),
        basis,
        is_guess: is_guess == Some(true),
        passed_over,
    })
}

/// What told the problem from its rivals, and whether that was a guess.
fn basis(function: &Function, problem: &Problem, rivals: &[&Problem]) -> Option<(String, bool)> {
    let rival = rivals.iter().find(|rival| rival.id != problem.id)?;
    let mut parameters = problem.signature.parameters.iter().zip(&rival.signature.parameters);
    let Some(index) = parameters.position(|(own, other)| own.kind != other.kind) else {
        return Some((format!("{} has the same method", rival.id), true));
    };
    let declared = &function.parameters[index];
    Some(match (&declared.guess, declared.shape) {
        (Some(guess), _) => (guess.clone(), true),
        (None, Shape::Set) => ("it takes a set".into(), false),
        (None, Shape::List) => ("it takes a list".into(), false),
        _ => ("nothing shows that it takes a set".into(), true),
    })
}

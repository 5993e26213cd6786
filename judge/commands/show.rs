//! `judge show`

use anyhow::{Result, bail};

use crate::cli;
use crate::kit::{Kit, Problem, Reference, case};
use crate::languages::{self, Language, Source};
use crate::report::{self, BOLD, DIM, paint};
use crate::support::files;
use crate::support::text::{closest, count, shell_word};

pub fn run(kit: &Kit, options: &cli::Show) -> Result<()> {
    let problem = kit.problem(&options.problem)?;
    match (options.hint, &options.solution) {
        (Some(number), _) => hint(problem, number),
        (_, Some(name)) => solution(problem, name.as_deref(), options.lang),
        _ => {
            let folder = problem.cases_folder();
            let examples = files::entries(&folder)
                .into_iter()
                .filter(|path| files::stem(path).starts_with("example"));
            let mut examples: Vec<_> =
                examples.filter_map(|path| case::read(problem, &path, &folder).ok()).collect();
            examples.sort_by(|a, b| a.name.cmp(&b.name));
            let language = options.lang.unwrap_or(languages::rust());
            report::course::statement(problem, &problem.statement()?, &examples, language);
            Ok(())
        }
    }
}

fn hint(problem: &Problem, number: usize) -> Result<()> {
    let (hints, id) = (problem.hints()?, shell_word(&problem.id));
    if !(1..=hints.len()).contains(&number) {
        bail!(
            "{id} has {}, so there is no hint {number}. Or see `judge show {id} --solution`",
            count(hints.len(), "hint")
        );
    }
    report::course::hint(&hints, number);
    let next =
        if number < hints.len() { format!("--hint {}", number + 1) } else { "--solution".into() };
    report::say(paint(DIM, format!("\nStill stuck? judge show {id} {next}")));
    Ok(())
}

pub fn language_of(reference: &Reference) -> Option<&'static dyn Language> {
    match reference {
        Reference::Library(_) => Some(languages::rust()),
        Reference::File(path) => languages::of_file(path),
    }
}

pub fn text_of(reference: &Reference) -> Result<String> {
    match reference {
        Reference::Library(approach) => Ok(approach.pasteable()),
        Reference::File(path) => Ok(Source::read(path)?.text),
    }
}

fn solution(problem: &Problem, name: Option<&str>, language: Option<&dyn Language>) -> Result<()> {
    let references = problem.references().into_iter();
    let mut references: Vec<(String, &str, Reference)> = references
        .filter_map(|each| Some((each.name(), language_of(&each)?.facts().id, each)))
        .collect();
    references.retain(|(_, id, _)| language.is_none_or(|wanted| wanted.facts().id == *id));
    let place =
        language.map(|language| format!(" in {}", language.facts().name)).unwrap_or_default();
    if references.is_empty() {
        bail!("{} has no solution{place}. Leave out --lang to see those that it has", problem.id);
    }
    let Some(name) = name else {
        let mut rows: Vec<Vec<String>> = Vec::new();
        for (name, id, reference) in &references {
            let text = text_of(reference)?;
            let first_line = text.lines().next().filter(|line| line.starts_with(['/', '#', '"']));
            let idea = first_line.unwrap_or_default().trim_matches(['/', '#', '"', ' ']);
            rows.push(vec![paint(BOLD, name), id.to_string(), paint(DIM, idea)]);
        }
        report::table(&rows);
        report::aside(format!(
            "\nPrint one with `judge show {} --solution NAME --lang LANG`.",
            shell_word(&problem.id)
        ));
        return Ok(());
    };
    let Some((.., reference)) = references.iter().find(|(own, ..)| *own == name.replace('_', "-"))
    else {
        let names: Vec<&str> = references.iter().map(|(name, ..)| name.as_str()).collect();
        let advice =
            closest(name, names.iter().copied()).map(|meant| format!(" Did you mean `{meant}`?"));
        bail!(
            "{} has no solution called `{name}`{place}.{} It has {}",
            problem.id,
            advice.unwrap_or_default(),
            names.join(", ")
        );
    };
    report::emit(text_of(reference)?);
    Ok(())
}

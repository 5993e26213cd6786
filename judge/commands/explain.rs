//! `judge explain`

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::cli;
use crate::extras::ladder::search::Search;
use crate::extras::ladder::{Puzzle, Rules};
use crate::kit::{Kit, Problem, case, word_list};
use crate::report::explain::Explanation;
use crate::report::{self, svg};
use crate::support::files;
use crate::support::text::count;

pub fn run(options: &cli::Explain) -> Result<()> {
    let kit = (options.problem.is_some() || options.case.is_some()).then(Kit::find).transpose()?;
    let problem: Option<&Problem> = match (&kit, &options.problem, &options.case) {
        (Some(kit), Some(name), _) => Some(kit.problem(name)?),
        (Some(kit), None, Some(case)) => kit.problem_around(case),
        _ => None,
    };
    let rules = problem.map_or(Ok(Rules::Original), |problem| {
        problem.extra.ladder_rules().with_context(|| {
            format!("{} is not a ladder problem, so there is no search to show", problem.id)
        })
    })?;

    if let Some(path) = &options.case {
        let input = match problem {
            Some(problem) => case::read_input(problem, path)?,
            None => case::read_input(Kit::built_in()?.problem("word-ladder")?, path)?,
        };
        let puzzle = Puzzle::of(&input);
        return explain(puzzle.begin, puzzle.end, puzzle.words().collect(), rules, options);
    }
    let [begin, end] = [&options.begin, &options.end]
        .map(|word| word.as_deref().unwrap_or_default().trim().to_lowercase());
    if let Some(bad) = [&begin, &end]
        .into_iter()
        .find(|word| word.is_empty() || !word.chars().all(char::is_alphabetic))
    {
        bail!("`{bad}` is not a word. Give the start and the end in letters alone");
    }
    let letters = begin.chars().count();
    if letters != end.chars().count() {
        bail!(
            "`{begin}` and `{end}` differ in length. A step changes one letter, so give words of one length"
        );
    }
    let (source, text) = dictionary(options)?;
    let list = word_list::sift(text.lines(), letters);
    if list.words.is_empty() && options.dict.is_some() {
        report::warning(format!(
            "{source}: found no word of {letters} letters. Put one word on each line"
        ));
    }
    if !list.left_out.is_empty() {
        report::aside(format!(
            "{source}: kept {}, and left out {}",
            count(list.words.len(), "word"),
            list.left_out.join(", ")
        ));
    }
    explain(&begin, &end, list.words, rules, options)
}

/// Where the words come from, and their text: in lower case, an entry a line.
fn dictionary(options: &cli::Explain) -> Result<(String, String)> {
    let Some(path) = &options.dict else {
        return Ok((
            "--words".into(),
            options.words.as_deref().unwrap_or_default().replace(',', "\n").to_lowercase(),
        ));
    };
    let file = files::read_text(path, word_list::MOST_MIB)?;
    if let Some(encoding) = file.guessed {
        report::warning(files::guess_notice(path, encoding));
    }
    Ok((files::shown(path), file.text.to_lowercase()))
}

fn explain(
    begin: &str,
    end: &str,
    words: Vec<&str>,
    rules: Rules,
    options: &cli::Explain,
) -> Result<()> {
    let dictionary_size = words.len();
    let search = Search::run(begin, end, words.into_iter(), rules);
    let mut explanation = Explanation { begin, end, rules, dictionary_size, search };
    if let Some(path) = &options.svg {
        save_picture(path, &svg::draw(&mut explanation))?;
    }
    if options.format.json {
        explanation.emit_json()
    } else {
        explanation.show()
    }
    Ok(())
}

fn save_picture(path: &Path, picture: &str) -> Result<()> {
    let is_ours = |text: &str| text.is_empty() || text.starts_with(svg::OPENING);
    if path.exists()
        && !(path.is_file() && files::read_text(path, 16).is_ok_and(|old| is_ours(&old.text)))
    {
        bail!(
            "{} exists and is not a picture of the judge's, so it was left alone. Choose another name",
            files::shown(path)
        );
    }
    files::replace(path, picture)?;
    report::aside(format!("Drew {}", files::shown(path)));
    Ok(())
}

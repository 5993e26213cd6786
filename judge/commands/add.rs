//! `judge add`

use std::io::{IsTerminal, stdin};

use anyhow::{Context, Result, bail};

use crate::kit::{Kit, case, case_writer, pasted};
use crate::model::value::size_of;
use crate::report;
use crate::support::files;

use crate::trial::Oracle;

/// Half of what a case file may be, which leaves room for spaces and the answer.
const MOST_MIB: u64 = case::MOST_MIB / 2;

pub fn run(kit: &Kit, problem: &str, name: Option<&str>) -> Result<()> {
    let problem = kit.problem(problem)?;
    kit.require_on_disk()?;
    if stdin().is_terminal() {
        report::aside("Paste the example, then press Ctrl-D on a new line.");
    }
    let text = files::read_text_from(stdin(), MOST_MIB).context("stdin")?.text;
    let pasted = pasted::parse(&problem.signature, &text)?;
    if size_of(&pasted.input) > case::MOST_ITEMS {
        bail!("stdin: a case may hold at most {} items. Make it smaller", case::MOST_ITEMS);
    }
    for flaw in problem.flaws(&pasted.input) {
        match flaw.fix {
            Some(fix) => bail!("stdin: {}\n  = help: {fix}", flaw.cause),
            None => report::warning(format!("outside the constraints: {}", flaw.cause)),
        }
    }
    let oracle = Oracle::new(kit, problem)?;
    let question = &oracle.pose(vec![pasted.input])?[0];
    oracle.vouch_for(kit, question)?;
    if let Some(output) = pasted.output.filter(|output| *output != question.expected) {
        let [pasted, right] = [&output, &question.expected].map(|value| value.clipped(200));
        let twin = problem
            .other_rules
            .as_ref()
            .map(|id| format!(", or `judge add {id}` if it follows those rules"));
        bail!(
            "stdin: the pasted output is {pasted}, but the reference disagrees: it gives {right}. Nothing was written\n  \
             = help: leave out the output to take the reference's{}",
            twin.unwrap_or_default()
        );
    }
    let text = case_writer::text(&problem.signature, None, &question.input, &question.expected);
    report::emit_path(&match name {
        Some(name) => case_writer::save_as(problem, name, &text)?,
        None => case_writer::save(problem, "added", &text)?,
    });
    Ok(())
}

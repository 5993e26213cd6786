//! The search for lines that follows a failure in `run`, `why` and `stress`.

use anyhow::Result;

use crate::checker::Failure;
use crate::lines::{self, Effort, Inquiry, Located};
use crate::report::{self, Activity};
use crate::support::cancel;
use crate::trial::{Built, Contestant, Oracle, Submission, Suite};

/// `suite` is given if it is the problem's own. Whatever goes wrong here, the verdict stands.
pub fn lines(
    submission: Submission,
    (oracle, built): (&Oracle, &Built),
    suite: Option<&Suite>,
    failure: &Failure,
    effort: Effort,
) -> Result<Located> {
    let Ok(executable) = &built.executable else { return Ok(Located::default()) };
    let activity = Activity::start("looking for the line");
    let search = || -> Result<Located> {
        let loaded;
        let suite = match suite {
            Some(suite) => suite,
            None => {
                loaded = Suite::load(oracle, None)?;
                &loaded
            }
        };
        let contestant = Contestant { oracle, executable };
        lines::locate(&Inquiry {
            submission,
            contestant,
            suite,
            failure,
            effort,
            on_stage: &|stage| activity.show(stage),
        })
    };
    let located = search();
    drop(activity);
    cancel::check()?;
    Ok(located.unwrap_or_else(|error| {
        report::warning(format!("cannot look for the line: {error:#}"));
        Located::default()
    }))
}

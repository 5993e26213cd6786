//! This judge beside an earlier one, as `cargo run` builds each.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::gallery;
use crate::judge::Bench;
use crate::timing::{at_most, header, median, row, seconds, side_by_side, time};

fn cargo(checkout: &Path, target: &Path, arguments: &[&str]) {
    let mut cargo = Command::new(env!("CARGO"));
    let ran = cargo.args(arguments).arg("--target-dir").arg(target).current_dir(checkout).output();
    let ran = ran.expect("cargo starts");
    let printed = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    assert!(
        ran.status.success(),
        "cargo {arguments:?} in {}
{printed}",
        checkout.display()
    );
}

fn checkouts(baseline: &Path) -> [&Path; 2] {
    [Path::new(env!("CARGO_MANIFEST_DIR")), baseline]
}

fn compare(work: &str, [ours, theirs]: [f64; 2], target: f64) {
    row(&[work, &time(ours), &time(theirs), &at_most(ours / theirs, target)]);
}

/// Each from an empty target folder. This takes as long as two runs of CI.
pub fn builds(baseline: &Path) {
    header(&["from nothing", "this judge", "baseline", "ratio (target)"]);
    let targets = [(); 2].map(|()| tempfile::tempdir().expect("a temporary folder"));
    for (work, arguments, target) in [
        ("`cargo run --bin judge`", &["run", "--bin", "judge"][..], 1.5),
        ("`cargo test`", &["test"], 2.0),
    ] {
        let times = [0, 1].map(|side| {
            seconds(|| cargo(checkouts(baseline)[side], targets[side].path(), arguments))
        });
        compare(work, times, target);
    }
}

/// Takes one wrong answer in `one_in`.
pub fn runs(baseline: &Path, one_in: usize) {
    let benches = checkouts(baseline).map(|checkout| {
        cargo(checkout, &checkout.join("target"), &["build"]);
        Bench::of(PathBuf::from(checkout).join("target/debug/judge"))
    });
    header(&["once built", "this judge", "baseline", "ratio (target)"]);
    let bare = side_by_side(
        &mut [&mut || benches[0].time("--json"), &mut || benches[1].time("--json")],
        3,
    );
    compare("bare `judge`", [bare[0], bare[1]], 2.5);

    let mut mistakes = gallery::mistakes(baseline);
    mistakes.retain(|(_, verdict)| verdict == "wrong_answer");
    let mistakes: Vec<_> = mistakes.into_iter().step_by(one_in).collect();
    let mut times: [[Vec<f64>; 2]; 3] = Default::default();
    for (number, (path, _)) in mistakes.iter().enumerate() {
        for (side, bench) in benches.iter().enumerate() {
            // The first of each language also builds its driver.
            if mistakes[..number]
                .iter()
                .all(|(earlier, _)| Path::new(earlier).extension() != Path::new(path).extension())
            {
                bench.output(&format!("run {path}"));
                bench.save_again(path);
            }
            let ([verdict], end) = bench.time_to(&format!("run {path}"), [" on case "]);
            let ([shrunk], _) =
                bench.time_to(&format!("stress {path} --seed 1"), [" on an input of "]);
            for (times, figure) in times.iter_mut().zip([verdict, end, shrunk]) {
                times[side].push(figure);
            }
        }
    }
    let [verdict, end, shrunk] = times.map(|sides| sides.map(median));
    compare("`run` on a wrong answer, to the verdict", verdict, 1.0);
    compare("`run` on a wrong answer, to the end", end, 1.5);
    compare("`stress`, to a shrunk input", shrunk, 0.5);
}

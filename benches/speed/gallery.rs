//! How often `judge why` points at the marked line of a known mistake.

use std::path::Path;

use serde_json::Value;

use crate::judge::Bench;
use crate::timing::{at_least, header, row};

const MARKER: &str = "<- the mistake";

/// Each one's path in a kit, and the verdict that it is filed under.
pub fn mistakes(kit: &Path) -> Vec<(String, String)> {
    let files =
        walkdir::WalkDir::new(kit.join("problems")).sort_by_file_name().into_iter().flatten();
    let mistake = |file: walkdir::DirEntry| {
        let path = file.path().strip_prefix(kit).ok()?.display().to_string();
        let [_, _, "mistakes", verdict, _] = path.split('/').collect::<Vec<&str>>()[..] else {
            return None;
        };
        Some((path.clone(), verdict.to_string()))
    };
    files.filter_map(mistake).collect()
}

/// A marker with no code beside it stands for a missing statement, between the lines round it.
fn marked_lines(text: &str) -> Vec<usize> {
    let marked = |(line, number): (&str, usize)| match line.split_once(MARKER) {
        Some((code, _)) if ["#", "//"].contains(&code.trim()) => vec![number - 1, number + 1],
        Some(_) => vec![number],
        None => Vec::new(),
    };
    text.lines().zip(1..).flat_map(marked).collect()
}

/// Takes one mistake in `one_in`.
pub fn table(one_in: usize) {
    let (bench, root) = (Bench::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
    header(&[
        "known mistakes",
        "tried",
        "% with the marked line (target)",
        "others with a fix",
        "missed",
    ]);
    for (name, is_wrong_answer, target) in
        [("wrong answers", true, 70.0), ("crashes and limits", false, 95.0)]
    {
        let mut sample = mistakes(root);
        sample.retain(|(_, verdict)| {
            verdict != "compile_error" && (verdict == "wrong_answer") == is_wrong_answer
        });
        let sample: Vec<String> =
            sample.into_iter().map(|(path, _)| path).step_by(one_in).collect();
        let (mut marked, mut mended, mut missed) = (0, 0, Vec::new());
        for path in &sample {
            let text = std::fs::read_to_string(root.join(path)).expect("a mistake");
            let report: Value =
                serde_json::from_str(&bench.output(&format!("why {path} --json"))).expect("JSON");
            let shown = report["lines"].as_array().expect("lines");
            let faulty = marked_lines(&text);
            if shown.iter().any(|line| faulty.iter().any(|&number| line["line"] == number)) {
                marked += 1;
            } else {
                mended += usize::from(shown.iter().any(|line| line["kind"] == "fix"));
                missed.extend(path.rsplit('/').next());
            }
        }
        let share = at_least(100.0 * marked as f64 / sample.len() as f64, target);
        row(&[name, &sample.len().to_string(), &share, &mended.to_string(), &missed.join(", ")]);
    }
}

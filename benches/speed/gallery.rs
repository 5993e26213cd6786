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

/// Takes one mistake in `one_in`.
pub fn table(one_in: usize) {
    let (bench, root) = (Bench::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
    header(&["known mistakes", "tried", "marked line shown (target)", "missed"]);
    for (name, is_wrong_answer, target) in
        [("wrong answers", true, 0.7), ("crashes and limits", false, 0.95)]
    {
        let mut sample = mistakes(root);
        sample.retain(|(_, verdict)| {
            verdict != "compile_error" && (verdict == "wrong_answer") == is_wrong_answer
        });
        let sample: Vec<String> =
            sample.into_iter().map(|(path, _)| path).step_by(one_in).collect();
        let is_missed = |path: &&String| {
            let text = std::fs::read_to_string(root.join(path)).expect("a mistake");
            let report: Value =
                serde_json::from_str(&bench.output(&format!("why {path} --json"))).expect("JSON");
            let shown = report["lines"].as_array().into_iter().flatten();
            let mut shown =
                shown.filter_map(|line| text.lines().nth(line["line"].as_u64()? as usize - 1));
            !shown.any(|line| line.contains(MARKER))
        };
        let missed: Vec<&str> =
            sample.iter().filter(is_missed).filter_map(|path| path.rsplit('/').next()).collect();
        let share = 1.0 - missed.len() as f64 / sample.len() as f64;
        row(&[name, &sample.len().to_string(), &at_least(share, target), &missed.join(", ")]);
    }
}

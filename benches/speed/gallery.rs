//! How soon `judge stress` finds each known mistake, and how far it shrinks it.

use std::path::Path;

use serde_json::Value;

use crate::judge::Bench;
use crate::timing::{header, row, seconds};

pub fn table() {
    header(&["problem", "mistake", "verdict", "tries", "seconds", "final size"]);
    let bench = Bench::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for file in
        walkdir::WalkDir::new(root.join("problems")).sort_by_file_name().into_iter().flatten()
    {
        let path = file.path().strip_prefix(root).unwrap_or(file.path()).display().to_string();
        let [_, problem, "mistakes", _, name] = path.split('/').collect::<Vec<&str>>()[..] else {
            continue;
        };
        // Builds it, so that the seconds are the search's alone.
        bench.output(&format!("stress {path} --tries 1 --max-size 0"));
        let mut output = String::new();
        let elapsed = seconds(|| output = bench.output(&format!("stress {path} --seed 1 --json")));
        let report: Value = serde_json::from_str(&output).expect("JSON");
        let lists = report["input"]
            .as_object()
            .into_iter()
            .flat_map(|input| input.values())
            .filter_map(Value::as_array);
        let size =
            lists.map(|list| list.iter().filter(|item| !item.is_null()).count().to_string()).next();
        let verdict = report["verdict"]
            .as_str()
            .filter(|verdict| *verdict != "accepted")
            .unwrap_or("not found");
        row(&[
            problem,
            name,
            verdict,
            &report["tries"].to_string(),
            &format!("{elapsed:.1}"),
            size.as_deref().unwrap_or(""),
        ]);
    }
}

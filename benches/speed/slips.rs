//! How often `judge why` points at a slip that was put into a right solution.
//!
//! The slips are made in the text, by code that shares nothing with the search.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::judge::Bench;
use crate::timing::{at_least, at_most, header, median, row, seconds};

const PROGRAMS: usize = 40;
const SEED: u64 = 127;
const LONGER_STRESS: &str = "--seed 9 --tries 4000 --max-size 40";

#[derive(Clone, Copy)]
enum Slip {
    /// The first text becomes the second.
    Typo(&'static str, &'static str),
    /// A name on the line gives way to another on the same line.
    WrongName,
    LostLine,
}

const TUNED_ON: &[Slip] = &[
    Slip::Typo(" < ", " <= "),
    Slip::Typo(" <= ", " < "),
    Slip::Typo(" >= ", " > "),
    Slip::Typo(" == ", " != "),
    Slip::Typo(" + 1", ""),
    Slip::Typo(" - 1", " + 1"),
    Slip::Typo(" = 0", " = 1"),
    Slip::Typo(" and ", " or "),
    Slip::Typo(" && ", " || "),
    Slip::Typo("popleft", "pop"),
    Slip::WrongName,
    Slip::LostLine,
];
/// The search was not run on these while it was tuned.
const KEPT_APART: &[Slip] = &[
    Slip::Typo(" != ", " == "),
    Slip::Typo(" > ", " < "),
    Slip::Typo(" || ", " && "),
    Slip::Typo(" or ", " and "),
    Slip::Typo(" + ", " - "),
    Slip::Typo(" += ", " = "),
    Slip::Typo("not ", ""),
    Slip::Typo("(!", "("),
    Slip::Typo("continue", "break"),
    Slip::Typo("true", "false"),
    Slip::Typo("False", "True"),
    Slip::Typo("max(", "min("),
    Slip::Typo("[0]", "[1]"),
    Slip::Typo("return -1", "return 0"),
];

/// A linear congruential generator.
struct Dice(u64);

impl Dice {
    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        items.get((self.0 >> 33) as usize % items.len().max(1))
    }
}

struct Program {
    problem: String,
    extension: String,
    text: String,
    /// The line with the slip. For a line that was lost, also the code on either side of it.
    faulty_lines: Vec<usize>,
}

struct Finding {
    is_pointed_at: bool,
    /// Whether the fix passed a longer stress run, if one was offered.
    fix_holds: Option<bool>,
    why_over_run: f64,
}

pub fn table() {
    header(&[
        "programs with one slip",
        "count",
        "% with the line shown",
        "fixes",
        "fixes that fail a longer stress run",
        "median `why` over `run`",
    ]);
    let (bench, mut dice, solutions) = (Bench::new(), Dice(SEED), solutions());
    for (name, slips) in [("kinds tuned on", TUNED_ON), ("kinds kept apart", KEPT_APART)] {
        let programs = std::iter::repeat_with(|| spoil(&solutions, slips, &mut dice)).flatten();
        let findings: Vec<Finding> =
            programs.filter_map(|program| examine(&bench, &program)).take(PROGRAMS / 2).collect();
        let count = |holds: fn(&&Finding) -> bool| findings.iter().filter(holds).count();
        let share = 100.0 * count(|each| each.is_pointed_at) as f64 / findings.len() as f64;
        row(&[
            name,
            &findings.len().to_string(),
            &at_least(share, 80.0),
            &count(|each| each.fix_holds.is_some()).to_string(),
            &at_most(count(|each| each.fix_holds == Some(false)) as f64, 0.0),
            &at_most(median(findings.iter().map(|each| each.why_over_run).collect()), 5.0),
        ]);
    }
}

fn solutions() -> Vec<PathBuf> {
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("problems");
    let files = walkdir::WalkDir::new(problems).sort_by_file_name().into_iter().flatten();
    let is_solution = |path: &PathBuf| path.parent().is_some_and(|up| up.ends_with("solutions"));
    files.map(walkdir::DirEntry::into_path).filter(is_solution).collect()
}

fn is_code(line: &str) -> bool {
    let starts = ["#", "//", "/*", "*", "\"", "import ", "from ", "using "];
    !line.trim().is_empty() && !starts.iter().any(|start| line.trim_start().starts_with(start))
}

fn spoil(solutions: &[PathBuf], slips: &[Slip], dice: &mut Dice) -> Option<Program> {
    let (path, slip) = (dice.pick(solutions)?, *dice.pick(slips)?);
    let mut lines: Vec<String> = fs::read_to_string(path).ok()?.lines().map(String::from).collect();
    let code: Vec<usize> = (0..lines.len()).filter(|&at| is_code(&lines[at])).collect();
    let spoiled = code.iter().filter_map(|&at| Some((at, with_slip(&lines[at], slip, dice)?)));
    let spoiled: Vec<(usize, String)> = spoiled.collect();
    let (at, line) = dice.pick(&spoiled)?.clone();
    let mut faulty = vec![at];
    if line.is_empty() {
        faulty.extend(code.iter().rfind(|&&other| other < at));
        faulty.extend(code.iter().find(|&&other| other > at));
    }
    lines[at] = line;
    Some(Program {
        problem: path.ancestors().nth(2)?.file_name()?.to_str()?.into(),
        extension: path.extension()?.to_str()?.into(),
        text: lines.join("\n") + "\n",
        faulty_lines: faulty.into_iter().map(|at| at + 1).collect(),
    })
}

fn with_slip(line: &str, slip: Slip, dice: &mut Dice) -> Option<String> {
    let is_letter = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    match slip {
        Slip::Typo(right, wrong) => {
            let places: Vec<usize> = line.match_indices(right).map(|(at, _)| at).collect();
            let at = *dice.pick(&places)?;
            Some([&line[..at], wrong, &line[at + right.len()..]].concat())
        }
        Slip::WrongName => {
            // An index or an argument, which is seldom a keyword or a type.
            let starts = line.match_indices(['[', '(']).map(|(at, _)| at + 1);
            let name_at =
                |at: usize| (at, line[at..].split(|c| !is_letter(c)).next().unwrap_or(""));
            let is_whole = |&(at, name): &(usize, &str)| {
                name.starts_with(char::is_lowercase)
                    && line[at + name.len()..].starts_with([']', ')', ','])
            };
            let names: Vec<(usize, &str)> = starts.map(name_at).filter(is_whole).collect();
            let (&(at, right), &(_, wrong)) = (dice.pick(&names)?, dice.pick(&names)?);
            (right != wrong).then(|| [&line[..at], wrong, &line[at + right.len()..]].concat())
        }
        Slip::LostLine => {
            let is_call = line.ends_with(')') || line.ends_with(");");
            let first = line.trim_start().split(|letter| !is_letter(letter)).next()?;
            let has_effect = line.trim_start()[first.len()..].starts_with(['.', '[']);
            (has_effect && (is_call || line.contains("] = "))).then(String::new)
        }
    }
}

/// `None` if the slip does no harm, or the program no longer compiles.
fn examine(bench: &Bench, program: &Program) -> Option<Finding> {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let file = folder.path().join(format!("Solution.{}", program.extension));
    let judge = |command: &str, text: &str, options: &str| {
        fs::write(&file, text).expect("a writable folder");
        let line =
            format!("{command} {} --problem {} --json {options}", file.display(), program.problem);
        let mut output = String::new();
        let elapsed = seconds(|| output = bench.output(line.trim_end()));
        (serde_json::from_str::<Value>(&output).expect("JSON"), elapsed)
    };
    // One more blank line keeps `why` from finding the builds of `run` in the cache.
    let (run, run_seconds) = judge("run", &format!("{}\n", program.text), "");
    if run["verdict"] == "accepted" || run["verdict"] == "compile_error" {
        return None;
    }
    let (why, why_seconds) = judge("why", &program.text, "--fix");
    let shown = why["lines"].as_array().into_iter().flatten();
    let mut shown = shown.filter_map(|line| line["line"].as_u64());
    let holds = |fixed: &str| judge("stress", fixed, LONGER_STRESS).0["verdict"] == "accepted";
    Some(Finding {
        is_pointed_at: shown.any(|line| program.faulty_lines.contains(&(line as usize))),
        fix_holds: why["fixed"].as_str().map(holds),
        why_over_run: why_seconds / run_seconds,
    })
}

//! The command line. Its names are a promise: they are added to, and never changed.

mod help;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint, value_parser};

use crate::languages::{self, Language};
use crate::model::Limits;
use crate::model::value::MOST_ITEMS;
use crate::trial::Overrides;
use crate::trial::choose::Choice;
pub use help::command;

/// A course in graph search, with a local judge that says why a solution fails, on the smallest input.
#[derive(Parser)]
#[command(name = "judge", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Subcommand)]
pub enum Command {
    /// Judge solutions on every case
    #[command(
        after_help = "Examples:\n  judge run solution.rs\n  judge run *.py --problem 127\n  judge run Solution.java --cases my-case.toml"
    )]
    Run(Run),
    /// Judge a solution, and search for up to 30 seconds for the line at fault
    #[command(after_help = "Examples:\n  judge why solution.py\n  judge why solution.cpp --fix")]
    Why(Why),
    /// Search for a failing input, and shrink it
    #[command(
        after_help = "Examples:\n  judge stress solution.cpp\n  judge stress solution.py --seed 7 --save"
    )]
    Stress(Stress),
    /// Run a solution on one input, and show every print
    #[command(
        after_help = "Examples:\n  judge try solution.py\n  judge try solution.py --case example\n  judge try solution.py --input '\"a\" \"b\" [\"b\"]'"
    )]
    Try(OneInput),
    /// Show a solution's run on one input, step by step
    #[command(
        after_help = "Examples:\n  judge trace solution.py\n  judge trace solution.py --case example --html run.html"
    )]
    Trace(Trace),
    /// Open a solution in its language's debugger, on one input
    #[command(
        after_help = "Examples:\n  judge debug solution.cpp\n  judge debug solution.cpp --case example --out project"
    )]
    Debug(Debug),
    /// Chart a solution's time against the input's size, beside the reference
    #[command(
        after_help = "Examples:\n  judge bench solution.py\n  judge bench solution.py --svg time.svg"
    )]
    Bench(Bench),
    /// Make a problem from its page on stdin and a right solution, and print its folder
    #[command(
        after_help = "Examples:\n  judge import accepted.py < page.txt\n  judge import brute_force.cpp --name coin-change < README.md"
    )]
    Import(Import),
    /// Check that cases are valid, references pass and known mistakes fail
    #[command(after_help = "Examples:\n  judge check\n  judge check open-the-lock")]
    Check {
        /// Check only this problem
        problem: Option<String>,
        #[command(flatten)]
        format: Format,
    },
    /// List the problems, and how far you are
    #[command(after_help = "Example:\n  judge list")]
    List(Format),
    /// Show a problem's statement, a hint or a solution
    #[command(
        after_help = "Examples:\n  judge show word-ladder\n  judge show 127 --hint 1\n  judge show 127 --solution tuned"
    )]
    Show(Show),
    /// Write a starter, and print its path
    #[command(after_help = "Example:\n  judge new word-ladder --lang python")]
    New {
        /// Its id or alias
        problem: String,
        #[arg(long, value_parser = language, help = language_help())]
        lang: Option<&'static dyn Language>,
        /// File your last solution away, and start afresh
        #[arg(long)]
        again: bool,
    },
    /// Judge a file again on each save
    #[command(
        after_help = "Keys: h hint, s stress, r run again, q quit.\n\nExamples:\n  judge watch\n  judge watch solution.py"
    )]
    Watch {
        /// The solution [default: the starter saved last]
        file: Option<PathBuf>,
        #[command(flatten)]
        judging: Judging,
    },
    /// Make a case from an example pasted on stdin, and print its path
    #[command(
        after_help = "Example:\n  echo 'beginWord = \"hit\", endWord = \"hot\", wordList = [\"hot\"]' | judge add 127"
    )]
    Add {
        /// Its id or alias
        problem: String,
        /// The case's name [default: added, with a number if that is taken]
        #[arg(long)]
        name: Option<String>,
    },
    /// Show an input, and the search that finds its answer
    #[command(
        after_help = "Examples:\n  judge explain hit cog --words hot,dot,dog,lot,log\n  judge explain cold warm --dict words.txt --svg search.svg\n  judge explain --case example --problem 200"
    )]
    Explain(Explain),
    /// Write a kit to practise in
    #[command(after_help = "Example:\n  judge init ladders")]
    Init {
        /// A new or empty folder
        #[arg(value_hint = ValueHint::DirPath)]
        dir: PathBuf,
    },
    /// Say which languages work here, and how to get the others
    #[command(after_help = "Example:\n  judge doctor")]
    Doctor,
    /// Print shell completions
    #[command(after_help = "Example:\n  source <(judge completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Default)]
pub struct Format {
    /// Print one JSON object a line, and nothing else
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Clone, Default)]
pub struct Judging {
    /// The problem [default: found from the method's name and types]
    #[arg(long, value_name = "ID")]
    pub problem: Option<String>,
    /// The class, module or method to judge [default: Solution, else the last]
    #[arg(long, value_name = "NAME")]
    pub entry: Option<String>,
    /// CPU time for each case [default: 2000, times the language's factor]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=Limits::MOST_MS))]
    pub time_limit: Option<u64>,
    /// Memory for each case [default: 256]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..=Limits::MOST_MIB))]
    pub memory_limit: Option<u64>,
}

impl Judging {
    /// The options that make another command choose the same problem and method.
    pub fn choice_of(&self, choice: &Choice) -> Vec<String> {
        let is_open = self.problem.is_some() || choice.has_company;
        let problem = is_open.then(|| ["--problem".into(), choice.problem.id.clone()]);
        let entry = self.entry.clone().map(|entry| ["--entry".into(), entry]);
        problem.into_iter().chain(entry).flatten().collect()
    }

    pub fn overrides(&self) -> Overrides {
        Overrides { time_ms: self.time_limit, memory_mib: self.memory_limit }
    }
}

#[derive(Args)]
pub struct Run {
    /// Solutions. A file's extension gives its language
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// A case's name, file or folder to use in place of the problem's own
    #[arg(long, value_name = "PATH")]
    pub cases: Option<PathBuf>,
    #[command(flatten)]
    pub judging: Judging,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Why {
    /// A solution. It is never changed
    pub file: PathBuf,
    /// Also print the change that makes it pass, if one is found
    #[arg(long)]
    pub fix: bool,
    /// A case's name, file or folder to use in place of the problem's own
    #[arg(long, value_name = "PATH")]
    pub cases: Option<PathBuf>,
    #[command(flatten)]
    pub judging: Judging,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args, Default)]
pub struct Stress {
    /// A solution
    pub file: PathBuf,
    /// The same seed finds the same failure [default: a new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Keep the failing input as a case
    #[arg(long)]
    pub save: bool,
    /// How many inputs to try [default: as many as fit in a few seconds]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub tries: Option<u64>,
    /// The most items, cells or edges in an input [default: what the constraints allow]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MOST_ITEMS as u64))]
    pub max_size: Option<u64>,
    #[command(flatten)]
    pub judging: Judging,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct OneInput {
    /// A solution
    pub file: PathBuf,
    /// The input, as `judge add` takes it, or - for stdin [default: the smallest that the solution
    /// fails on, else the first example]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub input: Option<String>,
    /// A case's name, as a report prints it, or its path
    #[arg(long, value_name = "NAME", conflicts_with = "input")]
    pub case: Option<PathBuf>,
    #[command(flatten)]
    pub judging: Judging,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Trace {
    #[command(flatten)]
    pub on: OneInput,
    /// Write a page that plays the run, in place of the table
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Show every step, with no loop folded
    #[arg(long, conflicts_with = "html")]
    pub all: bool,
}

#[derive(Args)]
pub struct Debug {
    #[command(flatten)]
    pub on: OneInput,
    /// Only write a standalone project, into this new or empty folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Bench {
    /// A solution
    pub file: PathBuf,
    /// Also draw the chart into this file
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    #[command(flatten)]
    pub judging: Judging,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Import {
    /// A solution that you trust: an accepted one, or your own brute force
    pub reference: PathBuf,
    /// The problem's id [default: from the page's title]
    #[arg(long, value_name = "ID")]
    pub name: Option<String>,
    /// The class, module or method that solves it [default: Solution, else the last]
    #[arg(long, value_name = "NAME")]
    pub entry: Option<String>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Show {
    /// Its id or alias
    pub problem: String,
    /// One hint. They go from a nudge to the method
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1", conflicts_with = "solution")]
    pub hint: Option<usize>,
    /// A reference as one pasteable file. Without a name, lists them
    #[arg(long, value_name = "NAME")]
    pub solution: Option<Option<String>>,
    #[arg(long, value_parser = language, help = language_help())]
    pub lang: Option<&'static dyn Language>,
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("dictionary").required(true))]
pub struct Explain {
    /// The start word
    #[arg(required_unless_present_any = ["case", "input"])]
    pub begin: Option<String>,
    /// The end word
    #[arg(required_unless_present_any = ["case", "input"])]
    pub end: Option<String>,
    /// The dictionary, with commas between the words
    #[arg(long, value_name = "A,B,C", group = "dictionary")]
    pub words: Option<String>,
    /// The dictionary, as a file with a word on each line
    #[arg(long, value_name = "FILE", group = "dictionary")]
    pub dict: Option<PathBuf>,
    /// A case of any problem: its path, or with --problem its name
    #[arg(long, value_name = "FILE", group = "dictionary", conflicts_with_all = ["begin", "end"])]
    pub case: Option<PathBuf>,
    /// An input of any problem, as `judge add` takes it, or - for stdin
    #[arg(long, value_name = "TEXT", group = "dictionary", requires = "problem", conflicts_with_all = ["begin", "end"], allow_hyphen_values = true)]
    pub input: Option<String>,
    /// Also draw the search into this file
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Whose rules to follow [default: the case's folder, else the original rules]
    #[arg(long, value_name = "ID")]
    pub problem: Option<String>,
    #[command(flatten)]
    pub format: Format,
}

fn language_ids() -> String {
    languages::ALL.iter().map(|language| language.facts().id).collect::<Vec<&str>>().join(", ")
}

fn language_help() -> String {
    format!("One of {} [default: the one that you last used]", language_ids())
}

fn language(name: &str) -> Result<&'static dyn Language, String> {
    languages::by_id(name).ok_or_else(|| format!("use one of {}", language_ids()))
}

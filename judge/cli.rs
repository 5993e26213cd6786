//! The command line. Its names are a promise: they are added to, and never changed.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint, value_parser};

use crate::kit::case::MOST_ITEMS;
use crate::languages::{self, Language};
use crate::model::Limits;
use crate::trial::Overrides;

const EXAMPLES: &str = "\
Examples:
  judge                                     judge every Rust reference on every case
  judge list                                the problems, and how far you are
  judge new word-ladder --lang python       write a starter
  judge watch                               judge it on each save
  judge run solution.cpp                    judge a file that you already have
  judge stress solution.cpp                 find the smallest input that it fails on
  judge explain hit cog --words hot,dot,dog see the search

Exit codes: 0 accepted, 1 any other verdict, 2 could not judge.";

/// A local judge for Word Ladder that says why a solution fails, on the smallest input.
#[derive(Parser)]
#[command(name = "judge", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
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
    /// Hunt for a failing input, and shrink it
    #[command(
        after_help = "Examples:\n  judge stress solution.cpp\n  judge stress solution.py --seed 7 --save"
    )]
    Stress(Stress),
    /// Prove the kit: cases valid, references accepted, each known mistake caught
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
        /// rust, cpp, java or python
        #[arg(long, default_value = "rust", value_parser = language)]
        lang: &'static dyn Language,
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
    /// Show the search for a ladder, level by level
    #[command(
        after_help = "Examples:\n  judge explain hit cog --words hot,dot,dog,lot,log\n  judge explain cold warm --dict words.txt --svg search.svg\n  judge explain --case problems/word-ladder/cases/example.toml"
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

#[derive(Args)]
pub struct Format {
    /// Print one JSON object a line, and nothing else
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Judging {
    /// The problem [default: found from the method's name and types]
    #[arg(long, value_name = "ID")]
    pub problem: Option<String>,
    /// The class or module to judge [default: Solution, else the last]
    #[arg(long, value_name = "NAME")]
    pub entry: Option<String>,
    /// CPU time for each case [default: 2000, times 2 for C++ and Java, 3 for Python]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=Limits::MOST_MS))]
    pub time_limit: Option<u64>,
    /// Memory for each case [default: 256]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..=Limits::MOST_MIB))]
    pub memory_limit: Option<u64>,
}

impl Judging {
    pub fn overrides(&self) -> Overrides {
        Overrides { time_ms: self.time_limit, memory_mib: self.memory_limit }
    }

    /// The same options, to hand on to another judge.
    pub fn arguments(&self) -> Vec<String> {
        let options = [
            ("problem", self.problem.clone()),
            ("entry", self.entry.clone()),
            ("time-limit", self.time_limit.map(|ms| ms.to_string())),
            ("memory-limit", self.memory_limit.map(|mib| mib.to_string())),
        ];
        options
            .into_iter()
            .filter_map(|(name, value)| Some(format!("--{name}={}", value?)))
            .collect()
    }
}

#[derive(Args)]
pub struct Run {
    /// Solutions in Rust, C++, Java or Python
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// A case file or folder to use in place of the problem's own
    #[arg(long, value_name = "PATH")]
    pub cases: Option<PathBuf>,
    #[command(flatten)]
    pub judging: Judging,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Stress {
    /// A solution in Rust, C++, Java or Python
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
    /// The most words or nodes in an input [default: what the constraints allow]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MOST_ITEMS as u64))]
    pub max_size: Option<u64>,
    #[command(flatten)]
    pub judging: Judging,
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
    /// rust, cpp, java or python
    #[arg(long, value_parser = language)]
    pub lang: Option<&'static dyn Language>,
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("dictionary").required(true))]
pub struct Explain {
    /// The start word
    #[arg(required_unless_present = "case")]
    pub begin: Option<String>,
    /// The end word
    #[arg(required_unless_present = "case")]
    pub end: Option<String>,
    /// The dictionary, with commas between the words
    #[arg(long, value_name = "A,B,C", group = "dictionary")]
    pub words: Option<String>,
    /// The dictionary, as a file with a word on each line
    #[arg(long, value_name = "FILE", group = "dictionary")]
    pub dict: Option<PathBuf>,
    /// Take the ends and the dictionary from a case
    #[arg(long, value_name = "FILE", group = "dictionary", conflicts_with_all = ["begin", "end"])]
    pub case: Option<PathBuf>,
    /// Also draw the search into this file
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Whose rules to follow [default: the case's folder, else the original rules]
    #[arg(long, value_name = "ID")]
    pub problem: Option<String>,
    #[command(flatten)]
    pub format: Format,
}

fn language(name: &str) -> Result<&'static dyn Language, String> {
    let known = || {
        format!(
            "use one of {}",
            languages::ALL
                .iter()
                .map(|language| language.facts().id)
                .collect::<Vec<_>>()
                .join(", ")
        )
    };
    languages::by_id(name).ok_or_else(known)
}

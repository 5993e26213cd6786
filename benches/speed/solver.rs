//! The tuned solver against its peers and against the floor.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use ladder_judge::{word_ladder_ii_modern, word_ladder_modern};

use crate::peers::{self, Ladders};
use crate::timing::{at_least, at_most, header, peak_bytes, row, seconds, side_by_side, time};
use crate::workloads::{self, Workload};

type Solve<A> = fn(String, String, Vec<String>) -> A;

const PEERS: [&str; 3] = ["pairwise", "bidirectional", "pathfinding"];
/// The tuned solver, the hard baseline, and then the peers.
const LENGTH: [Solve<i32>; 5] = [
    word_ladder_modern::tuned::Solution::ladder_length,
    peers::packed_length,
    peers::pairwise_length,
    peers::bidirectional_length,
    peers::pathfinding_length,
];
const LADDERS: [Solve<Ladders>; 5] = [
    word_ladder_ii_modern::tuned::Solution::find_ladders,
    peers::packed_ladders,
    peers::pairwise_ladders,
    peers::bidirectional_ladders,
    peers::pathfinding_ladders,
];
/// Above this many words, comparing all pairs takes minutes and is nobody's fastest.
const MOST_FOR_PAIRWISE: usize = 10_000;

const WORD_LIST: &str = "word list, 200 pairs";

/// Measured with no target, because reading the input leaves no room for a lead.
const ANY_LEAD: f64 = 0.0;

/// A name, a maker, the leads wanted for length and for all ladders, and the most times the floor.
type Entry = (&'static str, fn(&str) -> Workload, [Option<f64>; 2], Option<f64>);

#[rustfmt::skip]
const WORKLOADS: [Entry; 9] = [
    ("hit to cog", |_| workloads::hit_to_cog(), [Some(1.5), Some(ANY_LEAD)], Some(2.0)),
    ("5,000-word chain", |_| workloads::chain(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]), [Some(30.0), Some(20.0)], Some(8.0)),
    ("chain, 4 positions vary", |_| workloads::chain(&[0, 3, 6, 9]), [Some(20.0), Some(10.0)], None),
    ("English-like, 200 pairs", |_| workloads::english_like(), [Some(ANY_LEAD); 2], Some(2.0)),
    (WORD_LIST, workloads::from_list, [Some(3.0), Some(ANY_LEAD)], Some(2.0)),
    ("500 words, dead ends", |_| workloads::dead_ends(), [Some(ANY_LEAD); 2], None),
    ("100,000 of 26^4", |_| workloads::dense(100_000, 4), [Some(2.5); 2], Some(2.0)),
    ("1,000,000 of 26^5", |_| workloads::dense(1_000_000, 5), [Some(5.0); 2], Some(2.0)),
    ("93,312 ladders", |_| workloads::many_ladders(), [None, Some(ANY_LEAD)], Some(1.15)),
];

pub fn compare(word_list: Option<&Path>) {
    header(&[
        "workload",
        "answer",
        "tuned",
        "fastest peer",
        "lead",
        "times the floor",
        "lead over the hard baseline",
    ]);
    // A heap that one workload has churned slows the next, so each gets a process of its own.
    for (name, ..) in WORKLOADS.iter().filter(|each| each.0 != WORD_LIST || word_list.is_some()) {
        let mut command = Command::new(std::env::current_exe().expect("the benchmark's path"));
        command.arg(name).args(word_list.into_iter().flat_map(|path| [Path::new("--words"), path]));
        assert!(command.status().is_ok_and(|status| status.success()));
    }
}

/// Measures the workload called `wanted`, if there is one.
pub fn compare_on(wanted: &str, word_list: Option<&Path>) {
    let Some(&(name, make, leads, floor)) = WORKLOADS.iter().find(|each| each.0 == wanted) else {
        return;
    };
    // Once it has seen a block this large, malloc stops handing memory back between rounds.
    black_box(Vec::<u8>::with_capacity(30 << 20));
    let text = word_list.map(|path| std::fs::read_to_string(path).expect("a UTF-8 word list"));
    let workload = make(&text.unwrap_or_default());
    if let Some(lead) = leads[0] {
        measure(name, "length", &workload, LENGTH, |_| {}, lead, floor);
    }
    if let Some(lead) = leads[1] {
        measure(name, "all", &workload, LADDERS, |ladders| ladders.sort(), lead, floor);
    }
}

/// Seconds a call. Cloning the input and dropping the answer are outside the timer.
fn timed<A>(workload: &Workload, solve: impl Fn(usize, String, String, Vec<String>) -> A) -> f64 {
    // A tiny input is solved many times between two readings of the clock.
    let repeats = (600 / workload.size).max(1);
    let mut total: f64 = 0.0;
    for (index, (begin, end)) in workload.pairs.iter().enumerate() {
        // A large request makes malloc tidy up now, so that nobody pays for the last one's frees.
        black_box(Vec::<u8>::with_capacity(1 << 16));
        let mut inputs: Vec<_> =
            (0..repeats).map(|_| (begin.clone(), end.clone(), workload.words())).collect();
        let mut answers: Vec<A> = Vec::with_capacity(repeats);
        total += seconds(|| {
            answers
                .extend(inputs.drain(..).map(|(begin, end, words)| solve(index, begin, end, words)))
        });
        black_box(answers);
    }
    total / (repeats * workload.pairs.len()) as f64
}

fn measure<A: Clone + PartialEq>(
    name: &str,
    kind: &str,
    workload: &Workload,
    solvers: [Solve<A>; 5],
    normalise: fn(&mut A),
    lead: f64,
    floor: Option<f64>,
) {
    let answers = |solve: Solve<A>| -> Vec<A> {
        let mut answers: Vec<A> = workload
            .pairs
            .iter()
            .map(|(a, b)| solve(a.clone(), b.clone(), workload.words()))
            .collect();
        answers.iter_mut().for_each(normalise);
        answers
    };
    let right = answers(solvers[0]);
    let takes_part = |index: &usize| *index != 2 || workload.size <= MOST_FOR_PAIRWISE;
    let check = |index: usize| {
        (
            index,
            seconds(|| {
                assert!(answers(solvers[index]) == right, "{name}: solver {index} disagrees")
            }),
        )
    };
    let mut first_runs: Vec<(usize, f64)> =
        (0..solvers.len()).filter(takes_part).map(check).collect();
    // A peer that is slow and far behind cannot be the fastest, and would only take up the time.
    let best_peer = first_runs[2..].iter().map(|run| run.1).fold(f64::MAX, f64::min);
    first_runs.retain(|&(index, seconds)| index < 2 || seconds < (3.0 * best_peer).max(0.05));
    let rounds = ((4.0 / first_runs.iter().map(|run| run.1).sum::<f64>()) as usize).clamp(5, 301);
    let entrants: Vec<usize> = first_runs.into_iter().map(|run| run.0).collect();

    let mut contenders: Vec<Box<dyn FnMut() -> f64>> = Vec::new();
    for &index in &entrants {
        contenders.push(Box::new(move || {
            timed(workload, |_, begin, end, words| solvers[index](begin, end, words))
        }));
    }
    contenders.push(Box::new(|| {
        timed(workload, |pair, begin, end, words| {
            let sum = |word: String| word.bytes().map(u64::from).sum::<u64>();
            black_box(sum(begin) + sum(end) + words.into_iter().map(sum).sum::<u64>());
            right[pair].clone()
        })
    }));
    let times = side_by_side(
        &mut contenders.iter_mut().map(|each| &mut **each as _).collect::<Vec<_>>(),
        rounds,
    );
    let (tuned, hard, least) = (times[0], times[1], times[entrants.len()]);
    let (peer, fastest) = entrants
        .iter()
        .zip(&times)
        .skip(2)
        .min_by(|a, b| a.1.total_cmp(b.1))
        .expect("there are peers");
    let over_floor =
        floor.map_or(format!("{:.2}", tuned / least), |target| at_most(tuned / least, target));
    row(&[
        name,
        kind,
        &time(tuned),
        PEERS[peer - 2],
        &if lead == ANY_LEAD {
            format!("{:.2}", fastest / tuned)
        } else {
            at_least(fastest / tuned, lead)
        },
        &over_floor,
        &format!("{:.2}", hard / tuned),
    ]);
}

pub fn growth() {
    header(&["ten times the words: 1,000,000 against 100,000", "time", "heap, input included"]);
    let dense = [workloads::dense(100_000, 4), workloads::dense(1_000_000, 5)];
    let five = [workloads::dense(100_000, 5), workloads::dense(1_000_000, 5)];
    for (name, [small, large]) in
        [("a good part of the space", &dense), ("five letters in both", &five)]
    {
        let solve = |_, begin, end, words| LENGTH[0](begin, end, words);
        let times =
            side_by_side(&mut [&mut || timed(small, solve), &mut || timed(large, solve)], 7);
        let [less, more] = [small, large].map(|workload| peak_bytes(|| _ = timed(workload, solve)));
        row(&[name, &format!("{:.1}", times[1] / times[0]), &format!("{:.1}", more / less)]);
    }
}

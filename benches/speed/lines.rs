//! How soon a line is shown, and how many candidates for a fix share a build.

use crate::judge::Bench;
use crate::timing::{at_least, at_most, header, median, row, time};

const SLOW: &str = "word-ladder-modern/mistakes/time_limit/looks_words_up_in_a_list.py";
const ENDLESS: &str = "word-ladder-modern/mistakes/time_limit/no_visited_mark.rs";
const COMPILED: [(&str, &str); 3] = [
    ("Rust", "least-effort/mistakes/wrong_answer/search_starts_at_one.rs"),
    ("C++", "network-delay/mistakes/wrong_answer/max_heap.cpp"),
    ("Java", "provinces/mistakes/wrong_answer/links_the_city.java"),
];
/// Python's, in seconds.
const TIME_LIMIT: f64 = 6.0;

pub fn table() {
    header(&["the search for a line", "measured", "figure (target)"]);
    let bench = Bench::new();
    let run = |path: &str| bench.time_to(&format!("run problems/{path}"), [" on case ", "line:"]);

    let ([verdict, _], end) = run(SLOW);
    row(&[
        "`run` on a slow solution, from the verdict to the end, in time limits",
        &time(end - verdict),
        &at_most((end - verdict) / TIME_LIMIT, 0.5),
    ]);
    // The first run also builds the driver.
    run(ENDLESS);
    bench.save_again(&format!("problems/{ENDLESS}"));
    let ([verdict, line], _) = run(ENDLESS);
    row(&[
        "`run` on an endless loop, to its line, over the time to the verdict",
        &format!("{} and {}", time(line), time(verdict)),
        &at_most(line / verdict, 1.0),
    ]);
    for (language, path) in COMPILED {
        let bench = Bench::new();
        bench.output(&format!("why problems/{path}"));
        let counts = bench.edits_a_build().into_iter().map(|count| count as f64);
        let name = format!("`why`, candidates in a build that compiles, {language}");
        row(&[&name, "", &at_least(median(counts.collect()), 50.0)]);
    }
}

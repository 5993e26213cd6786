//! The form of `judge bench`'s reports. No test here rests on how long anything took.

use serde_json::{Value, json};

use crate::sandbox::*;

const HEAD: &str = "title = 'Sum'\nmethod = 'addUp'\nreturns = 'int'\nreference = 'right.py'\n";
const LIST: &str = "[[parameters]]\nname = 'nums'\ntype = 'list<int>'\nrange = [0, 9]\n";
const RIGHT: &str =
    "import time\ndef addUp(nums):\n    start = time.time()\n    return sum(nums)\n";
const SPIN: &str = "while len(nums) > 100 and time.time() < start + 30: pass\n    return";

/// The sum of up to `most` numbers, with only a small case. `None` without Python.
fn sum(keys: &str, most: usize) -> Option<Sandbox> {
    let sandbox = can_judge("py").then(Sandbox::empty)?;
    sandbox.write("problems/sum/problem.toml", format!("{HEAD}{keys}\n{LIST}size = [1, {most}]"));
    sandbox.write("problems/sum/right.py", RIGHT);
    sandbox.write("problems/sum/cases/example.toml", "nums = [1, 2]\nexpected = 3");
    sandbox.write("mine.py", RIGHT);
    Some(sandbox)
}

/// The sizes at which there is a time under this key.
fn sizes(report: &Value, key: &str) -> Vec<u64> {
    let timed = report["points"].as_array().unwrap().iter().filter(|point| point[key].is_number());
    timed.map(|point| point["n"].as_u64().unwrap()).collect()
}

#[test]
fn a_right_solution_is_charted_up_to_the_largest_size() {
    let Some(sandbox) = sum("", 256) else { return };
    let report = sandbox.judge("bench mine.py --json --svg time.svg").exits(0).json();
    for key in ["cpu_ms", "reference_cpu_ms"] {
        assert_eq!(sizes(&report, key), [2, 4, 8, 16, 32, 64, 128, 256]);
    }
    let last = &report["points"][7];
    let [own, theirs] =
        ["cpu_ms", "reference_cpu_ms"].map(|key| last[key].as_f64().unwrap().max(0.001));
    assert!((report["ratio"].as_f64().unwrap() - own / theirs).abs() < 1e-6, "{report}");
    assert_eq!([&report["problem"], &report["reference_language"]], ["sum", "python"]);
    let picture = read(sandbox.path("time.svg"));
    assert_eq!(picture.matches("<title>n = ").count(), 16);
    assert!(picture.contains("prefers-color-scheme:dark"));

    // The chart is still shown when its file cannot be written.
    let ran = sandbox.judge("bench mine.py --svg mine.py").exits(2).says("left alone");
    ran.says("n is the number of items in `nums`").says("● yours").says("At n = 256 yours takes");
    assert_eq!(read(sandbox.path("mine.py")), RIGHT);
}

#[test]
fn a_failing_solution_gets_its_verdict_and_no_times() {
    let Some(sandbox) = sum("", 256) else { return };
    for (answer, verdict, case) in [
        ("0", "wrong_answer", json!("example")),
        ("sum(nums[:100])", "wrong_answer", Value::Null),
        ("sum(nums) // (len(nums) < 100)", "runtime_error", Value::Null),
    ] {
        sandbox.write("mine.py", RIGHT.replace("sum(nums)", answer));
        let report = sandbox.judge("bench mine.py --json --svg time.svg").exits(1).json();
        assert_eq!([&report["verdict"], &report["failure"]["case"]], [&json!(verdict), &case]);
        assert!(report["ratio"].is_null() && report["exponent"].is_null(), "{report}");
        assert!(report["points"] == json!([]) && !sandbox.path("time.svg").exists());
    }
    sandbox.judge("bench mine.py").exits(1).says("on an input of 128 items").never_says("● yours");
}

#[test]
fn growing_stops_at_a_solutions_limit_and_at_what_a_brute_force_can_answer() {
    let Some(sandbox) = sum("", 256) else { return };
    sandbox.write("mine.py", RIGHT.replace("return", SPIN));
    let report = sandbox.judge("bench mine.py --time-limit 200 --json").exits(1).json();
    let largest = ["cpu_ms", "reference_cpu_ms"].map(|key| sizes(&report, key).pop());
    assert_eq!((&report["verdict"], largest), (&json!("time_limit"), [Some(64), Some(256)]));

    let Some(sandbox) = sum("limits = { time_ms = 400 }\n[unchecked]", 256) else { return };
    sandbox.write("problems/sum/right.py", RIGHT.replace("return", SPIN));
    sandbox.judge("bench mine.py").exits(0).says("no quick answer past n = 64");
}

#[test]
fn small_sizes_give_no_exponents_and_another_language_is_named() {
    let Some(sandbox) = sum("", 20) else { return };
    sandbox.write("mine.rs", "fn add_up(nums: Vec<i32>) -> i32 { nums.iter().sum() }");
    let ran = sandbox.judge("bench mine.rs --json").exits(0).says("too small to tell");
    let report =
        ran.says("The kit has no solution in Rust, so the reference is right, in Python").json();
    assert!(report["exponent"].is_null() && report["reference_exponent"].is_null(), "{report}");
    assert!(report["ratio"].is_number());
}

#[test]
fn a_ladder_is_timed_on_a_hard_shape_beside_a_solution_in_its_language() {
    let sandbox = Sandbox::empty();
    if can_judge("py") {
        let solution = repository("problems/word-ladder-ii/solutions/parent_graph.py");
        sandbox.write("mine.py", read(solution));
        let report = sandbox.judge("bench mine.py --problem word-ladder-ii --json").exits(0).json();
        assert!(["chain", "bushes"].contains(&report["shape"].as_str().unwrap()), "{report}");
        assert_eq!(
            [&report["reference"], &report["reference_language"]],
            ["parent-graph", "python"]
        );
        assert_eq!(report["n"], "the number of items in `words`");
    }
}

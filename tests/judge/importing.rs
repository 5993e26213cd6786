//! `judge import`, from a page to a verdict on another file.

use serde_json::json;

use crate::sandbox::{Ran, Sandbox, can_judge, entries, read, repository};

const BRIGHTEST: &str = "class Solution:
    def brightest(self, glow: list[int], k: int) -> int:
        return max(sum(glow[i : i + k]) for i in range(len(glow) - k + 1))
";
const OBEYS: &str = "check that this input obeys";

fn fixture(name: &str) -> String {
    read(repository("tests/fixtures/pages").join(name))
}

fn import(sandbox: &Sandbox, arguments: &str, page: &str) -> Ran {
    Ran::of(&mut sandbox.command(&format!("import {arguments}")), page)
}

fn page(statement: &str, example: [&str; 2], constraints: &[&str]) -> String {
    let ([input, output], constraints) = (example, constraints.join("\n"));
    format!(
        "{statement}\n\nExample 1:\n\nInput: {input}\nOutput: {output}\n\nConstraints:\n\n{constraints}\n"
    )
}

fn python(sandbox: &Sandbox, file: &str, declaration: &str, body: &str) {
    let body = body.replace('\n', "\n        ");
    sandbox.write(file, format!("class Solution:\n    def {declaration}:\n        {body}\n"));
}

fn small_kit() -> Sandbox {
    Sandbox::with_problems(&["provinces"])
}

#[test]
fn a_copied_page_leads_to_a_shrunk_input_and_a_line_with_no_kit() {
    if !can_judge("a.py") {
        return;
    }
    let sandbox = Sandbox::empty().with_lines();
    sandbox.write("accepted.py", BRIGHTEST);
    sandbox.write("mine.py", BRIGHTEST.replace("k + 1))", "k + 2))"));
    let imported = import(&sandbox, "accepted.py", &fixture("copied.txt")).exits(0);
    assert_eq!(imported.stdout, "problems/brightest-stretch\n");
    imported
        .says("104 is 10^4")
        .says("1000 is itself")
        .says("k <= size(glow)")
        .never_says("not understood");

    let report = sandbox.judge("why mine.py --json").exits(1).json();
    assert_eq!(report["lines"][0]["line"], 3, "{report}");
    sandbox.judge("stress mine.py --seed 1").exits(1).says("[-1]").never_says(OBEYS);
    sandbox.judge("check brightest-stretch").exits(0);
    sandbox.judge("show 9001").exits(0).says("A street has n lanterns");
    sandbox.judge("show word-ladder").exits(0);

    let manifest = sandbox.path("problems/brightest-stretch/problem.toml");
    let before = read(&manifest);
    import(&sandbox, "mine.py", &fixture("saved.html")).exits(2).says("left alone").says("--name");
    assert_eq!(read(&manifest), before);
}

#[test]
fn a_problem_with_another_s_method_says_how_to_choose_it() {
    if !can_judge("a.py") {
        return;
    }
    let sandbox = small_kit();
    python(&sandbox, "a.py", "findCircleNum(self, rings)", "return len(rings)");
    let page = page("Count the rings.", ["rings = [[4,4]]", "1"], &["1 <= rings.length <= 9"]);
    import(&sandbox, "a.py --name rings", &page)
        .exits(0)
        .says("also the method of provinces")
        .says("--problem rings");
    sandbox.judge("run a.py --problem rings").exits(0);
    sandbox.judge("run a.py").says("a guess, as rings has the same method");
}

#[test]
fn what_is_not_enforced_is_kept_and_repeated_until_a_hook_covers_it() {
    if !can_judge("a.py") {
        return;
    }
    let sandbox = small_kit();
    let declaration = "lone(self, socks: list[int]) -> int";
    python(&sandbox, "count.py", declaration, "return min(socks, key=socks.count)");
    python(&sandbox, "sums.py", declaration, "return 2 * sum(set(socks)) - sum(socks)");
    let promise = "In socks, every colour appears twice except for one.";
    let lines =
        ["1 <= socks.length <= 7", "1 <= socks[i] <= 4", "socks is sorted.", "No drawer is empty."];
    let page = page(promise, ["socks = [2,1,2]", "1"], &lines);
    let imported =
        import(&sandbox, "count.py --json", &page).exits(0).says("an example breaks it").json();
    assert_eq!(imported["path"], "problems/lone");
    assert_eq!(imported["not_understood"], json!(lines[2..]));
    assert_eq!(imported["promises"], json!([promise]));
    for command in ["run sums.py", "stress sums.py --seed 1"] {
        sandbox
            .judge(command)
            .exits(1)
            .says(OBEYS)
            .says("every colour")
            .says("No drawer is empty.");
    }

    let edit = |name: &str, from: &str, to: &str| {
        let path = format!("problems/lone/{name}");
        sandbox.write(&path, read(sandbox.path(&path)).replace(from, to));
    };
    let rule = "counts = sorted(map(socks.count, set(socks)))
        return '' if counts == [1] + [2] * (len(counts) - 1) else 'no'";
    edit("validator.py", "raise NotImplementedError", rule);
    edit("problem.toml", "# validator =", "validator =");
    sandbox.judge("stress sums.py --seed 1 --tries 60").exits(0);
}

#[test]
fn the_reference_must_agree_unless_the_page_allows_any_order() {
    if !can_judge("a.py") {
        return;
    }
    let sandbox = small_kit();
    python(&sandbox, "up.py", "kinds(self, tiles)", "return sorted(set(tiles))");
    python(&sandbox, "down.py", "kinds(self, tiles)", "return sorted(set(tiles))[::-1]");
    let lines = ["1 <= tiles.length <= 20", "0 <= tiles[i] <= 9"];
    let page = |statement: &str| page(statement, ["tiles = [3,1,3]", "[3,1]"], &lines);
    import(&sandbox, "up.py", &page("List the kinds."))
        .exits(2)
        .says("up.py: the reference disagrees with example 1");
    assert!(!sandbox.path("problems/kinds").exists());
    assert_eq!(entries(sandbox.path("")).len(), 3, "only the two files and the kit");

    import(&sandbox, "up.py", &page("Return the kinds in any order.")).exits(0);
    sandbox.judge("run down.py").exits(0);

    import(&sandbox, "down.py --name tie", &page("If lists tie, return any of them.")).exits(0);
    assert!(read(sandbox.path("problems/tie/checker.py")).contains("def check(self, tiles"));
    sandbox.judge("run up.py --problem tie").exits(1).says("return any of them");
}

#[test]
fn a_brute_force_that_crashes_and_crawls_still_judges_a_fast_solution() {
    if !can_judge("a.py") {
        return;
    }
    let sandbox = small_kit();
    let declaration = "total(self, coins: list[int]) -> int";
    let brute_force =
        "assert coins[0] != 7\nreturn sum(c for c in coins for _ in coins) // len(coins)";
    python(&sandbox, "slow.py", declaration, brute_force);
    python(&sandbox, "fast.py", declaration, "return sum(coins)");
    let lines = ["1 <= coins.length <= 105", "1 <= coins[i] <= 109"];
    import(&sandbox, "slow.py", &page("Add up the coins.", ["coins = [1,2]", "3"], &lines))
        .exits(0);
    assert!(read(sandbox.path("problems/total/problem.toml")).contains("returns = \"long\""));
    assert!(!read(sandbox.path("problems/total/cases/generated-large-1.toml")).contains("100000"));
    sandbox.judge("run fast.py").exits(0);
    sandbox.judge("stress fast.py --seed 1 --tries 130").exits(0);
}

#[test]
fn a_compiled_reference_gives_the_types_and_the_statement_a_tree() {
    if !can_judge("a.rs") || !can_judge("a.py") {
        return;
    }
    let sandbox = small_kit();
    let reference = "impl Solution {
        pub fn toll_per_town(n: i32, roads: Vec<Vec<i32>>) -> i64 {
            roads.iter().map(|road| i64::from(road[2])).sum::<i64>() / i64::from(n)
        }
    }";
    sandbox.write("right.rs", reference);
    let statement =
        "There is a tree of n towns. You are given roads, where roads[i] = [ai, bi, tolli].";
    let lines = ["2 <= n <= 100", "roads.length == n - 1", "0 <= ai, bi < n", "1 <= tolli <= 109"];
    import(&sandbox, "right.rs", &page(statement, ["n = 2, roads = [[0,1,6]]", "3"], &lines))
        .exits(0);

    // It is right only if the roads reach every town.
    let body = "seen = {0}
for _ in roads:
    seen |= {town for road in roads if seen & set(road[:2]) for town in road[:2]}
return sum(road[2] for road in roads) // len(seen)";
    python(&sandbox, "mine.py", "tollPerTown(self, n, roads)", body);
    sandbox.judge("stress mine.py --seed 1 --tries 140").exits(0).says("toll-per-town");
}

#[test]
fn an_integer_of_go_is_no_wider_than_the_page_needs() {
    if !can_judge("a.go") {
        return;
    }
    let sandbox = small_kit();
    sandbox.write(
        "right.go",
        "func share(prize int, winners int) int {\n\treturn prize % winners\n}\n",
    );
    let lines = ["1 <= prize <= 1012", "1 <= winners <= 100"];
    import(&sandbox, "right.go", &page("What is left?", ["prize = 7, winners = 2", "1"], &lines))
        .exits(0);
    sandbox.judge("show share --lang cpp").exits(0).says("int share(long long prize, int winners)");
}

#[test]
fn what_cannot_be_imported_is_refused_and_nothing_is_written() {
    let sandbox = Sandbox::empty();
    sandbox.write("a.py", BRIGHTEST);
    let example = ["glow = [1], k = 1", "1"];
    for (page, refusal) in [
        (
            page("Keep a tally.", ["\n[\"Tally\",\"add\"]\n[[],[1]]", "[null,1]"], &[]),
            "a design problem",
        ),
        (page("This is an interactive problem.", example, &[]), "an interactive problem"),
        (page("Work in-place, and return the new length.", example, &[]), "returned length"),
        (page("Find it.", ["glow = [1], k = 1, secret = 4", "1"], &[]), "hidden input"),
        ("A statement alone.".into(), "found no example"),
        ("word ".repeat(20_000), "50,000 characters"),
        ("x".repeat(2 << 20), "1 MiB"),
    ] {
        import(&sandbox, "a.py", &page).exits(2).says(refusal);
    }
    import(&sandbox, "a.py --name ../up", &fixture("saved.md"))
        .exits(2)
        .says("cannot name a problem");
    assert_eq!(entries(sandbox.path("")).len(), 1);
}

//! Problems that we do not ship.

use serde_json::json;

use crate::sandbox::*;

/// The files that the walk-through in docs/problems.md tells a teacher to make.
fn walk_through() -> Sandbox {
    let sandbox = Sandbox::empty();
    let page = read(repository("docs/problems.md"));
    for section in page.split("\n`problems/").skip(1) {
        let (path, rest) = section.split_once("`\n\n```").unwrap();
        sandbox.write(
            format!("problems/{path}"),
            rest.split_once('\n').unwrap().1.split("```").next().unwrap(),
        );
    }
    sandbox
}

/// Writes the starter, checks that it builds and fails, and gives it a body.
fn solve(sandbox: &Sandbox, problem: &str, language: &str, body: &str) -> String {
    let path = sandbox
        .judge(&format!("new {problem} --lang {language}"))
        .exits(0)
        .stdout
        .trim()
        .to_string();
    let starter = read(sandbox.path(&path));
    let is_stub =
        |line: &&str| ["todo!", "throw ", "raise "].iter().any(|stub| line.contains(stub));
    sandbox.write(&path, starter.replace(starter.lines().find(is_stub).unwrap().trim(), body));
    path
}

#[test]
fn the_walk_through_works_in_every_language() {
    if !can_judge("py") {
        return;
    }
    let sandbox = walk_through();
    sandbox.judge("check popular-words").exits(0).says("caught by example");
    sandbox
        .judge("show popular-words")
        .says("at least times times")
        .says("words: 0 to 40 items, 1 to 3 characters, from abc");
    let bodies = [
        "let all: std::collections::BTreeSet<_> = words.iter().cloned().collect(); all.into_iter().filter(|w| words.iter().filter(|o| *o == w).count() as i32 >= times).collect()",
        "vector<string> found; for (auto& w : set<string>(words.begin(), words.end())) if (count(words.begin(), words.end(), w) >= times) found.push_back(w); return found;",
        "return words.stream().distinct().filter(w -> Collections.frequency(words, w) >= times).collect(Collectors.toList());",
        "return [w for w, n in Counter(words).items() if n >= times]",
    ];
    let manifest = read(sandbox.path("problems/popular-words/problem.toml"));
    for ((language, extension), body) in
        LANGUAGES.into_iter().zip(bodies).filter(|((_, extension), _)| can_judge(extension))
    {
        let path = solve(&sandbox, "popular-words", language, body);
        sandbox.judge(&format!("run {path}")).exits(0).says("popular-words");
        sandbox.judge(&format!("stress {path} --tries 300")).exits(0);

        let wrong = format!("problems/popular-words/mistakes/wrong_answer/strict.{extension}");
        sandbox.write(&wrong, read(sandbox.path(&path)).replace(">= times", "> times"));
        let found = sandbox.judge(&format!("stress {wrong} --seed 1 --json")).exits(1).json();
        assert_eq!(found["input"], json!({"words": ["a"], "times": 1}), "{language}");

        // The reference may be in this language too.
        sandbox.write(
            "problems/popular-words/problem.toml",
            manifest.replace("reference.py", &format!("../../{path}")),
        );
        sandbox.judge("check").exits(0);
    }
}

#[test]
fn check_fails_on_an_uncaught_mistake_a_slow_reference_and_a_broken_case() {
    if !can_judge("py") {
        return;
    }
    let sandbox = walk_through();
    let folder = sandbox.path("problems/popular-words");
    let reference = read(folder.join("reference.py"));
    sandbox.write(folder.join("mistakes/wrong_answer/right.py"), &reference);
    sandbox.judge("check").exits(1).says("right.py  wanted wrong_answer, but it is accepted");
    std::fs::remove_file(folder.join("mistakes/wrong_answer/right.py")).unwrap();

    sandbox.write(
        folder.join("problem.toml"),
        read(folder.join("problem.toml")) + "[limits]\ntime_ms = 100\n",
    );
    let burn = "import time\n        start = time.process_time()\n        while time.process_time() < start + 0.2: pass\n        return";
    sandbox.write(folder.join("solutions/slow.py"), reference.replace("return", burn));
    sandbox.judge("run problems/popular-words/solutions/slow.py").exits(0);
    sandbox.judge("check").exits(1).says("half the limit");

    sandbox.write(folder.join("cases/wrong.toml"), "words = []\ntimes = 1\nexpected = ['a']");
    sandbox.judge("check").exits(2).says("wrong.toml:3");
}

#[test]
fn values_of_every_type_come_back_intact() {
    let samples = [
        ("list<list<string>>", r#"[[], ["", "\"q\" 'r' \\n\n\t\u0000 $x {y}", "é 梯 🪜"]]"#),
        ("list<tree>", r#"[[], [1, "null", -2, 3], [0, 0, 0, "null", 4]]"#),
        ("set<list<int>>", "[[2147483647, -2147483648], [], [0]]"),
        ("list<bool>", "[true, false]"),
    ];
    for (kind, value) in samples {
        let sandbox = Sandbox::empty();
        let manifest = format!(
            "title = 'Echo'\nmethod = 'echoIt'\nreturns = '{kind}'\nreference = 'reference.rs'\n[[parameters]]\nname = 'value'\ntype = '{kind}'\n"
        );
        sandbox.write("problems/echo/problem.toml", manifest);
        sandbox.write("problems/echo/reference.rs", "");
        sandbox.write(
            "problems/echo/cases/sample.toml",
            format!("value = {value}\nexpected = {value}\n"),
        );
        for (language, _) in LANGUAGES.into_iter().filter(|(_, extension)| can_judge(extension)) {
            let path = solve(&sandbox, "echo", language, "return value;");
            if language == "rust" {
                sandbox.write("problems/echo/reference.rs", read(sandbox.path(&path)));
            }
            sandbox.judge(&format!("run {path}")).exits(0);
            sandbox.judge(&format!("stress {path} --tries 128")).exits(0);
        }
    }
}

#[test]
fn a_broken_manifest_gives_its_line_and_stops_no_other_problem() {
    let sandbox = walk_through();
    sandbox.copy(&repository("problems/word-ladder"), "problems/word-ladder");
    let path = "problems/popular-words/problem.toml";
    let manifest = read(sandbox.path(path));
    for (from, to, line) in [
        ("\"Popular words\"", "\"Popular", 1),
        ("popularWords", "x(); evil", 2),
        ("list<string>", "list<float>", 3),
        ("list<string>", &format!("{}int{}", "list<".repeat(9000), ">".repeat(9000)), 3),
        ("compare", "compair", 4),
        ("reference.py", "missing.py", 5),
        ("\"words\"", "\"expected\"", 8),
        ("[0, 40]", "[40, 0]", 10),
        ("\"abc\"", "\"\"", 12),
        ("range", "length", 17),
    ] {
        sandbox.write(path, manifest.replacen(from, to, 1));
        sandbox.judge("show popular-words").exits(2).says(&format!("{path}:{line}:"));
    }
    sandbox.judge("list").exits(0).says("word-ladder").says(path);
    sandbox.judge("").exits(2).says("src/length/tuned.rs").says(path);
    sandbox.right_solution("word-ladder");
    sandbox.judge("run right.rs").exits(0);
}

//! `judge explain`

use serde_json::json;

use crate::sandbox::*;

#[test]
fn the_rules_come_from_the_option_or_the_folder() {
    let sandbox = Sandbox::with_kit();
    let two =
        json!({"length": 3, "count": "2", "ladders": [["aa", "ab", "bb"], ["aa", "ba", "bb"]]});
    let none = json!({"length": 0, "count": "0", "ladders": []});
    for folder in
        ["elsewhere", "problems/word-ladder-ii/cases", "problems/word-ladder-modern/cases"]
    {
        sandbox.case(&format!("{folder}/mine.toml"), "aa>bb ba ab aa ab");
    }
    for (line, expected) in [
        ("aa bb --words ba,ab,aa,ab", &two),
        ("aa bb --words ba,ab --problem 127", &none),
        ("aa aa --words aa,ab", &none),
        ("--case elsewhere/mine.toml", &two),
        ("--case problems/word-ladder-ii/cases/mine.toml", &two),
        ("--case problems/word-ladder-modern/cases/mine.toml", &none),
        ("--case problems/word-ladder-modern/cases/mine.toml --problem word-ladder", &two),
    ] {
        assert_eq!(
            &sandbox.judge(&format!("explain --json {line}")).exits(0).json(),
            expected,
            "{line}"
        );
    }
    for line in [
        "hit",
        "hit cog",
        "hit colt --words a",
        "a b --words a --problem 102",
        "a b --dict missing.txt",
    ] {
        sandbox.judge(&format!("explain {line}")).exits(2);
    }
}

#[test]
fn it_agrees_with_every_shipped_answer() {
    let sandbox = Sandbox::with_problems(&["word-ladder-modern"]);
    let cases = walkdir::WalkDir::new(sandbox.path("problems/ladder-cases")).into_iter().flatten();
    let mut compared = 0;
    for case in cases.filter(|case| case.file_type().is_file()) {
        let table = read(case.path()).parse::<toml::Table>().unwrap();
        let Some(stated) = table.get("expected").and_then(|all| all.get("word-ladder-modern"))
        else {
            continue;
        };
        let ran =
            Ran::of(sandbox.command("explain --json --problem 127 --case").arg(case.path()), "");
        assert_eq!(stated.as_integer(), ran.json()["length"].as_i64(), "{case:?}");
        compared += 1;
    }
    assert!(compared > 100);
}

#[test]
fn the_count_is_exact_at_any_size() {
    let sandbox = Sandbox::empty();
    sandbox.write(
        "vast.toml",
        "generate = { shape = 'diamonds', routes = 10, size = 1050, letters = 6 }",
    );
    let report = sandbox.judge("explain --case vast.toml --json --svg vast.svg").exits(0).json();
    assert_eq!(report["count"], format!("1{}", "0".repeat(50)));
    assert_eq!(report["ladders"].as_array().unwrap().len(), 100);
    assert!(read(sandbox.path("vast.svg")).contains("111 more levels"));
}

#[test]
fn a_real_word_list_is_tidied() {
    let sandbox = Sandbox::empty();
    let list = "\u{feff} Hot \r\n\r\nDOT\r\ndog\r\nhot\r\ndo's\r\nladder\r\nété\r\n";
    sandbox.write("words.txt", list.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    let ran = sandbox.judge("explain Hit cog --dict words.txt --json").exits(0);
    assert_eq!(ran.json()["ladders"], json!([["hit", "hot", "dot", "dog", "cog"]]));
    ran.says("kept 4 words, and left out 1 blank line, 1 repeat, 1 word of another length, 1 word with an apostrophe");
}

#[test]
fn a_picture_replaces_only_a_picture_of_ours() {
    let sandbox = Sandbox::empty();
    sandbox.write("mine.svg", "<svg/>");
    sandbox.judge("explain a b --words b --svg mine.svg").exits(2).says("left alone");
    assert_eq!(read(sandbox.path("mine.svg")), "<svg/>");
    sandbox.judge("explain a b --words b --svg new.svg").exits(0);
    sandbox.judge("explain a c --words b --svg new.svg").exits(0);
    assert!(read(sandbox.path("new.svg")).contains("a to c"));
}

//! The pages that the judge cannot turn into a problem.

use anyhow::{Result, bail};

use super::page::Page;
use super::pattern::pattern;
use crate::model::Value;

const SCOPE: &str = "The judge imports one method that takes its inputs and gives one answer";

pub fn check(page: &Page) -> Result<()> {
    let statement = page.paragraphs.join("\n");
    let text = [&statement, page.explanations.join("\n").as_str()].join("\n");
    let names_a_class =
        pattern!(r"(?i:implement) (?:the |a |an )?[A-Z]\w+ class|实现(?:一个)? *[A-Z]\w+ *类");
    let is_interactive = pattern!(
        r"(?i:interactive problem)|交互式?问?题|(?:given|call|use|access)[^.\n]{0,40}\bAPI\b|调用.{0,40}接口"
    );
    if lists_calls(page) || (names_a_class.is_match(&statement) && page.examples.is_empty()) {
        bail!(
            "stdin: this is a design problem, which asks for a class with several methods. {SCOPE}"
        );
    } else if is_interactive.is_match(&statement) {
        bail!(
            "stdin: this is an interactive problem, whose solution calls the site's own code. {SCOPE}"
        );
    } else if pattern!(r"(?i)\bn-?ary[- ]tree|\bn ?叉树|random pointer|随机指针|quad-tree|四叉树")
        .is_match(&statement)
    {
        bail!(
            "stdin: its nodes are of a kind that the judge lacks. It has binary trees, linked lists and graphs"
        );
    } else if pattern!("(?i)in[- ]place|原地|修改完输入数组|input character array")
        .is_match(&statement)
        && pattern!("(?i)custom judge|new length|first k elements|判题标准|新长度|前 k 个")
            .is_match(&text)
    {
        bail!(
            "stdin: its answer is both a returned length and a changed array, so half of it would go unchecked. {SCOPE}"
        );
    }
    match (page.examples.is_empty(), page.unreadable.first()) {
        (true, Some(cause)) => {
            bail!("stdin: {cause}. Write each example as `Input: n = 2` and `Output: 3`")
        }
        (true, None) => bail!(
            "stdin: found no example with an `Input:` and an `Output:`. Copy the whole page, from its \
             title to its constraints"
        ),
        (false, _) => Ok(()),
    }
}

/// A design problem's input is a list of method names that starts with its class, and a list of
/// their arguments.
fn lists_calls(page: &Page) -> bool {
    let is_call_list = |arguments: &[(Option<String>, Value)]| match arguments {
        [(None, Value::List(calls)), (None, Value::List(lists))] => {
            calls.len() == lists.len()
                && calls.first().is_some_and(|class| class.as_str().starts_with(char::is_uppercase))
        }
        _ => false,
    };
    page.examples.iter().any(|example| is_call_list(&example.arguments))
}

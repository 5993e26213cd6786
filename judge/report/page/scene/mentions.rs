//! The words, codes or boards that a run comes across, where there are too many to draw them all.

use crate::model::trace::Trace;

/// A longer value is likely a whole dictionary, which says little of where the run went.
const LONGEST_TELLING_VALUE: usize = 120;
const LONGEST_SPELLING: usize = 80;

/// In the order in which they came up, with repeats.
pub fn in_run(trace: &Trace) -> impl Iterator<Item = String> {
    let of_length = move |is_short: bool| {
        let values = trace.steps.iter().skip(1).flat_map(|step| &step.values);
        values.filter(move |(_, text)| (text.len() <= LONGEST_TELLING_VALUE) == is_short)
    };
    of_length(true).chain(of_length(false)).flat_map(|(_, text)| spellings(text))
}

/// The letters and digits of each string and of each short pair of brackets: `"12,30"`,
/// `(1, 2, 3, 0)` and `[[1, 2], [3, 0]]` all spell 1230.
fn spellings(text: &str) -> Vec<String> {
    let (mut found, mut open): (Vec<String>, Vec<usize>) = Default::default();
    let mut is_quoted = false;
    for (at, byte) in text.bytes().enumerate() {
        is_quoted ^= byte == b'"';
        match (byte, is_quoted) {
            (b'"', true) | (b'(' | b'[', false) => open.push(at),
            (b'"' | b')' | b']', false) => {
                let start = open.pop().filter(|start| at - start <= LONGEST_SPELLING);
                found.extend(start.map(|start| spell(&text[start..at])));
            }
            _ => {}
        }
    }
    found
}

pub fn spell(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphanumeric()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_spelled_alike_however_it_is_kept() {
        for text in
            [r#"[("12,30", 7)]"#, "{(1, 2, 3, 0)}", "[[1, 2], [3, 0]]", "['1', '2', '3', '0']"]
        {
            assert!(spellings(text).contains(&"1230".to_string()), "{text}");
        }
        assert_eq!(spellings(r#")] ["ab", "c…"#), ["ab"]);
    }
}

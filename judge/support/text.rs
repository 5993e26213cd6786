//! Turns what editors save into a string, and strings into what a terminal may be shown.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub struct Decoded {
    /// With no byte-order mark, and `\n` for every line ending.
    pub text: String,
    /// The encoding's name, if it is not UTF-8 and no mark announced it.
    pub guessed: Option<&'static str>,
}

/// `None` for bytes that are not text.
pub fn decode(bytes: &[u8]) -> Option<Decoded> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.trim_start_matches('\u{feff}');
    let text = match memchr::memchr2(b'\r', 0, text.as_bytes()) {
        None => text.to_string(),
        Some(_) if text.contains('\0') => return None,
        Some(_) => text.replace("\r\n", "\n").replace('\r', "\n"),
    };
    Some(Decoded { text, guessed: (mark == 0 && encoding != UTF_8).then(|| encoding.name()) })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // UTF-16 without a mark is often valid UTF-8 too, so its zero bytes are looked for first.
    let zeros = memchr::memchr_iter(0, bytes).count();
    if zeros > bytes.len() / 16 {
        let odd = memchr::memchr_iter(0, bytes).filter(|at| at % 2 == 1).count();
        return if 2 * odd >= zeros { UTF_16LE } else { UTF_16BE };
    }
    match str::from_utf8(bytes).err().and_then(|error| error.error_len()) {
        None => UTF_8,
        _ if GBK.decode_without_bom_handling_and_without_replacement(bytes).is_some() => GBK,
        _ => WINDOWS_1252,
    }
}

/// Control characters, and those that reorder the text around them.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells out whatever a terminal would obey instead of showing.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_unprintable(letter) && letter != '\n' && letter != '\t' {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

pub fn clip(text: &str, most_letters: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most_letters) {
        Some((end, _)) => format!("{}...", &text[..end]).into(),
        None => text.into(),
    }
}

/// "1 word", "5,000 words".
pub fn count(number: usize, noun: &str) -> String {
    let plural = match noun.strip_suffix('y') {
        _ if number == 1 => noun.to_string(),
        _ if noun.ends_with("vertex") => noun.replace("vertex", "vertices"),
        Some(stem) => format!("{stem}ies"),
        None => format!("{noun}s"),
    };
    format!("{} {plural}", indicatif::HumanCount(number as u64))
}

/// The name that `typed` is most likely a slip for.
pub fn closest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = clip(typed, 100).to_lowercase();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let part = if typed.len() > 2 && name.contains(&typed) { 0.5 } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&typed, &name) + part
    };
    let scored = names.into_iter().map(|name| (likeness(name), name));
    scored.filter(|(score, _)| *score >= 0.5).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// One argument of a command that the user may paste into a shell.
pub fn shell_word(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_-./,:+".contains(c)) {
        text.to_string()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

//! Restores the exponents that copying has flattened: `104` for 10^4, and `231` for 2^31.

use regex_lite::Captures;

use crate::import::pattern::pattern;

/// The powers of two that pages use. Another number in the 200s is itself, unless `- 1` follows.
const POWERS_OF_TWO: [u32; 10] = [15, 16, 20, 28, 30, 31, 32, 53, 63, 64];

/// A number that could have been a flattened power, and what it was taken for.
#[derive(Clone, Debug, PartialEq)]
pub struct Exponent {
    pub written: String,
    pub read: String,
}

/// Adds each new doubtful number to `seen`.
pub fn restore(line: &str, seen: &mut Vec<Exponent>) -> String {
    let numbers = pattern!(r#"'[^']*'|"[^"]*"|[\w.^]*[A-Za-z_.^]\w*|10-[1-9]\b|(\d+)( ?- ?1\b)?"#);
    let restore_one = |found: &Captures| {
        let (written, tail) = match (found.get(1), found.get(2)) {
            (Some(digits), tail) => (digits.as_str(), tail.map_or("", |tail| tail.as_str())),
            _ if found[0].starts_with("10-") => (&found[0], ""),
            _ => return found[0].to_string(),
        };
        let power = power(written, !tail.is_empty());
        let is_doubtful = power.is_some() || matches!(written, "100" | "1000");
        let exponent = Exponent { written: written.into(), read: power.unwrap_or(written.into()) };
        let restored = format!("{}{tail}", exponent.read);
        if is_doubtful && !seen.contains(&exponent) {
            seen.push(exponent);
        }
        restored
    };
    // A full stop after a number is no decimal point.
    let (body, stop) = line.strip_suffix('.').map_or((line, ""), |body| (body, "."));
    numbers.replace_all(body, restore_one).into_owned() + stop
}

fn power(digits: &str, is_less_one: bool) -> Option<String> {
    let after = |base: &str| {
        let exponent = digits.strip_prefix(base).filter(|rest| !rest.starts_with('0'))?;
        exponent.parse::<i32>().ok()
    };
    match (after("10"), after("2")) {
        (Some(exponent @ (-9..=-1 | 3..=18)), _) => Some(format!("10^{exponent}")),
        (_, Some(exponent @ 10..=64))
            if is_less_one || POWERS_OF_TWO.contains(&exponent.unsigned_abs()) =>
        {
            Some(format!("2^{exponent}"))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_was_a_power_becomes_one() {
        for (copied, meant) in [
            ("-104 <= x <= 5 * 104", "-10^4 <= x <= 5 * 10^4"),
            ("-231 <= x <= 231 - 1", "-2^31 <= x <= 2^31 - 1"),
            ("0 <= x <= 224-1", "0 <= x <= 2^24-1"),
            ("1 <= k <= 1015.", "1 <= k <= 10^15."),
            ("within 10-5 of it", "within 10^-5 of it"),
        ] {
            assert_eq!(restore(copied, &mut Vec::new()), meant);
        }
        for same in ["100 1000 10000 101 1024 1005", "200 250 255 2000", "a104 1.105 '105' 10^105"]
        {
            assert_eq!(restore(same, &mut Vec::new()), same);
        }
    }
}

//! JSON to and from the bytes that `wire` reads and writes.

use super::wire::{Decode, Encode, count, header};

/// The values of an object's members, in order.
pub fn read_arguments(text: &str) -> Result<Vec<u8>, String> {
    let mut parser = Parser { rest: text, out: Vec::new() };
    match parser.members() {
        Some(()) => Ok(parser.out),
        None => {
            let line = text[..text.len() - parser.rest.len()].matches('\n').count() + 1;
            Err(format!(
                "cannot read line {line}. Write an object with a member for each parameter"
            ))
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    out: Vec<u8>,
}

impl Parser<'_> {
    fn take(&mut self, token: &str) -> Option<()> {
        self.rest = self.rest.trim_start();
        self.rest = self.rest.strip_prefix(token)?;
        Some(())
    }

    fn members(&mut self) -> Option<()> {
        self.take("{")?;
        loop {
            self.take("\"")?;
            self.string()?;
            self.take(":")?;
            self.value()?;
            if self.take(",").is_none() {
                return self.take("}");
            }
        }
    }

    fn value(&mut self) -> Option<()> {
        if self.take("[").is_some() {
            return self.list();
        }
        if self.take("\"").is_some() {
            self.string()?.encode(&mut self.out);
            return Some(());
        }
        let is_in_word = |letter: char| letter.is_alphanumeric() || "+-.".contains(letter);
        let (word, rest) = self.rest.split_at(self.rest.find(|letter| !is_in_word(letter))?);
        match (word, word.parse::<i64>()) {
            ("null", _) => ().encode(&mut self.out),
            ("true" | "false", _) => (word == "true").encode(&mut self.out),
            (_, Ok(number)) => number.encode(&mut self.out),
            _ => word.parse::<f64>().ok()?.encode(&mut self.out),
        }
        self.rest = rest;
        Some(())
    }

    fn list(&mut self) -> Option<()> {
        let outer = std::mem::take(&mut self.out);
        let mut length: usize = 0;
        while self.take("]").is_none() {
            if length > 0 {
                self.take(",")?;
            }
            self.value()?;
            length += 1;
        }
        let items = std::mem::replace(&mut self.out, outer);
        header(b'l', length, &mut self.out);
        self.out.extend(items);
        Some(())
    }

    /// From after its opening quote.
    fn string(&mut self) -> Option<String> {
        let (mut letters, mut text) = (self.rest.chars(), String::new());
        loop {
            text.push(match letters.next()? {
                '"' => break,
                '\\' => match letters.next()? {
                    'b' => '\x08',
                    'f' => '\x0c',
                    'n' => '\n',
                    'r' => '\r',
                    't' => '\t',
                    'u' => {
                        let digits: String = letters.by_ref().take(4).collect();
                        char::from_u32(u32::from_str_radix(&digits, 16).ok()?)?
                    }
                    letter => letter,
                },
                letter => letter,
            });
        }
        self.rest = letters.as_str();
        Some(text)
    }
}

/// The next value, in LeetCode's notation.
pub fn spell(bytes: &mut &[u8]) -> String {
    match bytes[0] {
        b't' | b'f' => bool::decode(bytes).to_string(),
        b'i' => i64::decode(bytes).to_string(),
        b'd' => format!("{:?}", f64::decode(bytes)),
        b's' => quoted(&String::decode(bytes)),
        b'l' => {
            let items: Vec<String> = (0..count("a list", bytes)).map(|_| spell(bytes)).collect();
            format!("[{}]", items.join(", "))
        }
        b'x' => {
            let end = 5 + u32::from_le_bytes([bytes[1], bytes[2], bytes[3], bytes[4]]) as usize;
            let description = String::from_utf8_lossy(&bytes[5..end]).into();
            *bytes = &bytes[end..];
            description
        }
        _ => {
            *bytes = &bytes[1..];
            "null".into()
        }
    }
}

fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

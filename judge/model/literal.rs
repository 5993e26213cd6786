//! Reads a value as LeetCode prints it, also after a word processor has curled its quotes.

use super::Value;
use super::types::MOST_NESTING;

/// Gives the value at the front of `text` and the text after it, or the text that makes no sense.
pub fn parse(text: &str) -> Result<(Value, &str), &str> {
    nested(text, 0)
}

fn nested(text: &str, depth: usize) -> Result<(Value, &str), &str> {
    let text = text.trim_start();
    if let Some(inside) = text.strip_prefix('[') {
        return if depth > MOST_NESTING { Err(text) } else { list(inside, depth) };
    }
    for quotes in [&['"'][..], &['\''], &['“', '”', '„', '"'], &['‘', '’', '\'']] {
        if let Some(inside) = text.strip_prefix(quotes) {
            return string(inside, quotes).ok_or(text);
        }
    }
    let end = text.find(|c: char| !c.is_alphanumeric() && !"-−.".contains(c)).unwrap_or(text.len());
    let value = match &text[..end] {
        "null" | "None" => Value::Null,
        "true" | "True" => Value::Bool(true),
        "false" | "False" => Value::Bool(false),
        number => Value::Int(number.replace('−', "-").parse().map_err(|_| text)?),
    };
    Ok((value, &text[end..]))
}

fn list(mut text: &str, depth: usize) -> Result<(Value, &str), &str> {
    let mut items: Vec<Value> = Vec::new();
    loop {
        if let Some(rest) = text.trim_start().strip_prefix(']') {
            return Ok((Value::List(items), rest));
        }
        let (item, rest) = nested(text, depth + 1)?;
        items.push(item);
        text = rest.trim_start();
        if !text.starts_with(']') {
            text = text.strip_prefix([',', '，']).ok_or(text)?;
        }
    }
}

fn string<'a>(text: &'a str, quotes: &[char]) -> Option<(Value, &'a str)> {
    // Respelled as JSON, whose parser knows the escapes.
    let mut json = String::from('"');
    let mut letters = text.chars();
    loop {
        match letters.next()? {
            '\\' => match letters.next()? {
                '\'' => json.push('\''),
                escaped => json.extend(['\\', escaped]),
            },
            letter if quotes.contains(&letter) => break,
            '"' => json.push_str("\\\""),
            letter => json.push(letter),
        }
    }
    json.push('"');
    Some((Value::text(&serde_json::from_str::<String>(&json).ok()?), letters.as_str()))
}

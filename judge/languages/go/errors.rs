//! The compiler's errors.

const MOST_SHOWN: usize = 4;

pub struct Error<'o> {
    /// The copy's path in the build.
    pub file: &'o str,
    pub line: usize,
    /// In bytes from 1. Go gives none far along a line.
    pub column: Option<usize>,
    pub message: &'o str,
    /// The indented lines below it.
    pub details: Vec<&'o str>,
}

pub fn read(output: &str) -> Vec<Error<'_>> {
    let mut errors: Vec<Error> = Vec::new();
    for line in output.lines() {
        match (line.strip_prefix('\t'), errors.last_mut()) {
            (Some(detail), Some(last)) => last.details.push(detail),
            _ => errors.extend(error_on(line)),
        }
    }
    errors
}

fn error_on(text: &str) -> Option<Error<'_>> {
    let (place, message) = text.split_once(": ")?;
    let mut parts = place.split(':');
    let (file, line) = (parts.next()?, parts.next()?.parse().ok()?);
    let column = parts.next().and_then(|column| column.parse().ok());
    Some(Error { file, line, column, message, details: Vec::new() })
}

impl Error<'_> {
    /// Without its folder, as `Originals` knows it.
    pub fn copy(&self) -> &str {
        self.file.rsplit('/').next().unwrap_or_default()
    }
}

/// One line for each of the first few. A column would be the copy's, so none is given.
pub fn summary(errors: &[&Error]) -> String {
    let lines = errors.iter().take(MOST_SHOWN).map(|error| {
        let details = error.details.iter().filter(|detail| !detail.contains(".go:"));
        let details: String = details.map(|detail| format!("; {}", detail.trim())).collect();
        // That is the judge's own constraint, in a range that it rewrote.
        let message = match error.message.split_once(" does not ") {
            Some((kind, rest)) if rest.contains("judgeInteger") => {
                &format!("cannot range over a {kind}")
            }
            _ => error.message,
        };
        format!("{}:{}: {message}{details}", error.copy(), error.line)
    });
    lines.collect::<Vec<String>>().join("\n")
}

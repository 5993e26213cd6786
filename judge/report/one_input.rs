//! The report on one input, which `try` prints and `trace` and `debug` start with.

/// Where an input came from.
pub enum Origin {
    Pasted,
    Case(String),
    /// The smallest case that fails, which shrinking did not improve on.
    Failing(String),
    Shrunk,
    /// Taken because no case fails.
    Example(String),
}

impl Origin {
    pub fn describe(&self) -> String {
        match self {
            Self::Pasted => "your input".into(),
            Self::Case(name) | Self::Example(name) => format!("case {name}"),
            Self::Failing(name) => format!("case {name}, the smallest that fails"),
            Self::Shrunk => "the smallest failing input that was found".into(),
        }
    }

    /// What `--case` takes for it, if anything.
    pub fn case(&self) -> Option<&str> {
        match self {
            Self::Case(name) | Self::Failing(name) | Self::Example(name) => Some(name),
            Self::Pasted | Self::Shrunk => None,
        }
    }
}

//! A case's `generate` table.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json};

/// Format 1 took these beside any shape, so a shape that has no use for them lets them pass.
const ALWAYS_TAKEN: [&str; 4] = ["letters", "routes", "through", "reversed"];

/// Users store these, so a shape must make the same input from the same recipe for ever.
#[derive(Debug, Deserialize)]
pub struct Recipe {
    pub shape: String,
    #[serde(default)]
    pub seed: u64,
    pub size: Option<usize>,
    /// The keys that only some kinds of input know.
    #[serde(flatten)]
    options: Map<String, Json>,
}

impl Recipe {
    pub fn options<T: DeserializeOwned>(&self) -> Result<T, String> {
        let read = |options| serde_json::from_value(Json::Object(options));
        let mut fewer = self.options.clone();
        fewer.retain(|key, _| !ALWAYS_TAKEN.contains(&key.as_str()));
        match read(self.options.clone()) {
            Err(error) if error.to_string().starts_with("unknown field") => read(fewer),
            whole => whole,
        }
        .map_err(|error| error.to_string())
    }
}

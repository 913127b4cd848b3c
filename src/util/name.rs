//! A player's name.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::text;

const MAX_CHARACTERS: usize = 24;
/// Bounds the combining marks, since a character is counted as a grapheme.
const MAX_BYTES: usize = 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a name must have 1 to {MAX_CHARACTERS} characters, and no control characters")]
pub struct NameError;

/// A name that is safe to show on a terminal. The default is `Player`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PlayerName(String);

impl PlayerName {
    pub fn new(name: &str) -> Result<Self, NameError> {
        let length = name.graphemes(true).count();
        let fits = (1..=MAX_CHARACTERS).contains(&length) && name.len() <= MAX_BYTES;
        let is_valid = fits && !name.contains(text::is_control);
        is_valid.then(|| Self(name.to_owned())).ok_or(NameError)
    }
}

impl Default for PlayerName {
    fn default() -> Self {
        Self("Player".to_owned())
    }
}

impl TryFrom<String> for PlayerName {
    type Error = NameError;

    fn try_from(name: String) -> Result<Self, NameError> {
        Self::new(&name)
    }
}

impl Deref for PlayerName {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

//! Finds the recording that a command line names: a file, the word itself, or `last`.

use std::ffi::OsString;
use std::path::Path;

use crate::highway::recording::{Recording, Unplayable};
use crate::store::{StoreError, StoredFile, replays, shown};
use crate::util::text;

#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    #[error("{0}")]
    Store(#[from] StoreError),
    #[error("{0}")]
    Word(#[from] Unplayable),
    /// With the path.
    #[error("{0}: {1}")]
    File(String, Unplayable),
    #[error("there is no last run yet; drive one in the full screen first")]
    NoLast,
    #[error("there is no file {0}")]
    NoFile(String),
}

/// There are several parts where the shell has split a wrapped word.
pub fn load_recording(parts: &[OsString]) -> Result<Recording, SourceError> {
    let joined = parts.join(" ".as_ref());
    let (path, text) = (Path::new(&joined), joined.to_string_lossy());
    if text.trim().eq_ignore_ascii_case("last") {
        return read(&replays::last()?)?.ok_or(SourceError::NoLast);
    }
    if path.exists()
        && let Some(recording) = read(&replays::file(path))?
    {
        return Ok(recording);
    }
    // A recording is in capitals.
    let is_path =
        text.matches(char::is_lowercase).count() > text.matches(char::is_uppercase).count();
    Recording::from_text(&text).map_err(|error| match error {
        Unplayable::Damaged if is_path => SourceError::NoFile(text::quoted(&text)),
        error => error.into(),
    })
}

fn read(file: &StoredFile) -> Result<Option<Recording>, SourceError> {
    let parse = |bytes: Vec<u8>| {
        Recording::from_text(&text::decode(&bytes).map_err(|_| Unplayable::Damaged)?)
    };
    file.read()?.map(parse).transpose().map_err(|error| SourceError::File(shown(&file.path), error))
}

//! Finds the challenge or the recording that a command line names: a file, the code itself, `last`
//! or `-`.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use crate::challenge::{Challenge, ChallengeError};
use crate::highway::recording::{Recording, RecordingError};
use crate::profile::{StoreError, StoredFile, replays, shown};
use crate::util::{calendar, text};

#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    #[error("{0}")]
    Store(#[from] StoreError),
    #[error("{0}")]
    Code(#[from] ChallengeError),
    /// The path, and what is wrong with the file.
    #[error("{0}: {1}")]
    File(String, ChallengeError),
    #[error("there is no last run yet; drive one in the full screen first")]
    NoLast,
    #[error("there is no file {0}")]
    NoFile(String),
    #[error("that is a dice game, and not a drive; play it with: racegame challenge")]
    NotADrive,
}

pub fn load_recording(parts: &[OsString]) -> Result<Recording, SourceError> {
    match load_challenges(parts)?.pop() {
        Some(Challenge::Drive(recording)) => Ok(recording),
        _ => Err(SourceError::NotADrive),
    }
}

/// `parts` has several items if the shell has split a code that was wrapped over lines.
pub fn load_challenges(parts: &[OsString]) -> Result<Vec<Challenge>, SourceError> {
    let joined = parts.join(" ".as_ref());
    let path = Path::new(&joined);
    let text = joined.to_string_lossy();
    if text.trim().eq_ignore_ascii_case("last") {
        return read(&replays::last()?)?.ok_or(SourceError::NoLast);
    }
    if text == "-" {
        return Ok(parse(&replays::file(Path::new("standard input")).read_from(io::stdin())?)?);
    }
    if path.exists()
        && let Some(challenge) = read(&replays::file(path))?
    {
        return Ok(challenge);
    }
    Challenge::all_in(&text, calendar::today()).map_err(|error| match error {
        ChallengeError::Code(RecordingError::NotFound) => SourceError::NoFile(text::quoted(&text)),
        error => error.into(),
    })
}

/// The text around the code may be in any encoding.
fn parse(bytes: &[u8]) -> Result<Vec<Challenge>, ChallengeError> {
    Challenge::all_in(&encoding_rs::UTF_8.decode(bytes).0, calendar::today())
}

fn read(file: &StoredFile) -> Result<Option<Vec<Challenge>>, SourceError> {
    let challenge = file.read()?.map(|bytes| parse(&bytes)).transpose();
    challenge.map_err(|error| SourceError::File(shown(&file.path), error))
}

//! The recordings that the game keeps: a folder beside the records, with a file for each.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::file::{Folder, leftover_of};
use super::{StoreError, StoredFile};
use crate::highway::recording::Recording;
use crate::util::text;

const FOLDER: &str = "replays";
const LAST: &str = "last.txt";
/// Where version 1.2 kept the daily games that were driven after their day.
const LATE_FOLDER: &str = "late";

/// A recording as text.
pub type ReplayCode = Arc<str>;

/// Identifies a record's recording: the CRC-32 of its code, in hex.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ReplayId(String);

impl ReplayId {
    pub fn of(code: &str) -> Self {
        Self(format!("{:08x}", crc32fast::hash(code.as_bytes())))
    }

    fn of_file(name: &str) -> Option<Self> {
        Some(Self(name.strip_suffix(".txt")?.to_owned())).filter(Self::is_valid)
    }

    /// An ID comes from a file that anyone can edit, and must not name a path outside the folder.
    fn is_valid(&self) -> bool {
        self.0.len() == 8 && self.0.bytes().all(|byte| byte.is_ascii_hexdigit())
    }
}

/// A recording's file at any path, with the size limit for recordings.
pub fn file(path: &Path) -> StoredFile {
    StoredFile::new(path, 1)
}

pub fn last() -> Result<StoredFile, StoreError> {
    Ok(file(&Folder::Data.path_of(FOLDER)?.join(LAST)))
}

fn save(file: &StoredFile, code: &str) -> Result<(), StoreError> {
    file.write(&format!("{code}\n"))
}

/// Whether a run may replace the recording in a file. A run that was abandoned before its end may
/// not replace a longer one.
pub fn may_replace(file: &StoredFile, code: &str, has_ended: bool) -> bool {
    let ticks = |text: &str| Some(Recording::from_text(text).ok()?.ticks_played());
    let stored_ticks = || {
        let bytes = file.read().ok()??;
        ticks(&text::decode(&bytes).ok()?)
    };
    has_ended || stored_ticks() <= ticks(code)
}

/// Saves a run to the file that `--record` names.
pub fn record(path: &Path, code: &str, has_ended: bool) -> Result<(), StoreError> {
    let file = file(path);
    if !may_replace(&file, code, has_ended) {
        return Err(StoreError::Longer(path.to_owned()));
    }
    save(&file, code)
}

/// The folder of recordings, which is changed only under the records' lock.
pub(super) struct Replays(PathBuf);

impl Replays {
    pub fn beside(records: &Path) -> Self {
        Self(records.with_file_name(FOLDER))
    }

    /// Moves the recordings up from the folder of late runs. What cannot be moved is tried again next time.
    pub fn move_late_runs(&self) {
        let late = self.0.join(LATE_FOLDER);
        for entry in fs::read_dir(&late).into_iter().flatten().flatten() {
            let name = entry.file_name();
            if ReplayId::of_file(&name.to_string_lossy()).is_some() {
                let _ = fs::rename(entry.path(), self.0.join(name));
            }
        }
        let _ = fs::remove_dir(late);
    }

    /// `None` if the file is missing, or its contents do not match the ID.
    pub fn read(&self, id: &ReplayId) -> Option<ReplayCode> {
        let path = id.is_valid().then(|| self.0.join(format!("{}.txt", id.0)))?;
        let bytes = file(&path).read().ok()??;
        let code: ReplayCode = text::decode(&bytes).ok()?.trim().into();
        (ReplayId::of(&code) == *id).then_some(code)
    }

    pub fn write(&self, code: &str) -> Result<(), StoreError> {
        self.write_as(&format!("{}.txt", ReplayId::of(code).0), code)
    }

    pub fn write_last(&self, code: &str, has_ended: bool) -> Result<(), StoreError> {
        let is_wanted = may_replace(&file(&self.0.join(LAST)), code, has_ended);
        if is_wanted { self.write_as(LAST, code) } else { Ok(()) }
    }

    fn write_as(&self, name: &str, code: &str) -> Result<(), StoreError> {
        fs::create_dir_all(&self.0).map_err(|error| StoreError::Io(self.0.clone(), error))?;
        save(&file(&self.0.join(name)), code)
    }

    /// Removes unused recordings, and the temporary files of killed saves. A player's files stay.
    pub fn keep_only(&self, is_kept: impl Fn(&ReplayId) -> bool) {
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_unused = match leftover_of(&name) {
                Some(original) => original == LAST || ReplayId::of_file(original).is_some(),
                // A date looks like an ID too, but only an ID is the checksum of the contents.
                None => ReplayId::of_file(&name)
                    .is_some_and(|id| !is_kept(&id) && self.read(&id).is_some()),
            };
            if is_unused {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

//! The records file, and how results go into it so that nothing is lost.

use std::path::PathBuf;

use super::format::Unreadable;
use super::{GameResult, Records};
use crate::store::StoreError;
use crate::store::file::{Folder, StoredFile, shown};

const MEGABYTES: usize = 10;

pub struct Store {
    /// `None` is the usual place.
    path: Option<PathBuf>,
    /// What the player has yet to be told about damaged files.
    notices: Vec<String>,
}

impl Store {
    pub fn in_data_folder() -> Self {
        Self::at(None)
    }

    pub(super) fn at(path: Option<PathBuf>) -> Self {
        Self { path, notices: Vec::new() }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Adds the results to the file, and returns all that it then holds. On failure none
    /// was added. With no results it only reads, unless it finds the file damaged.
    pub fn update(&mut self, results: &[GameResult]) -> Result<Records, StoreError> {
        let path = self.path.clone().map_or_else(|| Folder::Data.path_of("records.json"), Ok)?;
        let file = StoredFile::new(&path, MEGABYTES);
        if results.is_empty()
            && let Ok(records) = read(&file)?
        {
            return Ok(records);
        }

        let lock = file.lock()?;
        let mut records = match read(&file)? {
            Ok(records) => records,
            Err(damage) => {
                let kept = shown(&lock.move_aside()?);
                self.notices
                    .push(format!("The records file was damaged ({damage}). It is kept as {kept}"));
                Records::default()
            }
        };
        if !results.is_empty() {
            for result in results {
                records.add(result);
            }
            let json = records.to_json();
            lock.replace(&if file.can_hold(json.len()) {
                json
            } else {
                records.to_compact_json()
            })?;
        }
        Ok(records)
    }
}

/// The inner error says how the file is damaged. A missing file is an empty one.
fn read(file: &StoredFile) -> Result<Result<Records, String>, StoreError> {
    match file.read()?.map(|bytes| Records::from_json(&bytes)) {
        None => Ok(Ok(Records::default())),
        Some(Ok(records)) => Ok(Ok(records)),
        Some(Err(Unreadable::Damaged(damage))) => Ok(Err(damage)),
        Some(Err(Unreadable::Newer(version))) => Err(StoreError::Newer(file.path.clone(), version)),
    }
}

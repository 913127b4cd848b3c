//! The records file, and how results go into it so that nothing is lost.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;

use super::format::ParseError;
use super::{GameResult, Records, RunState};
use crate::profile::StoreError;
use crate::profile::file::{Folder, StoredFile, shown};
use crate::profile::replays::{ReplayCode, ReplayId, Replays};

const MEGABYTES: usize = 10;

pub struct Store {
    /// `None` is the usual place.
    path: Option<PathBuf>,
    /// What the player has yet to be told about damaged files and lost recordings.
    notices: Vec<String>,
    /// The recordings that have been read. An ID never changes its recording.
    codes: BTreeMap<ReplayId, ReplayCode>,
    /// The records as they were last read, with the file's stamp then.
    cache: Option<((SystemTime, u64), Records)>,
}

impl Store {
    pub fn in_data_folder() -> Self {
        Self::at(None)
    }

    pub(super) fn at(path: Option<PathBuf>) -> Self {
        Self { path, notices: Vec::new(), codes: BTreeMap::new(), cache: None }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Adds the results to the file, and returns all that it then holds. On failure none
    /// was added. With no results it only reads, unless it finds the file damaged.
    pub fn update(&mut self, results: &[GameResult]) -> Result<Records, StoreError> {
        let path = self.path.clone().map_or_else(|| Folder::Data.path_of("records.json"), Ok)?;
        let replays = Replays::beside(&path);
        let file = StoredFile::new(&path, MEGABYTES);
        let stamp = file.stamp().filter(|_| results.is_empty());
        if let Some((_, records)) = self.cache.as_ref().filter(|(old, _)| Some(*old) == stamp) {
            return Ok(records.clone());
        }
        let mut records = self.update_file(&file, &replays, results)?;
        let known = |id: ReplayId| {
            Some((id.clone(), self.codes.get(&id).cloned().or_else(|| replays.read(&id))?))
        };
        records.codes = records.replay_ids().into_iter().filter_map(known).collect();
        self.codes.clone_from(&records.codes);
        self.cache = stamp.map(|stamp| (stamp, records.clone()));
        Ok(records)
    }

    fn update_file(
        &mut self,
        file: &StoredFile,
        replays: &Replays,
        results: &[GameResult],
    ) -> Result<Records, StoreError> {
        if results.is_empty()
            && let Ok(records) = read(file)?
        {
            return Ok(records);
        }

        let lock = file.lock()?;
        for (code, state) in results.iter().filter_map(GameResult::recording) {
            self.note_lost_recording(replays.write_last(code, state == RunState::Ended));
        }
        let mut records = match read(file)? {
            Ok(records) => records,
            Err(damage) => {
                let kept = shown(&lock.move_aside()?);
                self.notices
                    .push(format!("The records file was damaged ({damage}). It is kept as {kept}"));
                Records::default()
            }
        };
        if results.iter().all(|result| result.recording().is_some()) {
            return Ok(records);
        }
        for result in results {
            records.add(result);
        }
        // Write new recordings first and delete unused ones last, so that no record lacks its recording.
        let kept = records.replay_ids();
        for (_, code) in records.codes.iter().filter(|(id, _)| kept.contains(id)) {
            self.note_lost_recording(replays.write(code));
        }
        let json = records.to_json();
        lock.replace(&if file.can_hold(json.len()) { json } else { records.to_compact_json() })?;
        // A damaged file may yet be mended, and name any of them.
        if !lock.has_damaged_copy() {
            replays.keep_only(|id| kept.contains(id));
        }
        Ok(records)
    }

    /// A recording that cannot be saved is only a notice, since its record is still worth saving.
    fn note_lost_recording(&mut self, saved: Result<(), StoreError>) {
        self.notices
            .extend(saved.err().map(|error| format!("Could not save the recording: {error}")));
        self.notices.dedup();
    }
}

/// The inner error says how the file is damaged. A missing file is an empty one.
fn read(file: &StoredFile) -> Result<Result<Records, String>, StoreError> {
    match file.read()?.map(|bytes| Records::from_json(&bytes)) {
        None => Ok(Ok(Records::default())),
        Some(Ok(records)) => Ok(Ok(records)),
        Some(Err(ParseError::Damaged(damage))) => Ok(Err(damage)),
        Some(Err(ParseError::Newer(version))) => Err(StoreError::Newer(file.path.clone(), version)),
    }
}

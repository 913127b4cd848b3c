//! The records file, and how results go into it so that nothing is lost.
//!
//! A save locks `records.lock`, reads the file afresh, adds the results, and replaces the file atomically.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use super::format::ParseError;
use super::{Records, RunState, Update};
use crate::profile::StoreError;
use crate::profile::file::{Folder, StoredFile, shown};
use crate::profile::replays::{ReplayCode, ReplayId, Replays};

const MEGABYTES: usize = 10;

pub struct Store {
    /// `None` is the usual place.
    path: Option<PathBuf>,
    /// What the player has yet to be told about damaged files.
    notices: Vec<String>,
    /// The recordings that could not be written. Each update tries them again.
    unwritten: BTreeMap<ReplayId, ReplayCode>,
    unwritten_last: Option<(ReplayCode, RunState)>,
    /// Why the latest try to write a recording failed. The records are saved all the same.
    pub recording_failure: Option<StoreError>,
    /// The recordings that have been read. An ID never changes its recording.
    codes: BTreeMap<ReplayId, ReplayCode>,
    /// The records as they were last read, with the file's stamp then.
    cache: Option<((SystemTime, u64), Arc<Records>)>,
}

impl Store {
    pub fn in_data_folder() -> Self {
        Self::at(None)
    }

    pub(super) fn at(path: Option<PathBuf>) -> Self {
        Self {
            path,
            notices: Vec::new(),
            unwritten: BTreeMap::new(),
            unwritten_last: None,
            recording_failure: None,
            codes: BTreeMap::new(),
            cache: None,
        }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Adds the results to the file, and returns all that it then holds. On failure none
    /// was added. With no results it only reads, unless it finds the file damaged.
    /// While the file is unchanged, it returns the very same `Arc`.
    pub fn update(&mut self, results: &[Update]) -> Result<Arc<Records>, StoreError> {
        let path = self.path.clone().map_or_else(|| Folder::Data.path_of("records.json"), Ok)?;
        let replays = Replays::beside(&path);
        let file = StoredFile::new(&path, MEGABYTES);
        let stamp = file.stamp().filter(|_| !self.has_work(results));
        if let Some((_, records)) = self.cache.as_ref().filter(|(old, _)| Some(*old) == stamp) {
            return Ok(records.clone());
        }
        replays.move_late_runs();
        let mut records = self.update_file(&file, &replays, results)?;
        let known = |id: ReplayId| {
            let in_memory = self.codes.get(&id).or(self.unwritten.get(&id)).cloned();
            Some((id.clone(), in_memory.or_else(|| replays.read(&id))?))
        };
        records.codes = records.replay_ids().into_iter().filter_map(known).collect();
        self.codes.clone_from(&records.codes);
        let records = Arc::new(records);
        self.cache = stamp.map(|stamp| (stamp, records.clone()));
        Ok(records)
    }

    fn update_file(
        &mut self,
        file: &StoredFile,
        replays: &Replays,
        results: &[Update],
    ) -> Result<Records, StoreError> {
        if !self.has_work(results)
            && let Ok(records) = read(file)?
        {
            return Ok(records);
        }

        let lock = file.lock()?;
        self.recording_failure = None;
        self.write_last(replays, results);
        let mut records = match read(file)? {
            Ok(records) => records,
            Err(damage) => {
                let kept = shown(&lock.move_aside()?);
                self.notices
                    .push(format!("The records file was damaged ({damage}). It is kept as {kept}"));
                Records::default()
            }
        };
        for result in results {
            records.add(result);
        }
        // Write new recordings first and delete unused ones last, so that no record lacks its recording.
        let kept = records.replay_ids();
        self.unwritten.extend(records.codes.clone());
        self.write_kept(replays, &kept);
        if results.iter().all(|result| result.recording().is_some()) {
            return Ok(records);
        }
        let json = records.to_json();
        lock.replace(&if file.can_hold(json.len()) { json } else { records.to_compact_json() })?;
        // A damaged file may yet be mended, and name any of them.
        if !lock.has_damaged_copy() {
            replays.keep_only(|id| kept.contains(id));
        }
        Ok(records)
    }

    fn has_work(&self, results: &[Update]) -> bool {
        !results.is_empty() || self.recording_failure.is_some()
    }

    fn write_last(&mut self, replays: &Replays, results: &[Update]) {
        let new = results.iter().filter_map(Update::recording);
        let new = new.map(|(code, state)| (code.clone(), state));
        for (code, state) in self.unwritten_last.take().into_iter().chain(new) {
            self.recording_failure = replays.write_last(&code, state == RunState::Ended).err();
            self.unwritten_last = self.recording_failure.is_some().then_some((code, state));
        }
    }

    fn write_kept(&mut self, replays: &Replays, kept: &HashSet<ReplayId>) {
        for (id, code) in std::mem::take(&mut self.unwritten) {
            if kept.contains(&id)
                && let Err(error) = replays.write(&code)
            {
                self.recording_failure = Some(error);
                self.unwritten.insert(id, code);
            }
        }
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

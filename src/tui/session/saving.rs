//! What goes to the thread that saves, and what comes back.

use std::sync::Arc;

use super::Session;
use crate::profile::records::{Records, Update};
use crate::tui::config::Change;

const STILL_SAVING: &str =
    "Could not save: a file is locked by another racegame, or the disk is slow";

/// Work for the thread that saves. Each job also retries whatever has failed.
#[derive(Debug)]
pub enum Job {
    Result(Update),
    Setting(Change),
    /// Reads the records again, since another window may have changed them.
    Reload,
}

/// The outcome of some jobs.
#[derive(Default)]
pub struct SaveResult {
    /// How many of the jobs were results or settings.
    pub done: usize,
    /// The stored records, unless the file could not be read or written.
    pub records: Option<Arc<Records>>,
    pub failures: Vec<String>,
    /// Notices that a retry cannot clear, such as a damaged file being moved aside.
    pub news: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SaveState {
    Saved,
    Saving,
    Failed,
}

#[derive(Default)]
pub(super) struct SaveQueue {
    /// How many results and settings are on their way to the disk.
    pub pending: usize,
    have_records_failed: bool,
}

impl Session {
    pub fn save_state(&self) -> SaveState {
        match self.saves {
            SaveQueue { pending: 1.., .. } => SaveState::Saving,
            SaveQueue { have_records_failed: true, .. } => SaveState::Failed,
            SaveQueue { .. } => SaveState::Saved,
        }
    }

    /// Returns the stored records, unless they lack a result that is still on its way.
    pub fn settle(&mut self, result: SaveResult) -> Option<Arc<Records>> {
        self.saves.pending -= result.done;
        self.saves.have_records_failed = result.records.is_none();
        self.notices.set_save_failures(result.failures);
        for news in result.news {
            self.notices.tell(news);
        }
        result.records.filter(|_| self.saves.pending == 0)
    }

    /// What to print when the game has ended.
    pub fn exit_notices(&self) -> Vec<String> {
        let mut notices: Vec<_> = self.notices.all().cloned().collect();
        if self.saves.pending > 0 && !self.notices.has_save_failed() {
            notices.push(STILL_SAVING.to_owned());
        }
        notices
    }
}

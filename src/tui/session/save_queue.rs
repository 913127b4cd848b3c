//! How far saving has got, and what the player must be told about it.

use crate::profile::records::{GameResult, Records};
use crate::tui::config::Change;

const STILL_SAVING: &str =
    "Could not save: a file is locked by another racegame, or the disk is slow";

/// Work for the thread that saves. Each job also retries whatever has failed.
#[derive(Debug)]
pub enum Job {
    Result(GameResult),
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
    pub records: Option<Records>,
    pub failures: Vec<String>,
    /// Notices that a retry cannot clear, such as a damaged file being moved aside.
    pub news: Vec<String>,
}

#[derive(Default)]
pub struct SaveQueue {
    /// How many results and settings are on their way to the disk.
    pub pending: usize,
    pub have_records_failed: bool,
    /// The failures of the latest attempt. A later attempt may clear them.
    failures: Vec<String>,
    news: Vec<String>,
    /// The player is shown each notice once.
    dismissed: Vec<String>,
}

impl SaveQueue {
    pub fn new(notice: Option<String>) -> Self {
        Self { news: notice.into_iter().collect(), ..Self::default() }
    }

    /// Returns the stored records, unless they lack a result that is still on its way.
    pub fn settle(&mut self, result: SaveResult) -> Option<Records> {
        self.pending -= result.done;
        self.have_records_failed = result.records.is_none();
        self.failures = result.failures;
        for news in result.news {
            if !self.news.contains(&news) {
                self.news.push(news);
            }
        }
        result.records.filter(|_| self.pending == 0)
    }

    pub fn tell(&mut self, news: String) {
        self.retract(&news);
        self.news.push(news);
    }

    /// Takes back news that is no longer true.
    pub fn retract(&mut self, news: &str) {
        self.news.retain(|old| old != news);
        self.dismissed.retain(|old| old != news);
    }

    /// All that the player should know, oldest first.
    fn notices(&self) -> impl Iterator<Item = &String> {
        self.news.iter().chain(&self.failures)
    }

    /// What to print when the game has ended.
    pub fn exit_notices(&self) -> Vec<String> {
        let mut notices: Vec<_> = self.notices().cloned().collect();
        if self.pending > 0 && self.failures.is_empty() {
            notices.push(STILL_SAVING.to_owned());
        }
        notices
    }

    pub fn latest_notice(&self) -> Option<&str> {
        self.notices().filter(|notice| !self.dismissed.contains(notice)).last().map(String::as_str)
    }

    pub fn dismiss_notices(&mut self) {
        self.dismissed = self.notices().cloned().collect();
    }
}

//! The records and the settings as the screens see them, and what has yet to reach the disk.

use super::config::Change;
use crate::store::StoreError;
use crate::store::records::{GameResult, Records};

/// Work for whoever keeps the files. Only one job is out at a time.
pub enum Job {
    /// Add these results, and read the records.
    Records(Vec<GameResult>),
    Settings(Vec<Change>),
}

/// What came of a job. One that failed has changed nothing.
pub enum Receipt {
    /// With any news of damaged files.
    Records(Result<Records, StoreError>, Vec<String>),
    Settings(Result<(), StoreError>),
}

/// What is to go into one file.
struct Outbox<T> {
    unsaved: Vec<T>,
    /// How many of those are in the job that is out.
    sent: usize,
    is_due: bool,
    /// Why the last job failed.
    failure: Option<String>,
}

impl<T: Clone> Outbox<T> {
    fn new(is_due: bool) -> Self {
        Self { unsaved: Vec::new(), sent: 0, is_due, failure: None }
    }

    fn send(&mut self) -> Option<Vec<T>> {
        self.sent = self.unsaved.len();
        std::mem::take(&mut self.is_due).then(|| self.unsaved.clone())
    }

    fn succeed(&mut self) {
        self.unsaved.drain(..self.sent);
        self.failure = None;
    }
}

pub struct Ledger {
    pub records: Records,
    results: Outbox<GameResult>,
    changes: Outbox<Change>,
    is_busy: bool,
    /// A name and a notice, to show once the records say that the player has never seen it.
    pub tip: Option<(&'static str, &'static str)>,
    /// What happened for good, as opposed to a failure, which may yet be mended.
    news: Vec<String>,
    /// The player is shown each thing once.
    dismissed: Vec<String>,
}

impl Ledger {
    pub fn new() -> Self {
        Self {
            records: Records::default(),
            results: Outbox::new(true),
            changes: Outbox::new(false),
            is_busy: false,
            tip: None,
            news: Vec::new(),
            dismissed: Vec::new(),
        }
    }

    pub fn add(&mut self, result: GameResult) {
        self.records.add(&result);
        self.results.unsaved.push(result);
        self.results.is_due = true;
    }

    pub fn change_settings(&mut self, changes: Vec<Change>) {
        self.changes.is_due |= !changes.is_empty();
        self.changes.unsaved.extend(changes);
    }

    /// Asks for the records to be read again, as another racegame may have changed them.
    pub fn refresh(&mut self) {
        self.results.is_due = true;
    }

    /// Asks for another try at whatever is not yet saved.
    pub fn retry(&mut self) {
        self.results.is_due = !self.results.unsaved.is_empty();
        self.changes.is_due = !self.changes.unsaved.is_empty();
    }

    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    pub fn is_saved(&self) -> bool {
        self.results.unsaved.is_empty()
    }

    pub fn has_failed(&self) -> bool {
        self.results.failure.is_some()
    }

    pub fn next_job(&mut self) -> Option<Job> {
        if self.is_busy {
            return None;
        }
        let job = self
            .results
            .send()
            .map(Job::Records)
            .or_else(|| self.changes.send().map(Job::Settings));
        self.is_busy = job.is_some();
        job
    }

    pub fn settle(&mut self, receipt: Receipt) {
        self.is_busy = false;
        match receipt {
            Receipt::Records(result, news) => {
                self.news.extend(news);
                match result {
                    Ok(records) => {
                        self.results.succeed();
                        self.records = records;
                        // These came while the job was out.
                        for result in &self.results.unsaved {
                            self.records.add(result);
                        }
                        if let Some((name, tip)) = self.tip.take()
                            && !self.records.tips_shown.contains(name)
                        {
                            self.tell(tip.to_owned());
                            self.add(GameResult::Tip(name));
                        }
                    }
                    Err(error) => {
                        let verb = if self.is_saved() { "read" } else { "save" };
                        self.results.failure =
                            Some(format!("Could not {verb} the records: {error}"));
                    }
                }
            }
            Receipt::Settings(Ok(())) => self.changes.succeed(),
            Receipt::Settings(Err(error)) => {
                self.changes.failure = Some(format!("Could not save the settings: {error}"));
            }
        }
    }

    /// There is no more time to wait for the job that is out.
    pub fn give_up(&mut self) {
        let reason = "the file is locked by another racegame, or the disk is slow";
        if self.is_busy && !self.is_saved() {
            self.results.failure = Some(format!("Could not save the records: {reason}"));
        }
        if self.is_busy && !self.changes.unsaved.is_empty() {
            self.changes.failure.get_or_insert(format!("Could not save the settings: {reason}"));
        }
    }

    pub fn tell(&mut self, news: String) {
        self.news.push(news);
    }

    /// All that the player should know, oldest first.
    pub fn notices(&self) -> impl Iterator<Item = &String> {
        self.news.iter().chain(&self.results.failure).chain(&self.changes.failure)
    }

    pub fn latest_notice(&self) -> Option<&str> {
        self.notices().filter(|notice| !self.dismissed.contains(notice)).last().map(String::as_str)
    }

    pub fn dismiss_notices(&mut self) {
        self.dismissed = self.notices().cloned().collect();
    }
}

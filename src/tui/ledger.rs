//! The records as the screens see them. The event loop keeps them in step with the file.

use crate::store::records::{GameResult, Records, StoreError};

pub struct Ledger {
    pub records: Records,
    /// Results that are not in the file yet. Each later save tries them again.
    unsaved: Vec<GameResult>,
    wants_sync: bool,
    /// Everything that the player was told, to repeat once the screen is gone.
    notices: Vec<String>,
    /// How many of the notices have been dismissed.
    dismissed: usize,
}

impl Ledger {
    pub fn new() -> Self {
        Self {
            records: Records::default(),
            unsaved: Vec::new(),
            wants_sync: true,
            notices: Vec::new(),
            dismissed: 0,
        }
    }

    pub fn add(&mut self, result: GameResult) {
        self.records.add(&result);
        self.unsaved.push(result);
        self.wants_sync = true;
    }

    /// Asks for the file to be read again, as another racegame may have changed it.
    pub fn refresh(&mut self) {
        self.wants_sync = true;
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// If there is anything to do, has `update` save the new results and read the file.
    pub fn sync(&mut self, update: impl FnOnce(&[GameResult]) -> Result<Records, StoreError>) {
        if !std::mem::take(&mut self.wants_sync) {
            return;
        }
        match update(&self.unsaved) {
            Ok(records) => {
                self.records = records;
                self.unsaved.clear();
            }
            Err(error) if self.is_saved() => {
                self.tell(format!("Could not read the records: {error}"));
            }
            Err(error) => self.tell(format!("Could not save the records: {error}")),
        }
    }

    /// The player is told each thing once.
    pub fn tell(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    pub fn latest_notice(&self) -> Option<&str> {
        self.notices[self.dismissed..].last().map(String::as_str)
    }

    pub fn dismiss_notices(&mut self) {
        self.dismissed = self.notices.len();
    }
}

//! The records in plain mode. They are stored only for a player who uses `--describe` at a
//! terminal, since a screen reader leaves no other way to play the games that count.
//! A live race is always stored.

use crate::error::print_error;
use crate::messages::share::{Sender, Symbols};
use crate::profile::records::{GameResult, Records, Store};

#[derive(Default)]
pub struct Saving {
    /// The name on shared results.
    name: String,
    /// `None` keeps the records only until the program ends.
    store: Option<Store>,
    pub records: Records,
    /// The results that could not be saved. Each save tries them again.
    unsaved: Vec<GameResult>,
}

impl Saving {
    pub fn stored(name: String) -> Self {
        let mut saving = Self { name, store: Some(Store::in_data_folder()), ..Self::default() };
        saving.record([]);
        saving
    }

    pub fn is_stored(&self) -> bool {
        self.store.is_some()
    }

    /// A screen reader reads letters better than emoji.
    pub fn sender(&self) -> Sender<'_> {
        Sender { name: &self.name, symbols: Symbols::Ascii }
    }

    pub fn record(&mut self, results: impl IntoIterator<Item = GameResult>) {
        let has_failed_before = !self.unsaved.is_empty();
        for result in results {
            self.records.add(&result);
            self.unsaved.push(result);
        }
        let Some(store) = &mut self.store else {
            return;
        };
        match store.update(&self.unsaved) {
            Ok(records) => {
                self.records = records;
                self.unsaved.clear();
            }
            Err(_) if has_failed_before => {}
            Err(error) => print_error(format!("cannot use the records: {error}")),
        }
        store.take_notices().into_iter().for_each(print_error);
    }
}

//! The records in plain mode. They are stored only for a player who uses `--describe` at a
//! terminal, since a screen reader leaves no other way to play the games that count.
//! A live race is always stored.

use std::sync::Arc;

use crate::error::print_error;
use crate::profile::records::{Records, Store, Update};

#[derive(Default)]
pub struct Saving {
    /// `None` keeps the records only until the program ends.
    store: Option<Store>,
    pub records: Records,
    /// The results that could not be saved. Each save tries them again.
    unsaved: Vec<Update>,
}

impl Saving {
    pub fn stored() -> Self {
        let mut saving = Self { store: Some(Store::in_data_folder()), ..Self::default() };
        saving.record([]);
        saving
    }

    pub fn is_stored(&self) -> bool {
        self.store.is_some()
    }

    pub fn record(&mut self, results: impl IntoIterator<Item = Update>) {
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
                self.records = Arc::unwrap_or_clone(records);
                self.unsaved.clear();
            }
            Err(_) if has_failed_before => {}
            Err(error) => print_error(format!("cannot use the records: {error}")),
        }
        store.take_notices().into_iter().for_each(print_error);
    }
}

//! The settings file, as text. `tui::config` interprets it.

use std::path::PathBuf;

use super::StoreError;
use super::file::{Folder, StoredFile};
use crate::util::text;

const MEGABYTES: usize = 1;

/// Something wrong in the file.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    pub line: usize,
    pub reason: String,
}

pub struct ConfigFile(StoredFile);

impl ConfigFile {
    pub fn path() -> Result<PathBuf, StoreError> {
        Folder::Config.path_of("config.toml")
    }

    pub fn find() -> Result<Self, StoreError> {
        Ok(Self(StoredFile::new(&Self::path()?, MEGABYTES)))
    }

    /// A missing file is an empty one.
    pub fn read(&self) -> Result<String, StoreError> {
        let bytes = self.0.read()?.unwrap_or_default();
        let not_text =
            |line| self.error(Mistake { line, reason: "it is not UTF-8 text".to_owned() });
        Ok(text::decode(&bytes).map_err(not_text)?.into_owned())
    }

    /// Replaces the text with the result of `edit`, unless `edit` finds a mistake.
    pub fn update(
        &self,
        edit: impl FnOnce(&str) -> Result<String, Mistake>,
    ) -> Result<(), StoreError> {
        // The file may be a symlink into a folder of dotfiles, where a lock file is unwelcome.
        let lock = self.0.lock_folder(&Self::path()?.with_extension("lock"))?;
        lock.replace(&edit(&self.read()?).map_err(|mistake| self.error(mistake))?)
    }

    pub fn error(&self, Mistake { line, reason }: Mistake) -> StoreError {
        StoreError::Mistake(self.0.path.clone(), line, reason)
    }
}

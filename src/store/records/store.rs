//! The records file: finding it, and changing it so that nothing is lost.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

use super::format::Unreadable;
use super::{GameResult, Records};
use crate::util::text;

const LARGEST_FILE: u64 = 10_000_000;
/// A save takes milliseconds. A lock held this long belongs to a stopped process.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no home folder; set XDG_DATA_HOME")]
    NoHome,
    #[error("{path} is from a newer racegame (format {1}), and is left alone", path = shown(.0))]
    Newer(PathBuf, u64),
    #[error("{} is over 10 MB, and is left alone", shown(.0))]
    TooLarge(PathBuf),
    #[error("{path}: {1}", path = shown(.0))]
    Io(PathBuf, io::Error),
}

pub struct Store {
    /// `None` where there is no data folder.
    path: Option<PathBuf>,
    /// What the player has yet to be told about damaged files.
    notices: Vec<String>,
}

impl Store {
    pub fn in_data_folder() -> Self {
        let chosen = std::env::var_os("XDG_DATA_HOME")
            .map(PathBuf::from)
            .filter(|folder| folder.is_absolute());
        let native = || {
            etcetera::base_strategy::choose_native_strategy().ok().map(|folders| folders.data_dir())
        };
        Self::at(chosen.or_else(native).map(|folder| folder.join("racegame").join("records.json")))
    }

    pub(super) fn at(path: Option<PathBuf>) -> Self {
        Self { path, notices: Vec::new() }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Adds the results to the file, and returns all that it then holds.
    /// With no results it only reads, unless it finds the file damaged.
    pub fn update(&mut self, results: &[GameResult]) -> Result<Records, StoreError> {
        let path = self.path.as_ref().ok_or(StoreError::NoHome)?;
        // Replacing a link would cut it, so work where it leads.
        let path = &followed(path);
        // Replacement is atomic, so a reader needs no lock.
        if results.is_empty()
            && let Ok(records) = read(path)?
        {
            return Ok(records);
        }

        let failed = |error| StoreError::Io(path.clone(), error);
        let _lock = lock(path).map_err(failed)?;
        let mut records = match read(path)? {
            Ok(records) => records,
            Err(damage) => {
                let kept = shown(&move_aside(path).map_err(failed)?);
                self.notices
                    .push(format!("The records file was damaged ({damage}). It is kept as {kept}"));
                Records::default()
            }
        };
        if !results.is_empty() {
            for result in results {
                records.add(result);
            }
            write(path, &records).map_err(failed)?;
        }
        Ok(records)
    }
}

/// Where the links lead, even if there is no file there yet.
fn followed(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 16;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

fn shown(path: &Path) -> String {
    text::escaped(&path.to_string_lossy())
}

/// The inner error says how the file is damaged. A missing file is an empty one.
fn read(path: &Path) -> Result<Result<Records, String>, StoreError> {
    let failed = |error| StoreError::Io(path.to_owned(), error);
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Ok(Records::default())),
        metadata => metadata.map_err(failed)?,
    };
    // Opening a named pipe would wait for ever.
    if !metadata.is_file() {
        return Err(failed(io::Error::other("not a regular file")));
    }
    if metadata.len() > LARGEST_FILE {
        return Err(StoreError::TooLarge(path.to_owned()));
    }
    let mut bytes = Vec::new();
    File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)).map_err(failed)?;
    match Records::from_json(&bytes) {
        Ok(records) => Ok(Ok(records)),
        Err(Unreadable::Damaged(damage)) => Ok(Err(damage)),
        Err(Unreadable::Newer(version)) => Err(StoreError::Newer(path.to_owned(), version)),
    }
}

fn write(path: &Path, records: &Records) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(records.to_json().as_bytes())?;
    file.commit()
}

/// Locks a file beside the records, since replacing a locked file would defeat its lock.
fn lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = File::options()
        .create(true)
        .write(true)
        .truncate(false)
        .open(path.with_extension("lock"))?;
    let deadline = Instant::now() + LOCK_PATIENCE;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                std::thread::sleep(Duration::from_millis(2));
            }
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another racegame keeps it locked"));
            }
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
}

/// The caller holds the lock, so the free name stays free.
fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..=u32::MAX).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let free =
        names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}

//! The one safe way to read and change a stored file.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use crate::util::text;

/// A save takes milliseconds. A lock held this long belongs to a stopped process.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

/// How long a save waits, on Windows, for another program to stop reading the file.
const READER_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no home folder; set {0}")]
    NoHome(&'static str),
    #[error("{path} is from a newer racegame (format {1}), and is left alone", path = shown(.0))]
    Newer(PathBuf, u64),
    #[error("{path} is over {1} MB, and is left alone", path = shown(.0))]
    TooLarge(PathBuf, usize),
    #[error("{path} would grow past {1} MB, and is left alone", path = shown(.0))]
    Full(PathBuf, usize),
    #[error("{path} holds a longer run, and is kept, since this run was left before its end", path = shown(.0))]
    Longer(PathBuf),
    /// The path, the line number, and what is wrong there.
    #[error("{path}, line {1}: {2}", path = shown(.0))]
    Mistake(PathBuf, usize, String),
    #[error("{path}: {1}", path = shown(.0))]
    Io(PathBuf, io::Error),
}

/// A path as text that is safe to print.
pub fn shown(path: &Path) -> String {
    text::escaped(&path.to_string_lossy())
}

#[derive(Debug, Clone, Copy)]
pub enum Folder {
    Config,
    Data,
}

impl Folder {
    /// The path of the game's file with this name.
    pub fn path_of(self, name: &str) -> Result<PathBuf, StoreError> {
        let variable = match self {
            Self::Config => "XDG_CONFIG_HOME",
            Self::Data => "XDG_DATA_HOME",
        };
        let native = || {
            choose_native_strategy().ok().map(|folders| match self {
                // macOS keeps its own files in Preferences, and a program's beside its data.
                Self::Config if !cfg!(target_os = "macos") => folders.config_dir(),
                _ => folders.data_dir(),
            })
        };
        let chosen =
            std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
        Ok(chosen.or_else(native).ok_or(StoreError::NoHome(variable))?.join("racegame").join(name))
    }
}

pub struct StoredFile {
    pub path: PathBuf,
    megabytes: usize,
}

impl StoredFile {
    /// A file with a size limit. Reading or writing more than `megabytes` fails.
    pub fn new(path: &Path, megabytes: usize) -> Self {
        const MAX_LINKS: usize = 16;
        // Replacing a symlink would break it, so use its target, even if that does not exist yet.
        let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
        let links = std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS);
        Self { path: links.last().unwrap_or_default(), megabytes }
    }

    pub fn can_hold(&self, bytes: usize) -> bool {
        bytes <= self.megabytes * 1_000_000
    }

    /// `None` if there is no file. Replacement is atomic, so a reader needs no lock.
    pub fn read(&self) -> Result<Option<Vec<u8>>, StoreError> {
        let file = match open_regular(&self.path, File::options().read(true)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file.map_err(|error| self.failure(error))?,
        };
        self.read_from(file).map(Some)
    }

    /// Reads from `source`, with this file's size limit, and this file's name in errors.
    pub fn read_from(&self, source: impl Read) -> Result<Vec<u8>, StoreError> {
        let mut bytes = Vec::new();
        source
            .take(self.megabytes as u64 * 1_000_000 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| self.failure(error))?;
        if !self.can_hold(bytes.len()) {
            return Err(StoreError::TooLarge(self.path.clone(), self.megabytes));
        }
        Ok(bytes)
    }

    /// The modification time and the size, to detect changes. `None` if there is no file.
    pub fn stamp(&self) -> Option<(SystemTime, u64)> {
        let metadata = fs::metadata(&self.path).ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    }

    /// Fails as [`write`](Self::write) would, but changes nothing.
    pub fn check_writable(&self) -> Result<(), StoreError> {
        self.open_new().and_then(AtomicWriteFile::discard).map_err(|error| self.failure(error))
    }

    /// On failure the file is unchanged. A read-modify-write needs the [`Lock`].
    pub fn write(&self, contents: &str) -> Result<(), StoreError> {
        self.write_with(contents, AtomicWriteFile::commit)
    }

    fn write_with(
        &self,
        contents: &str,
        commit: fn(AtomicWriteFile) -> io::Result<()>,
    ) -> Result<(), StoreError> {
        if !self.can_hold(contents.len()) {
            return Err(StoreError::Full(self.path.clone(), self.megabytes));
        }
        let write = || {
            let mut new = self.open_new()?;
            new.write_all(contents.as_bytes())?;
            commit(new)
        };
        let mut written = write();
        let deadline = Instant::now() + READER_TIMEOUT;
        // Windows may refuse to replace a file while another program reads it.
        while cfg!(windows)
            && written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied)
            && Instant::now() < deadline
        {
            std::thread::sleep(Duration::from_millis(2));
            written = write();
        }
        match written {
            // The folder is synced after the rename, and some file systems refuse that.
            Err(_) if self.read().is_ok_and(|now| now.as_deref() == Some(contents.as_bytes())) => {
                Ok(())
            }
            written => written.map_err(|error| self.failure(error)),
        }
    }

    fn open_new(&self) -> io::Result<AtomicWriteFile> {
        check_regular(&self.path)?;
        // A rename would replace even a read-only file.
        if fs::metadata(&self.path).is_ok_and(|metadata| metadata.permissions().readonly()) {
            return Err(io::Error::other("the file is read-only, so it is left as it is"));
        }
        AtomicWriteFile::open(&self.path)
    }

    /// Locks a file beside this one, since replacing a locked file would defeat its lock.
    pub fn lock(&self) -> Result<Lock<'_>, StoreError> {
        self.lock_with(&self.path.with_extension("lock"), File::try_lock)
    }

    /// Locks the file's folder, which leaves no lock file in it. Windows cannot lock a folder, so
    /// there the file `on_windows` is locked instead.
    pub fn lock_folder(&self, on_windows: &Path) -> Result<Lock<'_>, StoreError> {
        self.lock_with(if cfg!(windows) { on_windows } else { self.folder() }, File::try_lock)
    }

    fn lock_with(
        &self,
        path: &Path,
        try_lock: fn(&File) -> Result<(), TryLockError>,
    ) -> Result<Lock<'_>, StoreError> {
        let folder = self.folder();
        fs::create_dir_all(folder).map_err(|error| StoreError::Io(folder.to_owned(), error))?;
        let failure = |error| StoreError::Io(path.to_owned(), error);
        let handle = if path == folder {
            File::open(path)
        } else {
            open_regular(path, File::options().create(true).write(true))
        };
        let handle = handle.map_err(failure)?;
        let deadline = Instant::now() + LOCK_TIMEOUT;
        loop {
            match try_lock(&handle) {
                Ok(()) => self.clear_leftovers(),
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                    std::thread::sleep(Duration::from_millis(2));
                    continue;
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(failure(io::Error::other("another racegame keeps it locked")));
                }
                // Some file systems have no locks. Saving without one beats never saving.
                Err(TryLockError::Error(_)) => {}
            }
            return Ok(Lock { file: self, _handle: handle });
        }
    }

    /// Removes the temporary files of saves that were killed. Under the lock, none is in use.
    fn clear_leftovers(&self) {
        let own = self.path.file_name().unwrap_or_default().to_string_lossy();
        for entry in fs::read_dir(self.folder()).into_iter().flatten().flatten() {
            if leftover_of(&entry.file_name().to_string_lossy()) == Some(&own) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn failure(&self, error: io::Error) -> StoreError {
        StoreError::Io(self.path.clone(), error)
    }
}

/// The lock on a file, released on drop.
pub struct Lock<'a> {
    file: &'a StoredFile,
    _handle: File,
}

impl Lock<'_> {
    /// On failure the file is unchanged, so a retry is safe.
    pub fn replace(&self, contents: &str) -> Result<(), StoreError> {
        self.file.write(contents)
    }

    /// Whether a damaged file has been moved aside, and is still there.
    pub fn has_damaged_copy(&self) -> bool {
        let stem = self.file.path.with_extension("damaged-");
        let prefix = stem.file_name().unwrap_or_default().to_string_lossy();
        let mut files = fs::read_dir(self.file.folder()).into_iter().flatten().flatten();
        files.any(|file| file.file_name().to_string_lossy().starts_with(&*prefix))
    }

    /// Gives the file a free name such as `records.damaged-1.json`, and returns that.
    pub fn move_aside(&self) -> Result<PathBuf, StoreError> {
        let path = &self.file.path;
        let mut names =
            (1..=u32::MAX).map(|number| path.with_extension(format!("damaged-{number}.json")));
        let free = names.find(|name| name.symlink_metadata().is_err());
        free.ok_or(io::ErrorKind::AlreadyExists.into())
            .and_then(|free| fs::rename(path, &free).map(|()| free))
            .map_err(|error| self.file.failure(error))
    }
}

/// If this is the name of a save's temporary file, the name of the file that it was to replace.
pub fn leftover_of(name: &str) -> Option<&str> {
    let (original, tail) = name.strip_prefix('.')?.rsplit_once('.')?;
    // The library adds six random letters and digits. A person would add a word or a date.
    let all = |test: fn(&u8) -> bool| tail.as_bytes().iter().all(test);
    let is_random = tail.len() == 6
        && all(u8::is_ascii_alphanumeric)
        && !all(u8::is_ascii_lowercase)
        && !all(u8::is_ascii_digit);
    is_random.then_some(original)
}

fn open_regular(path: &Path, options: &fs::OpenOptions) -> io::Result<File> {
    check_regular(path)?;
    options.open(path)
}

/// Opening a named pipe would wait for ever, and a device must not be replaced.
fn check_regular(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(io::Error::other("not a regular file"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scratch() -> (StoredFile, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        (StoredFile::new(&folder.path().join("a.json"), 1), folder)
    }

    #[test]
    fn a_save_fails_only_if_the_file_was_not_replaced() {
        let (file, _folder) = scratch();
        file.write_with("one", |new| new.commit().and(Err(io::Error::other("no sync")))).unwrap();
        file.write_with("two", |_| Err(io::Error::other("no rename"))).unwrap_err();
        assert_eq!(file.read().unwrap().unwrap(), b"one");
    }

    #[test]
    fn a_system_without_locks_still_saves() {
        let (file, folder) = scratch();
        let unsupported = |_: &File| Err(TryLockError::Error(io::ErrorKind::Unsupported.into()));
        file.lock_with(&folder.path().join("a.lock"), unsupported).unwrap().replace("one").unwrap();
        assert_eq!(file.read().unwrap().unwrap(), b"one");
    }

    #[test]
    fn an_error_about_the_lock_names_the_lock() {
        let (file, folder) = scratch();
        fs::create_dir(folder.path().join("a.lock")).unwrap();
        assert!(file.lock().err().unwrap().to_string().ends_with("a.lock: not a regular file"));
    }

    #[test]
    fn a_file_that_would_be_refused_is_not_written() {
        let (file, _folder) = scratch();
        file.lock().unwrap().replace(&"x".repeat(1_000_000)).unwrap();
        let error = file.lock().unwrap().replace(&"y".repeat(1_000_001)).unwrap_err();
        assert!(error.to_string().contains("would grow past 1 MB"));
        assert_eq!(file.read().unwrap().unwrap()[0], b'x');
    }

    #[test]
    fn only_what_a_killed_save_left_is_cleared() {
        let (file, folder) = scratch();
        let names = [".a.json.x7Qp2A", ".a.json.backup", ".a.json.swp", ".b.json.x7Qp2A"];
        let paths = names.map(|name| folder.path().join(name));
        for path in &paths {
            fs::write(path, "").unwrap();
        }
        file.lock().unwrap();
        assert_eq!(paths.map(|path| path.exists()), [false, true, true, true]);
    }
}

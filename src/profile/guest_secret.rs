//! The secret by which a guest knows its own moves in a live race, even after a restart.
//! It is kept in `guest-secret.txt`, beside the records.

use data_encoding::HEXLOWER_PERMISSIVE as HEX;

use super::StoredFile;
use super::file::Folder;

/// The stored secret. If there is none, `random` becomes it. Where it cannot be stored a race works
/// all the same, but cannot be joined again.
pub fn guest_secret(random: [u8; 32]) -> [u8; 32] {
    let Ok(path) = Folder::Data.path_of("guest-secret.txt") else {
        return random;
    };
    let file = StoredFile::new(&path, 1);
    // The lock makes the folder too, and keeps two first launches from making two secrets.
    let lock = file.lock();
    let stored = || HEX.decode(file.read().ok()??.trim_ascii()).ok()?.try_into().ok();
    stored().unwrap_or_else(|| {
        // Other users must not read the file. Replacing a file keeps its mode.
        #[cfg(unix)]
        {
            use std::os::unix::fs::OpenOptionsExt;
            _ = std::fs::File::options().write(true).create_new(true).mode(0o600).open(&file.path);
        }
        _ = lock.and_then(|lock| lock.replace(&HEX.encode(&random)));
        random
    })
}

//! The files in the data folder, and a copy of them.

use std::error::Error;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::{self, Path};

use rusqlite::{Connection, OpenFlags};

use crate::online::server::StartError;

pub(super) const DATABASE: &str = "rooms.sqlite";
const LOCK: &str = "lock";

/// Keeps out a second server, which would not hear of the first one's moves. SQLite's own lock
/// would keep out a backup too.
pub(super) struct FolderLock(File);

impl FolderLock {
    /// Makes the folder and an empty database, if they are not there.
    pub fn take(folder: &Path) -> Result<Self, StartError> {
        let unusable = |error: io::Error| StartError::Data(folder.to_owned(), error.to_string());
        fs::create_dir_all(folder).map_err(unusable)?;
        let file = private().create(true).open(folder.join(LOCK)).map_err(unusable)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StartError::DataInUse(folder.to_owned()),
            TryLockError::Error(error) => unusable(error),
        })?;
        match private().create_new(true).open(folder.join(DATABASE)) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(unusable(error)),
            _ => Ok(Self(file)),
        }
    }
}

impl Drop for FolderLock {
    /// Closing the file is not enough while a child process that is just starting shares it.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

/// Writes the rooms as they are at one moment to a new file, whether or not a server is running.
pub fn back_up(folder: &Path, copy: &Path) -> Result<(), Box<dyn Error>> {
    let database =
        Connection::open_with_flags(folder.join(DATABASE), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // SQLite would take a relative path that starts with `file:` for a URI.
    let copy = path::absolute(copy)?;
    let name = copy.to_str().ok_or("its path is not Unicode")?;
    let file = private().create_new(true).open(&copy)?;
    if let Err(error) = database.execute("VACUUM INTO ?", [name]) {
        drop(file);
        // Half a copy could be mistaken for a backup.
        let _ = fs::remove_file(&copy);
        return Err(error.into());
    }
    Ok(file.sync_all()?)
}

/// The rooms have names and addresses in them, so other users of the machine may not read them.
fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

//! The save, as a file in the platform's data folder.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use super::files::read_file;
use crate::app::platform::save::Storage;

const NAME: &str = "save.json";
const LOCK: &str = "save.lock";
/// How the names of temporary files begin.
const TEMPORARY: &str = ".tmp";
/// How long to wait for another window, which may have been paused while it was saving.
const LOCK_TRIES: usize = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(10);
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub struct SaveFile {
    /// `None` for a user with no home.
    pub folder: Option<PathBuf>,
}

impl SaveFile {
    pub fn in_data_folder() -> Self {
        Self { folder: dirs::data_dir().map(|data| data.join("tic-tac-toe")) }
    }

    fn folder(&self) -> io::Result<&PathBuf> {
        self.folder.as_ref().ok_or(ErrorKind::NotFound.into())
    }

    /// The file itself, if the save is a link to one, even one that is not there yet.
    fn target(&self) -> io::Result<PathBuf> {
        let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
        let chain = std::iter::successors(Some(self.folder()?.join(NAME)), follow);
        chain.take(MOST_LINKS).last().ok_or(ErrorKind::NotFound.into())
    }
}

impl Storage for SaveFile {
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        let folder = self.folder()?;
        fs::create_dir_all(folder)?;
        let lock = File::options().create(true).append(true).open(folder.join(LOCK))?;
        for _ in 0..LOCK_TRIES {
            // Where the file system has no locks, saving without one is better than not saving.
            if !matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
                // Nobody else is writing, so these were left by a program that was killed.
                let files = fs::read_dir(folder)?.flatten();
                let strays =
                    files.filter(|file| file.file_name().to_string_lossy().starts_with(TEMPORARY));
                strays.for_each(|stray| _ = fs::remove_file(stray.path()));
                return Ok(Box::new(lock));
            }
            thread::sleep(LOCK_PAUSE);
        }
        Err(ErrorKind::ResourceBusy.into())
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        let bytes = self.folder().and_then(|folder| read_file(&folder.join(NAME)));
        match bytes.as_ref().map_err(io::Error::kind) {
            Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            _ => bytes.map(Some),
        }
    }

    /// The new file takes the save's name only once all of it is on the disk.
    fn write(&self, json: &str) -> io::Result<()> {
        let target = self.target()?;
        // One name, so that beside a link's target there is never more than one stray.
        let path = target.with_file_name(format!("{TEMPORARY}-tic-tac-toe"));
        let mut options = File::options();
        // It holds the secrets of live games.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create(true).truncate(true).open(&path)?;
        let written = file.write_all(json.as_bytes()).and_then(|()| file.sync_all());
        drop(file);
        written.and_then(|()| fs::rename(&path, target)).inspect_err(|_| _ = fs::remove_file(&path))
    }

    fn keep_aside(&self) -> io::Result<String> {
        let target = self.target()?;
        // Creating the name first claims it, even against a second window.
        let claimed = tempfile::Builder::new()
            .prefix("kept-")
            .rand_bytes(4)
            .suffix(".json")
            .tempfile_in(target.parent().ok_or(ErrorKind::NotFound)?)?;
        let mut path = claimed.into_temp_path();
        fs::rename(target, &path)?;
        path.disable_cleanup(true);
        Ok(path.file_name().unwrap_or_default().to_string_lossy().into_owned())
    }
}

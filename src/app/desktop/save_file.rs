//! The save, as a file in the platform's data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use tempfile::NamedTempFile;

use crate::app::save::{LARGEST_SAVE, Storage};

const NAME: &str = "save.json";

pub(in crate::app) struct SaveFile {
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
}

impl Storage for SaveFile {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        let file = match self.folder().and_then(|folder| File::open(folder.join(NAME))) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(None);
            }
            file => file?,
        };
        let mut bytes = Vec::new();
        file.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    /// The new file takes the save's name only once all of it is on the disk.
    fn write(&self, json: &str) -> io::Result<()> {
        let folder = self.folder()?;
        fs::create_dir_all(folder)?;
        let mut file = NamedTempFile::new_in(folder)?;
        file.write_all(json.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(folder.join(NAME))?;
        Ok(())
    }

    fn keep_aside(&self) -> io::Result<String> {
        let folder = self.folder()?;
        // Creating the name first claims it, even against a second window.
        let claimed = tempfile::Builder::new()
            .prefix("kept-")
            .rand_bytes(4)
            .suffix(".json")
            .tempfile_in(folder)?;
        let mut path = claimed.into_temp_path();
        fs::rename(folder.join(NAME), &path)?;
        path.disable_cleanup(true);
        Ok(path.file_name().unwrap_or_default().to_string_lossy().into_owned())
    }
}

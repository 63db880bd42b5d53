//! One reading and writing of the save. It writes only over what this window has seen.

use std::any::Any;
use std::io;
use std::sync::Arc;

use super::Save;
use crate::app::ui::{Flaw, SaveTrouble};

/// Somewhere to keep one document: a file, or the browser's storage.
pub trait Storage: Send + Sync + 'static {
    /// Keeps other windows out until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>>;
    /// The document, or enough of it to show that it is too large. `None` if there is none.
    fn read(&self) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the document wholly or not at all.
    fn write(&self, json: &str) -> io::Result<()>;
    /// Moves the document to a name that nothing else has, and returns that name.
    fn keep_aside(&self) -> io::Result<String>;
}

/// A save with its bytes, by which it is known again without being parsed.
#[derive(Clone, Default)]
pub(super) struct Known {
    pub save: Save,
    pub bytes: Arc<[u8]>,
}

#[derive(Default)]
pub(super) struct JobResult {
    /// What another window has saved. If there is one, nothing was written.
    pub theirs: Option<Known>,
    pub written: Option<Known>,
    pub troubles: Vec<SaveTrouble>,
}

/// Looks whether the save is still `known`, and if it is, writes `mine`.
pub(super) fn read_and_write(storage: &dyn Storage, known: &[u8], mine: Option<Save>) -> JobResult {
    let mut result = JobResult::default();
    let cannot_write = |error: io::Error| SaveTrouble::CannotWrite(error.kind());
    let _lock = match mine.as_ref().map(|_| storage.lock()).transpose() {
        Ok(lock) => lock,
        Err(error) => return JobResult { troubles: vec![cannot_write(error)], ..result },
    };
    let bytes =
        storage.read().map(|bytes| bytes.filter(|bytes| known.is_empty() || bytes != known));
    let found = bytes.map_err(|_| Flaw::Unreadable).and_then(|bytes| {
        bytes
            .map(|bytes| Ok(Known { save: Save::from_json(&bytes)?, bytes: bytes.into() }))
            .transpose()
    });
    match found {
        Ok(None) => {}
        Ok(theirs) => return JobResult { theirs, ..result },
        // One that cannot be used is moved out of harm's way, or else never written over.
        Err(flaw) => match storage.keep_aside() {
            Ok(name) => result.troubles.push(SaveTrouble::KeptAside(flaw, name)),
            Err(_) => return JobResult { troubles: vec![SaveTrouble::InTheWay(flaw)], ..result },
        },
    }
    if let Some(save) = mine {
        match save
            .to_json()
            .map_err(io::Error::from)
            .and_then(|json| storage.write(&json).map(|()| json))
        {
            Ok(json) => result.written = Some(Known { save, bytes: json.into_bytes().into() }),
            Err(error) => result.troubles.push(cannot_write(error)),
        }
    }
    result
}

//! The save, in the browser's `localStorage`.

use std::any::Any;
use std::io::{self, ErrorKind};

use super::page::{get_item, remove_item, set_item};
use crate::app::platform::save::Storage;

const KEY: &str = "tic-tac-toe";

pub(super) struct LocalStorage;

impl Storage for LocalStorage {
    /// There is no lock to take. If two tabs do write at once, the stamps show it.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// Storage that the browser blocks holds no save. The first write then reports it.
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(get_item(KEY).unwrap_or_default().map(String::into_bytes))
    }

    fn write(&self, json: &str) -> io::Result<()> {
        let is_blocked = || get_item(KEY).is_err();
        set_item(KEY, json).map_err(|_| {
            if is_blocked() { ErrorKind::PermissionDenied } else { ErrorKind::StorageFull }.into()
        })
    }

    fn keep_aside(&self) -> io::Result<String> {
        let is_free = |key: &String| get_item(key).is_ok_and(|value| value.is_none());
        let free_key = (1..=1000).map(|number| format!("{KEY}-kept-{number}")).find(is_free);
        let (key, save) =
            free_key.zip(get_item(KEY).unwrap_or_default()).ok_or(ErrorKind::NotFound)?;
        set_item(&key, &save)
            .and_then(|()| remove_item(KEY))
            .map_err(|_| ErrorKind::StorageFull)?;
        Ok(key)
    }
}

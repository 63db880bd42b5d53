//! The rooms that somebody is connected to. All others are only on disk.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::store::Store;
use super::table::Table;
use crate::series::RoomCode;

pub(super) struct Rooms {
    pub store: Store,
    /// Each with the number of connections that hold it.
    in_use: Mutex<HashMap<RoomCode, (Arc<Table>, usize)>>,
}

/// Keeps a room in memory until it is dropped.
pub(super) struct Hold<'a> {
    pub table: Arc<Table>,
    rooms: &'a Rooms,
}

impl Rooms {
    pub fn new(store: Store) -> Self {
        Self { store, in_use: Mutex::default() }
    }

    pub fn hold(&self, code: RoomCode) -> Hold<'_> {
        let mut in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        let (table, holds) = in_use.entry(code).or_insert_with(|| (Arc::new(Table::new(code)), 0));
        *holds += 1;
        Hold { table: Arc::clone(table), rooms: self }
    }
}

impl Drop for Hold<'_> {
    fn drop(&mut self) {
        let mut in_use = self.rooms.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((table, holds)) = in_use.remove(&self.table.code)
            && holds > 1
        {
            in_use.insert(table.code, (table, holds - 1));
        }
    }
}

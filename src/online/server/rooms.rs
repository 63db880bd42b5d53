//! The rooms that somebody is connected to, or whose clock runs. All others are only on disk.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::store::Store;
use super::table::Table;
use crate::series::RoomCode;

pub(super) struct Rooms {
    pub store: Store,
    /// Each with the number of its holds.
    in_use: Mutex<HashMap<RoomCode, (Arc<Table>, usize)>>,
}

/// Keeps a room in memory until it is dropped.
pub(super) struct Hold {
    pub table: Arc<Table>,
    rooms: Arc<Rooms>,
}

impl Rooms {
    pub fn new(store: Store) -> Self {
        Self { store, in_use: Mutex::default() }
    }

    pub fn hold(self: &Arc<Self>, code: RoomCode) -> Hold {
        let mut in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        let (table, holds) = in_use.entry(code).or_insert_with(|| (Arc::new(Table::new(code)), 0));
        *holds += 1;
        Hold { table: Arc::clone(table), rooms: Arc::clone(self) }
    }
}

impl Clone for Hold {
    fn clone(&self) -> Self {
        self.rooms.hold(self.table.code)
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut in_use = self.rooms.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((table, holds)) = in_use.remove(&self.table.code)
            && holds > 1
        {
            in_use.insert(table.code, (table, holds - 1));
        }
    }
}

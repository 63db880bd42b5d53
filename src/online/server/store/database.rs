//! The SQL. A room is one row, with its state as JSON.

use std::net::IpAddr;
use std::path::Path;

use rusqlite::{Connection, ErrorCode, OptionalExtension, params};

use super::folder::{DATABASE, FolderLock};
use super::schema;
use crate::online::Fault;
use crate::online::server::monitor::Monitor;
use crate::online::server::{Limits, StartError};
use crate::series::RoomCode;

const DAY: u32 = 24 * 60 * 60;
/// How long a room is kept after its last move.
const KEPT_SECONDS: u32 = 30 * DAY;
/// How long after its last move a room counts against the address that made it.
const COUNTED_SECONDS: u32 = 7 * DAY;
/// How far `moved_at` may lag, which spares most moves a write to its indexes.
const SLACK_SECONDS: u32 = 60 * 60;
/// An address keeps at least so many closed and unused rooms. They are never a reason to refuse it,
/// so its oldest have to go, or it could fill the server.
const UNUSED_ROOMS_KEPT: usize = 1_000;

/// `FULL` waits for the disk, so that an acknowledged move outlives a power cut. On macOS only
/// `fullfsync` waits for the disk's own cache.
const SET_UP: &str = "
    PRAGMA busy_timeout = 1000;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;";

/// Larger than a room's write, which could fail where a smaller one fits.
const TRIAL_WRITE: &str = "
    DROP TABLE IF EXISTS trial;
    CREATE TABLE trial AS SELECT zeroblob(65536);
    DROP TABLE trial;";

pub(super) enum Change {
    Create { code: RoomCode, state: String, by: IpAddr },
    Update { code: RoomCode, state: String, is_in_use: bool, is_play: bool },
    Sweep,
}

pub(super) struct Database {
    connection: Connection,
    limits: Limits,
    /// SQLite would have to read every row to count them.
    rooms: usize,
    /// After the connection, so that it is dropped last.
    _lock: Option<FolderLock>,
}

impl Database {
    pub fn open(
        folder: Option<&Path>,
        limits: Limits,
        monitor: &Monitor,
    ) -> Result<Self, StartError> {
        let place = || folder.unwrap_or(Path::new("memory")).to_owned();
        let unusable = |error: rusqlite::Error| match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => StartError::DataInUse(place()),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                StartError::Damaged(place(), error.to_string())
            }
            _ => StartError::Data(place(), error.to_string()),
        };
        let lock = folder.map(FolderLock::take).transpose()?;
        let open = |folder: &Path| Connection::open(folder.join(DATABASE));
        let connection = folder.map_or_else(Connection::open_in_memory, open).map_err(unusable)?;
        connection.execute_batch(SET_UP).map_err(unusable)?;
        match schema::version(&connection).map_err(unusable)? {
            0 => upgrade(&connection, monitor).map_err(unusable)?,
            schema::VERSION => {}
            version => return Err(StartError::NewerData(place(), version)),
        }
        Ok(Self { connection, limits, rooms: 0, _lock: lock })
    }

    pub fn count_rooms(&mut self) -> rusqlite::Result<()> {
        self.rooms =
            self.connection.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
        Ok(())
    }

    pub fn rooms(&self) -> usize {
        self.rooms
    }

    /// The first thing that is wrong with the file's pages.
    pub fn find_damage(&self) -> rusqlite::Result<Option<String>> {
        let found: String =
            self.connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        // The lines before the last only name the database.
        Ok(found.lines().last().filter(|&line| line != "ok").map(str::to_owned))
    }

    pub fn rooms_without_json(&self, most: usize) -> rusqlite::Result<Vec<String>> {
        let sql = "SELECT code FROM rooms WHERE NOT json_valid(state) LIMIT ?";
        self.connection.prepare(sql)?.query_map([most], |row| row.get(0))?.collect()
    }

    pub fn load(&self, code: &str) -> rusqlite::Result<Option<String>> {
        self.connection
            .prepare_cached("SELECT state FROM rooms WHERE code = ?")?
            .query_row([code], |row| row.get(0))
            .optional()
    }

    pub fn rows_written(&self) -> u64 {
        self.connection.total_changes()
    }

    pub fn try_writing(&self) -> rusqlite::Result<()> {
        self.connection.execute_batch(TRIAL_WRITE)
    }

    /// Stores all the changes that the limits allow, or on an error none at all.
    pub fn commit(&mut self, changes: &[Change]) -> rusqlite::Result<Vec<Result<(), Fault>>> {
        let transaction = self.connection.unchecked_transaction()?;
        let mut rooms = self.rooms;
        let results = changes.iter().map(|change| self.make(change, &mut rooms));
        let results = results.collect::<Result<_, _>>()?;
        transaction.commit()?;
        self.rooms = rooms;
        Ok(results)
    }

    fn make(&self, change: &Change, rooms: &mut usize) -> rusqlite::Result<Result<(), Fault>> {
        let prepare = |sql| self.connection.prepare_cached(sql);
        match change {
            Change::Create { code, state, by } => {
                let by = by.to_string();
                if self.rooms_in_use(&by)? >= self.limits.max_rooms_per_address {
                    return Ok(Err(Fault::TooManyRooms));
                }
                *rooms = rooms.saturating_sub(self.drop_oldest_unused(&by)?);
                if *rooms >= self.limits.max_rooms {
                    return Ok(Err(Fault::NoMoreRooms));
                }
                let sql = "INSERT INTO rooms (code, made_from, moved_at, state) VALUES (?, ?, unixepoch(), ?)";
                *rooms += prepare(sql)?.execute(params![code.to_string(), by, state])?;
            }
            Change::Update { code, state, is_in_use, is_play } => {
                let code = code.to_string();
                if prepare("UPDATE rooms SET state = ? WHERE code = ?")?.execute([state, &code])?
                    == 0
                {
                    return Ok(Err(Fault::NoSuchRoom));
                }
                let sql = "UPDATE rooms SET is_in_use = ?2, moved_at = iif(?3, unixepoch(), moved_at)
                           WHERE code = ?1 AND (is_in_use != ?2 OR (?3 AND moved_at < unixepoch() - ?4))";
                prepare(sql)?.execute(params![code, is_in_use, is_play, SLACK_SECONDS])?;
            }
            Change::Sweep => {
                let dropped = prepare("DELETE FROM rooms WHERE moved_at < unixepoch() - ?")?
                    .execute([KEPT_SECONDS + SLACK_SECONDS])?;
                *rooms = rooms.saturating_sub(dropped);
            }
        }
        Ok(Ok(()))
    }

    fn rooms_in_use(&self, address: &str) -> rusqlite::Result<usize> {
        let sql = "SELECT count(*) FROM rooms
                   WHERE made_from = ? AND is_in_use = 1 AND moved_at > unixepoch() - ?";
        let mut count = self.connection.prepare_cached(sql)?;
        count.query_row(params![address, COUNTED_SECONDS], |row| row.get(0))
    }

    fn drop_oldest_unused(&self, address: &str) -> rusqlite::Result<usize> {
        let kept = self.limits.max_rooms_per_address.max(UNUSED_ROOMS_KEPT);
        let sql = "DELETE FROM rooms WHERE rowid IN (
                       SELECT rowid FROM rooms WHERE made_from = ? AND is_in_use = 0
                       ORDER BY moved_at DESC, rowid DESC LIMIT -1 OFFSET ?)";
        let kept = i64::try_from(kept).unwrap_or(i64::MAX);
        self.connection.prepare_cached(sql)?.execute(params![address, kept])
    }
}

fn upgrade(connection: &Connection, monitor: &Monitor) -> rusqlite::Result<()> {
    let rooms = schema::upgrade(connection)?;
    if rooms > 0 {
        monitor.log.line(format_args!(
            "upgraded {DATABASE} to version {}, with {rooms} rooms",
            schema::VERSION
        ));
    }
    if let Err(error) = schema::erase_leftovers(connection) {
        monitor.failed("vacuum", error);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_waits_for_the_disk_on_macos_too() {
        let folder = tempfile::tempdir().unwrap();
        let database =
            Database::open(Some(folder.path()), Limits::default(), &Monitor::default()).unwrap();
        let setting = |name| {
            database.connection.pragma_query_value(None, name, |row| row.get::<_, u8>(0)).unwrap()
        };
        assert_eq!((setting("synchronous"), setting("fullfsync")), (2, 1));
    }
}

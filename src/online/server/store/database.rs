//! The SQL. A room is one row, with its state as JSON.

use std::fs::{self, OpenOptions};
use std::net::IpAddr;
use std::path::Path;

use rusqlite::{Connection, ErrorCode, OptionalExtension, params};

use crate::online::Fault;
use crate::online::server::{Limits, StartError};
use crate::series::RoomCode;

const FILE: &str = "rooms.sqlite";
/// How long a room is kept after its last move.
const KEPT_SECONDS: u32 = 30 * 24 * 60 * 60;
/// How far `moved_at` may lag, which spares most moves a write to its index.
const SLACK_SECONDS: u32 = 60 * 60;

/// The lock keeps out a second server, which would not hear of the first one's moves. `FULL` waits
/// for the disk, so that an acknowledged move outlives a power cut.
const SET_UP: &str = "
    PRAGMA busy_timeout = 0;
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    CREATE TABLE IF NOT EXISTS rooms (
        code TEXT NOT NULL UNIQUE,
        creator TEXT NOT NULL,
        moved_at INTEGER NOT NULL,
        state TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS rooms_by_creator ON rooms (creator);
    CREATE INDEX IF NOT EXISTS rooms_by_age ON rooms (moved_at);";

pub(super) enum Change {
    Create { code: RoomCode, state: String, by: IpAddr },
    Update { code: RoomCode, state: String, is_play: bool },
    Sweep,
}

pub(super) struct Database {
    connection: Connection,
    limits: Limits,
    /// SQLite would have to read every row to count them.
    rooms: usize,
}

impl Database {
    pub fn open(folder: Option<&Path>, limits: Limits) -> Result<Self, StartError> {
        let place = || folder.unwrap_or(Path::new("memory")).to_owned();
        if let Some(folder) = folder {
            make_private_file(folder).map_err(|e| StartError::Data(place(), e.to_string()))?;
        }
        let connect = || {
            let open = |folder: &Path| Connection::open(folder.join(FILE));
            let connection = folder.map_or_else(Connection::open_in_memory, open)?;
            connection.execute_batch(SET_UP)?;
            let rooms = connection.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
            Ok(Self { connection, limits, rooms })
        };
        connect().map_err(|error: rusqlite::Error| match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => StartError::DataInUse(place()),
            _ => StartError::Data(place(), error.to_string()),
        })
    }

    pub fn load(&self, code: RoomCode) -> rusqlite::Result<Option<String>> {
        self.connection
            .prepare_cached("SELECT state FROM rooms WHERE code = ?")?
            .query_row([code.to_string()], |row| row.get(0))
            .optional()
    }

    pub fn rows_written(&self) -> u64 {
        self.connection.total_changes()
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
                let theirs: usize = prepare("SELECT count(*) FROM rooms WHERE creator = ?")?
                    .query_row([by.to_string()], |row| row.get(0))?;
                if theirs >= self.limits.max_rooms_per_address {
                    return Ok(Err(Fault::TooManyRooms));
                } else if *rooms >= self.limits.max_rooms {
                    return Ok(Err(Fault::NoMoreRooms));
                }
                *rooms += prepare("INSERT INTO rooms VALUES (?, ?, unixepoch(), ?)")?
                    .execute(params![code.to_string(), by.to_string(), state])?;
            }
            Change::Update { code, state, is_play } => {
                let code = code.to_string();
                if prepare("UPDATE rooms SET state = ? WHERE code = ?")?.execute([state, &code])?
                    == 0
                {
                    return Ok(Err(Fault::NoSuchRoom));
                }
                if *is_play {
                    let sql = "UPDATE rooms SET moved_at = unixepoch()
                               WHERE code = ? AND moved_at < unixepoch() - ?";
                    prepare(sql)?.execute(params![code, SLACK_SECONDS])?;
                }
            }
            Change::Sweep => {
                *rooms -= prepare("DELETE FROM rooms WHERE moved_at < unixepoch() - ?")?
                    .execute([KEPT_SECONDS + SLACK_SECONDS])?;
            }
        }
        Ok(Ok(()))
    }
}

/// The file holds the seats' secrets, so other users of the machine may not read it.
fn make_private_file(folder: &Path) -> std::io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Closing a file gives up the process's locks on it, so one that exists is left alone.
    match options.write(true).create_new(true).open(folder.join(FILE)) {
        Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

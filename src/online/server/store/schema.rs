//! The versions of `rooms.sqlite`. A new file starts as the first, and takes the same steps as an old one.

use rusqlite::{Connection, params};
use serde::Deserialize;

use crate::game::Mark;
use crate::online::message::Version;
use crate::online::room::{FIRST_STEP, Room, index_of, moves_before_last};
use crate::online::round::RoundEnd;
use crate::online::server::record::{Holder, Record};
use crate::online::server::secret::SecretHash;
use crate::online::spelling::to_json;

/// In SQLite's `user_version`. The first version left that at 0.
pub(super) const VERSION: i32 = 2;

const FIRST: &str = "
    CREATE TABLE IF NOT EXISTS rooms (
        code TEXT NOT NULL UNIQUE,
        creator TEXT NOT NULL,
        moved_at INTEGER NOT NULL,
        state TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS rooms_by_age ON rooms (moved_at);";

/// A server of the first version checks no version, and would tell each player that their room is
/// gone. Without the column `creator` it fails to start.
const FIRST_TO_SECOND: &str = "
    DROP INDEX IF EXISTS rooms_by_creator;
    ALTER TABLE rooms RENAME COLUMN creator TO made_from;
    ALTER TABLE rooms ADD COLUMN is_in_use INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX rooms_by_address ON rooms (made_from, is_in_use, moved_at);";

#[derive(Deserialize)]
struct FirstRecord {
    room: Room,
    secrets: [Option<String>; 2],
}

pub(super) fn version(connection: &Connection) -> rusqlite::Result<i32> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Changes all of the file or none of it. Gives the number of rooms.
pub(super) fn upgrade(connection: &Connection) -> rusqlite::Result<usize> {
    let transaction = connection.unchecked_transaction()?;
    connection.execute_batch(FIRST)?;
    connection.execute_batch(FIRST_TO_SECOND)?;
    let mut all = connection.prepare("SELECT rowid FROM rooms")?;
    let rows = all.query_map([], |row| row.get(0))?.collect::<Result<Vec<i64>, _>>()?;
    let mut read = connection.prepare("SELECT CAST(state AS BLOB) FROM rooms WHERE rowid = ?")?;
    let mut write =
        connection.prepare("UPDATE rooms SET state = ?, is_in_use = ? WHERE rowid = ?")?;
    for row in &rows {
        let state: Vec<u8> = read.query_row([row], |row| row.get(0))?;
        // A damaged room stays as it is, and is reported like any other.
        if let Ok(first) = serde_json::from_slice::<FirstRecord>(&state) {
            let record = first.upgraded();
            write.execute(params![to_json(&record), record.is_in_use(), row])?;
        }
    }
    connection.pragma_update(None, "user_version", VERSION)?;
    transaction.commit()?;
    Ok(rows.len())
}

/// Rewrites the file, whose unused parts may still have the first version's plain secrets.
pub(super) fn erase_leftovers(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")
}

impl FirstRecord {
    fn upgraded(self) -> Record {
        let Self { mut room, secrets } = self;
        // Any step that is not a move on the board may have hidden one, as a takeback does.
        let steps = room.step.saturating_sub(FIRST_STEP) as usize;
        let may_hide_moves = steps > room.current.game.moves().len();
        for mark in [Mark::X, Mark::O] {
            if let Some(player) = &mut room.players[index_of(mark)] {
                player.has_moved =
                    may_hide_moves || moves_before_last(&room.current.game, mark).is_some();
            }
        }
        if let Some(mut offer) = room.offer {
            offer.number = room.next_number();
            room.offer = Some(offer);
        }
        if room.current.outcome().is_none() {
            room.current.ending = room.left.map(RoundEnd::Abandoned);
        }
        let holder =
            |secret: String| Holder { secret: SecretHash::of(&secret), version: Version::FIRST };
        Record::new(room, secrets.map(|secret| secret.map(holder)))
    }
}

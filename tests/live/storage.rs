//! The data folder: upgrades, backups and damage.

use std::fs;
use std::os::unix::fs::{FileExt, PermissionsExt};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::*;

/// What the released server stored. Its rooms are dated today, or they would have expired.
fn first_version() -> TempDir {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("rooms.sqlite"), include_bytes!("../fixtures/rooms-v1.sqlite"))
        .unwrap();
    database(&data).execute("UPDATE rooms SET moved_at = unixepoch()", []).unwrap();
    data
}

fn stored_rooms(data: &TempDir) -> Vec<(String, Value)> {
    let database = database(data);
    let mut all = database.prepare("SELECT code, state ->> 'room' FROM rooms").unwrap();
    let rows = all.query_map([], |row| Ok((row.get(0)?, row.get::<_, String>(1)?))).unwrap();
    rows.map(Result::unwrap).map(|(code, room)| (code, room.parse().unwrap())).collect()
}

fn has_a_secret(data: &TempDir) -> bool {
    fs::read_dir(data.path()).unwrap().any(|file| {
        let bytes = fs::read(file.unwrap().path()).unwrap();
        [ANN, BOB].iter().any(|secret| String::from_utf8_lossy(&bytes).contains(secret))
    })
}

#[test]
fn the_first_versions_rooms_open_whole_and_lose_their_plain_secrets() {
    let data = first_version();
    let before = stored_rooms(&data);
    assert!(before.len() == 5 && has_a_secret(&data));
    let mut server = Server::start_in(data, &[]);
    assert!(!has_a_secret(&server.data));
    for ((code, old), (_, new)) in before.iter().zip(stored_rooms(&server.data)) {
        assert!(has_all_of(&new, old), "{old} became {new}");
        let mut x = Visitor::connect(&server, code);
        assert_eq!(x.say(hello("return", ANN)).read()["seat"], "x");
        assert_eq!(x.read()["current"]["game"], old["current"]["game"]);
    }

    let room = |code| Visitor::connect(&server, code).say(hello("return", BOB)).next("room");
    let players = &room("0000000002")["players"];
    assert_eq!([0, 1].map(|side| &players[side]["has_moved"]), [true, false]);
    assert_eq!(room("0000000003")["current"]["left"], "o");
    assert_eq!(room(ROOM)["offer"], json!({ "by": "o", "of": "takeback", "number": 1 }));
    let [_, mut bob] = Visitor::newest_pair(&server);
    assert_eq!(bob.does(json!({ "type": "takeback", "step": 9, "answers": 1 })), "done");
    assert!(!has_a_secret(&server.data));

    assert!(server.stop().contains("upgraded rooms.sqlite to version 2, with 5 rooms"));
    let mut server = Server::start_in(server.kill(), &[]);
    assert_eq!(server.room()["current"]["game"]["moves"], "5");
    assert!(!server.stop().contains("upgraded"));
}

#[test]
fn a_newer_version_is_left_as_it_is() {
    let data = Server::start(&[]).kill();
    let version = || database(&data).pragma_query_value(None, "user_version", |row| row.get(0));
    assert_eq!(version(), Ok(2));
    database(&data).pragma_update(None, "user_version", 3).unwrap();
    Server::spawn(&data, &[]).finish().failed_with("version 3 of the format. Update");
    assert_eq!(version(), Ok(3));
}

#[test]
fn a_backup_of_a_running_server_has_every_acknowledged_move() {
    let server = Server::start(&[]);
    let [mut x, mut o] = Visitor::pair(&server);
    assert_eq!(x.plays(1, "5"), "done");
    let restored = tempfile::tempdir().unwrap();
    let copy = restored.path().join("rooms.sqlite");
    let back_up = |data| Server::spawn(data, &["--backup", copy.to_str().unwrap()]).finish();
    back_up(&restored).failed_with("cannot back up");
    assert_eq!(back_up(&server.data).status, Some(0));
    assert_eq!(fs::metadata(&copy).unwrap().permissions().mode() & 0o777, 0o600);

    // Play goes on even in the middle of another program's reading.
    let reader = database(&server.data);
    reader.execute_batch("BEGIN; CREATE TEMP TABLE seen AS SELECT * FROM rooms;").unwrap();
    assert_eq!(o.plays(2, "1"), "done");
    back_up(&server.data).failed_with("exists");
    assert_eq!(Server::start_in(restored, &[]).room()["current"]["game"]["moves"], "5");
}

#[test]
fn a_zeroed_page_is_named_by_the_log_and_by_health() {
    for name in ["rooms", "sqlite_autoindex_rooms_1", "rooms_by_age", "rooms_by_address"] {
        let mut server = Server::start(&[]);
        Visitor::pair(&server);
        server.stop();
        let data = server.kill();
        let sql = "SELECT (rootpage - 1) * 4096 FROM sqlite_schema WHERE name = ?";
        let start = database(&data).query_row(sql, [name], |row| row.get(0)).unwrap();
        let file = fs::File::options().write(true).open(data.path().join("rooms.sqlite")).unwrap();
        file.write_all_at(&[0; 4096], start).unwrap();

        let mut server = Server::start_in(data, &[]);
        let health = get(&server.address, "/health", "");
        assert!(
            health.starts_with("http/1.1 503") && health.contains("rooms.sqlite is damaged"),
            "{name}: {health}"
        );
        assert_ne!(Visitor::connect(&server, ROOM).greet(hello("return", ANN)), "no_such_room");
        assert_eq!(server.stop().matches("rooms.sqlite is damaged").count(), 1, "{name}");
    }
}

#[test]
fn a_file_that_is_no_database_stops_the_server_and_is_kept() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("rooms.sqlite");
    fs::write(&file, [0; 8192]).unwrap();
    Server::spawn(&data, &[]).finish().failed_with("are damaged");
    assert_eq!(fs::read(file).unwrap(), [0; 8192]);
}

#[test]
fn a_damaged_room_is_named_and_its_players_wait_until_it_is_mended() {
    for (damage, is_found_at_the_start) in
        [("substr(state, 1, 50)", true), ("replace(state, 'classic', 'clastic')", false)]
    {
        let server = Server::start(&[]);
        Visitor::pair(&server);
        let data = server.kill();
        let whole: String =
            database(&data).query_row("SELECT state FROM rooms", [], |row| row.get(0)).unwrap();
        database(&data).execute(&format!("UPDATE rooms SET state = {damage}"), []).unwrap();

        let mut server = Server::start_in(data, &[]);
        assert_eq!(server.is_healthy(), !is_found_at_the_start);
        for hello in [hello("return", ANN), create()] {
            assert_eq!(Visitor::connect(&server, ROOM).greet(hello), "not_stored");
        }
        let health = get(&server.address, "/health", "");
        assert!(health.contains("damaged rooms, which the log names: 1") && !health.contains(ROOM));
        assert_eq!(Visitor::connect(&server, "0000000001").greet(create()), "welcome");

        database(&server.data)
            .execute("UPDATE rooms SET state = ? WHERE code = ?", [&whole, ROOM])
            .unwrap();
        eventually(|| server.is_healthy());
        assert_eq!(server.room()["step"], 1);
        assert_eq!(server.stop().matches(&format!("room {ROOM} is damaged")).count(), 1);
    }
}

#[test]
fn a_damaged_room_does_not_hold_up_an_upgrade() {
    let data = first_version();
    database(&data).execute("UPDATE rooms SET state = '{' WHERE code = '0000000001'", []).unwrap();
    let mut server = Server::start_in(data, &[]);
    assert_eq!(server.room()["round"], 2);
    assert!(server.stop().contains("room 0000000001 is damaged"));
}

//! The window as a screen reader meets it, over AT-SPI.

use std::io::{BufRead, BufReader};
use std::process::Command;

use zbus::blocking::connection::Builder;
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{ObjectPath, OwnedObjectPath};

use crate::desktop::{Desktop, Running, eventually};
use crate::{GAME, PAPER, centre_of};

/// The program that owns it, and its path there.
type Accessible = (String, OwnedObjectPath);

/// A session bus on which a screen reader is turned on.
struct Session {
    address: String,
    launcher: Proxy<'static>,
    _daemon: Running,
}

impl Session {
    fn new(desktop: &Desktop) -> Self {
        let mut daemon = desktop.command("dbus-daemon");
        daemon.args(["--session", "--print-address"]).env("GSETTINGS_BACKEND", "memory");
        let (daemon, address) = Running::with_first_line(&mut daemon);
        let bus = connect(&address);
        let launcher = |name| Proxy::new(&bus, "org.a11y.Bus", "/org/a11y/bus", name).unwrap();
        launcher("org.a11y.Status").set_property("ScreenReaderEnabled", true).unwrap();
        Self { address, launcher: launcher("org.a11y.Bus"), _daemon: daemon }
    }

    fn game(&self, desktop: &Desktop) -> Command {
        let mut game = desktop.command(GAME);
        game.env("DBUS_SESSION_BUS_ADDRESS", &self.address);
        game
    }
}

fn connect(address: &str) -> Connection {
    Builder::address(address).unwrap().build().unwrap()
}

fn proxy<'a>(bus: &Connection, (owner, path): &'a Accessible, interface: &str) -> Proxy<'a> {
    Proxy::new(bus, owner.as_str(), path.as_str(), format!("org.a11y.atspi.{interface}")).unwrap()
}

fn find(bus: &Connection, within: Accessible, name: &str) -> Option<Accessible> {
    let accessible = proxy(bus, &within, "Accessible");
    if accessible.get_property::<String>("Name").is_ok_and(|found| found == name) {
        return Some(within.clone());
    }
    let children: Vec<Accessible> = accessible.call("GetChildren", &()).ok()?;
    children.into_iter().find_map(|child| find(bus, child, name))
}

#[test]
fn a_screen_reader_finds_a_cell_and_plays_it() {
    let desktop = Desktop::new();
    let session = Session::new(&desktop);
    let _game = desktop.launch(&mut session.game(&desktop));
    let bus = connect(&session.launcher.call::<_, _, String>("GetAddress", &()).unwrap());
    let root = ObjectPath::try_from("/org/a11y/atspi/accessible/root").unwrap();
    let named = |name| find(&bus, ("org.a11y.atspi.Registry".into(), root.clone().into()), name);

    eventually("a cell", || named("Cell 3, empty").is_some());
    let cell = named("Cell 3, empty").unwrap();
    assert!(proxy(&bus, &cell, "Action").call::<_, _, bool>("DoAction", &0).unwrap());
    desktop.shows_title("O to move");
    eventually("the mark", || named("Cell 3, X").is_some());
}

#[test]
fn an_unreachable_accessibility_bus_is_reported_and_the_game_goes_on() {
    let desktop = Desktop::new();
    let session = Session::new(&desktop);
    let nowhere = format!("unix:path={}/no-bus", desktop.home.path().display());
    let mut game = desktop.launch(session.game(&desktop).env("AT_SPI_BUS_ADDRESS", nowhere));
    desktop.shows([5, 5], PAPER);
    desktop.click(centre_of(5));
    desktop.shows_title("O to move");

    let stderr = BufReader::new(game.0.stderr.take().unwrap());
    drop(game);
    let said: Vec<_> = stderr.lines().map(Result::unwrap).collect();
    assert!(matches!(&said[..], [line] if line.contains("accessibility bus")), "{said:?}");
}

//! Servers, terminals and what goes between them. Tests wait for what they expect, never for a time.

mod certificate;
mod process;
mod relay;
mod server;
mod visitor;

use std::time::{Duration, Instant};

pub use certificate::Certificate;
pub use process::{Process, terminal};
pub use relay::Relay;
pub use server::{Server, database, get};
pub use visitor::{ANN, BOB, ROOM, Visitor, create, has_all_of, hello, newest};

/// Only a failing test waits so long.
const PATIENCE: Duration = Duration::from_secs(60);

/// For what nothing announces, and so has to be asked again and again.
#[track_caller]
pub fn eventually(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "it never came about");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// Two terminals that are in one game, X's first, and its link.
pub fn pair(server: &str, variant: &str) -> ([Process; 2], String) {
    let mut x = terminal(&["--invite", "--server", server, "--variant", variant, "--name", "Ann"]);
    let link = x.wait_for("Link: ");
    let mut o = terminal(&["--join", &link, "--name", "Bob"]);
    o.wait_for("You are O");
    x.wait_for("Opponent has joined.");
    ([x, o], link)
}

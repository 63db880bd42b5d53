//! Where a live game is set up: on the link's server, on the one that was named, or on one in this process.

use crate::options::LiveStart;
use crate::series::{Intent, Invitation, Series, ServerUrl};
use crate::terminal::Failure;

pub(super) struct Setup {
    pub intent: Intent,
    /// For an invitation, the lines that go with its link.
    pub notes: Option<Vec<String>>,
    /// Kept only so that it goes on running.
    _host: Option<Box<dyn Send>>,
}

pub(super) fn find(
    start: LiveStart,
    server: Option<ServerUrl>,
    series: &Series,
) -> Result<Setup, Failure> {
    let invite = |server, is_hosted| {
        let (variant, play_as) = (series.game().variant(), series.seats().play_as());
        let clock = series.current().time_control();
        Intent::Invite(Invitation { server, is_hosted, variant, play_as, clock })
    };
    match (start, server) {
        (LiveStart::Join(link), _) => {
            Ok(Setup { intent: Intent::Join(link), notes: None, _host: None })
        }
        (LiveStart::Invite, Some(server)) => {
            Ok(Setup { intent: invite(server, false), notes: Some(Vec::new()), _host: None })
        }
        (LiveStart::Invite, None) => host(|server| invite(server, true)),
    }
}

#[cfg(feature = "server")]
fn host(invite: impl Fn(ServerUrl) -> Intent) -> Result<Setup, Failure> {
    let host = crate::online::Host::start(None).map_err(Failure::live)?;
    let mut notes = vec!["This computer hosts the game for its network, until you leave.".into()];
    if !host.has_web_build() {
        notes.push("There is no web build here, so your friend needs the game.".into());
    }
    Ok(Setup {
        intent: invite(host.url().clone()),
        notes: Some(notes),
        _host: Some(Box::new(host)),
    })
}

#[cfg(not(feature = "server"))]
fn host(_: impl Fn(ServerUrl) -> Intent) -> Result<Setup, Failure> {
    Err(Failure::live("this build cannot host a game. Name a server with --server URL"))
}

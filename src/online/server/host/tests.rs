use std::net::Ipv4Addr;
use std::sync::mpsc;
use std::time::Duration;

use super::*;
use crate::game::Variant;
use crate::online::{Client, Connection, Sockets, random_bits};
use crate::series::{Intent, Invitation, PlayAs, Series};

fn start(folder: &Path) -> Result<Host, StartError> {
    Host::start_at((Ipv4Addr::LOCALHOST, 0).into(), Some(folder))
}

/// Carries out the intents, and waits until the server has let the client in and answered them.
fn deliver(series: &mut Series, intents: impl IntoIterator<Item = Intent>) {
    let (waker, wakes) = mpsc::channel();
    let mut sockets = Sockets::new(move || _ = waker.send(()));
    let mut client = Client::new(random_bits);
    client.take_up(series);
    for intent in intents {
        client.apply(series, intent).unwrap();
    }
    client.saved(series.list());
    loop {
        while let Some((socket, heard)) = sockets.next_event(&mut client) {
            client.hear(series, socket, heard);
        }
        let status = client.status(series).unwrap();
        assert_eq!(status.fault, None);
        if status.connection == Connection::Open && !status.is_sending {
            return;
        }
        wakes.recv_timeout(Duration::from_secs(60)).unwrap();
    }
}

#[test]
fn a_game_outlives_its_host_and_so_does_its_link_unless_the_port_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let host = start(folder.path()).unwrap();
    assert!(matches!(start(folder.path()), Err(StartError::DataInUse(_))));
    let (server, variant, play_as) = (host.url().clone(), Variant::Classic, PlayAs::X);
    let invitation =
        Invitation { server: server.clone(), is_hosted: true, variant, play_as, clock: None };
    let mut own = Series::default();
    deliver(&mut own, [Intent::Invite(invitation), Intent::Play(variant.places()[4])]);
    drop(host);

    let host = start(folder.path()).unwrap();
    let mut friend = Series::default();
    deliver(&mut friend, [Intent::Join(own.current().open_room().unwrap().link.clone())]);
    deliver(&mut friend, [Intent::Play(variant.places()[0])]);
    drop(host);

    let port: u16 = fs::read_to_string(folder.path().join(PORT_FILE)).unwrap().parse().unwrap();
    let _squatter = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).unwrap();
    let host = start(folder.path()).unwrap();
    assert_ne!(host.url(), server);
    deliver(&mut own, [Intent::Rehost(host.url().clone())]);
    assert_eq!(own.game().move_list(), "5 1");
}

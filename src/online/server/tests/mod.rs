//! Real clients at real tables.

mod asking;
mod chaos;
mod ending;
mod following;
mod network;
mod playing;
mod reacting;
mod returning;
mod seats;
mod timing;

#[cfg(feature = "window")]
pub use chaos::play_at_random;

use crate::game::{Mark, Outcome, Variant};
use crate::online::message::Report;
use crate::online::spelling::to_json;
use crate::online::*;
use crate::series::Intent::*;
use crate::series::*;
use network::{FakeSockets, Network};

/// One window.
struct Device {
    name: &'static str,
    client: Client,
    series: Series,
    events: Vec<(GameId, Event)>,
    sockets: FakeSockets,
}

impl Device {
    fn new(name: &'static str, progress: Progress) -> Self {
        // The thread's own generator, so that a test can seed it.
        let mut client = Client::new(|| Some(fastrand::u128(..)));
        let mut series = Series::resume(progress, fastrand::u64(..), || None);
        client.introduce(name, None);
        client.take_up(&mut series);
        Self { name, client, series, events: Vec::new(), sockets: FakeSockets::new() }
    }

    fn inviting(variant: Variant) -> Self {
        let mut ann = Self::new("Ann", Progress::default());
        ann.does(invite(variant));
        ann
    }

    fn joining(name: &'static str, friend: &Self) -> Self {
        let mut device = Self::new(name, Progress::default());
        device.does(Join(friend.status().link));
        device
    }

    fn tries(&mut self, intent: Intent) -> Result<Effect, Refusal> {
        self.client.apply(&mut self.series, intent)
    }

    /// And saves it.
    #[track_caller]
    fn does(&mut self, intent: Intent) {
        self.tries(intent).unwrap();
        self.client.saved(self.series.list());
    }

    #[track_caller]
    fn plays(&mut self, place: &str) {
        self.does(Play(self.series.position().parse_move(place).unwrap()));
    }

    fn hear(&mut self, socket: SocketId, event: SocketEvent) {
        self.events.extend(self.client.hear(&mut self.series, socket, event));
    }

    /// Takes in what another tab has, given what both had before.
    fn merge(&mut self, base: &GameList, theirs: &GameList) {
        self.series.merge(base, theirs);
        self.client.take_up(&mut self.series);
    }

    fn status(&self) -> LiveStatus {
        self.client.status(&self.series).unwrap()
    }

    fn entry(&self) -> &Entry {
        self.series.current()
    }

    /// The first, if it has several.
    fn socket(&self) -> SocketId {
        self.client.sockets().next().unwrap().0
    }

    fn addresses(&self) -> Vec<&str> {
        self.client.sockets().map(|(_, address)| address).collect()
    }

    fn moves(&self) -> String {
        self.series.game().move_list()
    }

    fn news(&mut self) -> Vec<Event> {
        self.events.drain(..).map(|(_, event)| event).collect()
    }
}

impl Network {
    /// Ann as X and Bob as O, after these moves and with no news left to read.
    fn with_game(self, variant: Variant, moves: &str) -> (Self, Device, Device) {
        self.with_game_of(Device::inviting(variant), moves)
    }

    fn with_game_of(self, mut ann: Device, moves: &str) -> (Self, Device, Device) {
        let mut bob = Device::joining("Bob", &ann);
        self.settle([&mut ann, &mut bob]);
        for place in moves.split_whitespace() {
            if ann.series.person_to_move() { &mut ann } else { &mut bob }.plays(place);
            self.settle([&mut ann, &mut bob]);
        }
        (ann.events, bob.events) = Default::default();
        (self, ann, bob)
    }
}

fn classic(moves: &str) -> (Network, Device, Device) {
    Network::new().with_game(Variant::Classic, moves)
}

fn invite(variant: Variant) -> Intent {
    invite_with_clock(variant, None)
}

fn invite_with_clock(variant: Variant, clock: Option<TimeControl>) -> Intent {
    let (server, play_as) = ("localhost".parse().unwrap(), PlayAs::X);
    Invite(Invitation { server, is_hosted: true, variant, play_as, clock })
}

fn score(wins: u32, losses: u32, draws: u32) -> Score {
    Score { wins, losses, draws }
}

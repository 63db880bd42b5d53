//! Real clients at a real table, with a network between them that moves only when a test says so.

mod chaos;
mod playing;
mod returning;

use std::collections::VecDeque;
use std::net::Ipv4Addr;
use std::sync::Arc;

use tokio::runtime::Runtime;

use super::table::Table;
use super::visitor::Visitor;
use super::{Limits, Store};
use crate::game::{Mark, Outcome, Variant};
use crate::online::message::{Hello, Report};
use crate::online::spelling::to_json;
use crate::online::*;
use crate::series::Intent::*;
use crate::series::*;

struct Network {
    runtime: Runtime,
    store: Store,
    table: Arc<Table>,
}

/// One window, and what is on its way to and from it.
struct Device {
    client: Client,
    series: Series,
    events: Vec<Event>,
    address: Option<String>,
    up: VecDeque<String>,
    down: VecDeque<String>,
    /// The server's end, once it has had the hello.
    admitted: Option<Visitor>,
}

impl Device {
    fn new(name: &str, progress: Progress) -> Self {
        let mut client = Client::new(random_bits);
        let series = Series::resume(progress, fastrand::u64(..), || None);
        client.set_name(name);
        client.follow(&series);
        let (events, up, down) = Default::default();
        Self { client, series, events, address: None, up, down, admitted: None }
    }

    fn inviting(variant: Variant) -> Self {
        let (server, play_as) = ("localhost".parse().unwrap(), PlayAs::X);
        let mut ann = Self::new("Ann", Progress::default());
        ann.does(Invite(Invitation { server, is_hosted: true, variant, play_as }));
        ann
    }

    fn joining(name: &str, friend: &Self) -> Self {
        let mut device = Self::new(name, Progress::default());
        device.does(Join(friend.view().link));
        device
    }

    fn tries(&mut self, intent: Intent) -> Result<Effect, Refusal> {
        self.client.apply(&mut self.series, intent)
    }

    #[track_caller]
    fn does(&mut self, intent: Intent) {
        self.tries(intent).unwrap();
    }

    #[track_caller]
    fn plays(&mut self, place: &str) {
        self.does(Play(self.series.position().parse_move(place).unwrap()));
    }

    fn hear(&mut self, event: SocketEvent) {
        self.events.extend(self.client.hear(&mut self.series, event));
    }

    fn view(&self) -> View {
        self.client.view(&self.series).unwrap()
    }

    fn moves(&self) -> String {
        self.series.game().move_list()
    }

    fn news(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}

impl Network {
    fn new() -> Self {
        Self {
            runtime: tokio::runtime::Builder::new_current_thread().build().unwrap(),
            store: Store::open(None, Limits::default()).unwrap(),
            table: Arc::new(Table::new(RoomCode::from_bits(0))),
        }
    }

    /// Ann as X and Bob as O, after these moves and with no news left to read.
    fn with_game(variant: Variant, moves: &str) -> (Self, Device, Device) {
        let (network, mut ann) = (Self::new(), Device::inviting(variant));
        let mut bob = Device::joining("Bob", &ann);
        network.settle([&mut ann, &mut bob]);
        for place in moves.split_whitespace() {
            if ann.series.person_to_move() { &mut ann } else { &mut bob }.plays(place);
            network.settle([&mut ann, &mut bob]);
        }
        (ann.events, bob.events) = Default::default();
        (network, ann, bob)
    }

    /// Carries one text to the server, having connected if need be.
    fn carry_up(&self, device: &mut Device) -> bool {
        if device.address.as_deref() != device.client.address() {
            self.drop_connection(device);
            device.address = device.client.address().map(str::to_owned);
            device.hear(SocketEvent::Opened);
        }
        device.up.extend(device.client.outgoing());
        let Some(text) = device.up.pop_front() else { return false };
        let (table, store) = (&self.table, &self.store);
        let Some(visitor) = &mut device.admitted else {
            let entering =
                table.enter(store, Hello::read(&text).unwrap(), Ipv4Addr::LOCALHOST.into());
            match self.runtime.block_on(entering) {
                Ok(visitor) => device.admitted = Some(visitor),
                Err(fault) => device.down.push_back(to_json(&Report::Refused { fault })),
            }
            return true;
        };
        let answer = self.runtime.block_on(table.answer(store, visitor, &text)).unwrap();
        Self::queue_room(device);
        device.down.push_back(to_json(&answer));
        true
    }

    /// Carries one text to the device.
    fn carry_down(&self, device: &mut Device) -> bool {
        Self::queue_room(device);
        let is_wanted = device.address.as_deref() == device.client.address();
        let text = device.down.pop_front().filter(|_| is_wanted);
        text.map(|text| device.hear(SocketEvent::Text(text))).is_some()
    }

    fn queue_room(device: &mut Device) {
        if let Some(visitor) = &mut device.admitted {
            device.down.extend(visitor.news().iter().map(ToString::to_string));
        }
    }

    fn settle<const N: usize>(&self, mut devices: [&mut Device; N]) {
        while devices.iter_mut().any(|device| self.carry_up(device) || self.carry_down(device)) {}
    }

    /// Loses whatever is on its way. The device connects again when it is next carried for.
    fn cut(&self, device: &mut Device) {
        if device.address.is_some() && device.address.as_deref() == device.client.address() {
            device.hear(SocketEvent::Closed);
        }
        self.drop_connection(device);
    }

    /// A new window on what the old one had saved.
    fn reload(&self, device: &mut Device) {
        self.drop_connection(device);
        *device = Device::new("Again", device.series.progress());
    }

    fn drop_connection(&self, device: &mut Device) {
        (device.address, device.up, device.down) = Default::default();
        if let Some(visitor) = device.admitted.take() {
            self.runtime.block_on(self.table.depart(visitor));
        }
    }
}

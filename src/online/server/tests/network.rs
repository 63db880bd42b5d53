//! A server's tables, and a network to them that moves only when a test says so.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::net::Ipv4Addr;
use std::rc::Rc;
use std::time::Duration;

use serde_json::Value;
use tokio::runtime::Runtime;

use super::super::table::Table;
use super::super::visitor::Visitor;
use super::super::{Limits, Store};
use super::Device;
use crate::online::message::{Hello, Report};
use crate::online::room::Room;
use crate::online::spelling::to_json;
use crate::online::{SocketEvent, SocketId};
use crate::series::RoomCode;

pub struct Network {
    /// No other host answers.
    pub host: &'static str,
    /// Whether the server knows nothing of the protocol's second version.
    pub is_old: bool,
    /// Every text that has arrived.
    pub heard: RefCell<Vec<String>>,
    now: Cell<Duration>,
    runtime: Runtime,
    store: Store,
    tables: RefCell<HashMap<RoomCode, Rc<Table>>>,
}

/// A device's connections.
pub type FakeSockets = BTreeMap<SocketId, FakeSocket>;

/// One connection, and what is on its way along it.
#[derive(Default)]
pub struct FakeSocket {
    /// `None` once it has failed. It is not tried again until it is cut.
    table: Option<Rc<Table>>,
    /// The server's end, once it has had the hello.
    visitor: Option<Visitor>,
    up: VecDeque<String>,
    down: VecDeque<SocketEvent>,
}

impl Network {
    pub fn new() -> Self {
        Self::of_age(false)
    }

    pub fn of_age(is_old: bool) -> Self {
        Self {
            host: "localhost",
            is_old,
            heard: RefCell::default(),
            now: Cell::default(),
            runtime: tokio::runtime::Builder::new_current_thread().build().unwrap(),
            store: Store::open(None, Limits::default(), Default::default()).unwrap(),
            tables: RefCell::default(),
        }
    }

    /// As the server last reported them.
    pub fn rooms(&self) -> Vec<(RoomCode, Room)> {
        let tables = self.tables.borrow();
        let rooms = tables.iter().map(|(&code, table)| {
            match serde_json::from_str(&table.snapshots.borrow().report) {
                Ok(Report::Room(room)) => Some((code, *room)),
                _ => None,
            }
        });
        rooms.flatten().collect()
    }

    /// Lets time pass on the server and on these devices, while nothing is carried.
    pub fn wait<'a>(&self, ms: u64, devices: impl IntoIterator<Item = &'a mut Device>) {
        let passed = Duration::from_millis(ms);
        self.now.set(self.now.get() + passed);
        for table in self.tables.borrow().values() {
            while let Some(due) = table.deadline().filter(|&due| due <= self.now.get()) {
                self.runtime.block_on(table.keep_time(&self.store, due));
            }
        }
        for device in devices {
            device.series.set_time(device.series.now() + passed);
        }
    }

    /// The server stops or is killed, and comes back after a long time with what it had stored.
    pub fn restart<const N: usize>(&self, is_killed: bool, mut devices: [&mut Device; N]) {
        devices.iter_mut().for_each(|device| self.cut(device));
        for table in self.tables.take().into_values().filter(|_| !is_killed) {
            self.runtime.block_on(table.put_clock_away(&self.store, self.now.get()));
        }
        self.wait(3_600_000, devices);
        self.now.set(Duration::ZERO);
    }

    /// Opens and closes the sockets that the client wants, and gives those that it has.
    pub fn connect(&self, device: &mut Device) -> Vec<SocketId> {
        let wanted: BTreeMap<_, _> = device.client.sockets().collect();
        let unwanted = device.sockets.extract_if(.., |id, _| !wanted.contains_key(id));
        unwanted.for_each(|(_, fake)| self.hang_up(fake));
        for (&id, address) in &wanted {
            device.sockets.entry(id).or_insert_with(|| self.dial(address));
        }
        wanted.into_keys().collect()
    }

    fn dial(&self, address: &str) -> FakeSocket {
        let code = address.strip_prefix(&format!("ws://{}/rooms/", self.host));
        let table = code.map(|code| {
            let code = code.parse().unwrap();
            Rc::clone(
                self.tables.borrow_mut().entry(code).or_insert_with(|| Table::new(code).into()),
            )
        });
        let first = if table.is_some() { SocketEvent::Opened } else { SocketEvent::Closed };
        FakeSocket { table, down: [first].into(), ..FakeSocket::default() }
    }

    /// Carries one text to the server.
    pub fn carry_up(&self, device: &mut Device, socket: SocketId) -> bool {
        let Some(fake) = device.sockets.get_mut(&socket) else { return false };
        fake.up.extend(device.client.outgoing(socket));
        let Some((table, text)) = fake.table.clone().zip(fake.up.pop_front()) else { return false };
        let text = self.as_spoken(&text);
        self.heard.borrow_mut().push(text.clone());
        if let Some(visitor) = &mut fake.visitor {
            let answer = self
                .runtime
                .block_on(table.answer(&self.store, visitor, &text, self.now.get()))
                .unwrap();
            self.queue_news(fake);
            fake.down.push_back(SocketEvent::Text(to_json(&answer)));
            return true;
        }
        let hello = Hello::read(&text).unwrap();
        match self.runtime.block_on(table.enter(
            &self.store,
            hello,
            Ipv4Addr::LOCALHOST.into(),
            self.now.get(),
        )) {
            Ok(visitor) => fake.visitor = Some(visitor),
            Err(fault) => {
                let refusal = SocketEvent::Text(to_json(&Report::Refused { fault }));
                fake.down.extend([refusal, SocketEvent::Closed]);
                fake.table = None;
            }
        }
        true
    }

    /// Puts the server's news on its way, as it stands now.
    pub fn send_news(&self, device: &mut Device) {
        device.sockets.values_mut().for_each(|fake| self.queue_news(fake));
    }

    /// Carries one event to the device.
    pub fn carry_down(&self, device: &mut Device, socket: SocketId) -> bool {
        let Some(fake) = device.sockets.get_mut(&socket) else { return false };
        self.queue_news(fake);
        fake.down.pop_front().map(|event| device.hear(socket, event)).is_some()
    }

    /// Carries one thing either way, if there is any.
    pub fn carry(&self, device: &mut Device) -> bool {
        let sockets = self.connect(device);
        sockets.into_iter().any(|id| self.carry_up(device, id) || self.carry_down(device, id))
    }

    pub fn settle<const N: usize>(&self, mut devices: [&mut Device; N]) {
        while devices.iter_mut().any(|device| self.carry(device)) {}
    }

    /// Loses whatever is on its way. The device connects again when it is next carried for.
    pub fn cut(&self, device: &mut Device) {
        for (socket, fake) in std::mem::take(&mut device.sockets) {
            self.hang_up(fake);
            device.hear(socket, SocketEvent::Closed);
        }
    }

    /// A new window on what the old one had.
    pub fn reload(&self, device: &mut Device) {
        self.cut(device);
        *device = Device::new(device.name, device.series.progress());
    }

    fn hang_up(&self, fake: FakeSocket) {
        if let Some((table, visitor)) = fake.table.zip(fake.visitor) {
            self.runtime.block_on(table.depart(visitor));
        }
    }

    fn queue_news(&self, fake: &mut FakeSocket) {
        for text in fake.visitor.iter_mut().flat_map(|visitor| visitor.news(self.now.get())) {
            fake.down.push_back(SocketEvent::Text(self.as_spoken(&text)));
        }
    }

    /// An old server neither reads nor writes the second version's fields.
    fn as_spoken(&self, text: &str) -> String {
        if !self.is_old {
            return text.to_owned();
        }
        let mut message: Value = serde_json::from_str(text).unwrap();
        let fields = ["/newest", "/answers", "/declined", "/offer/number", "/current/left"];
        for (path, field) in fields.iter().filter_map(|field| field.rsplit_once('/')) {
            message.pointer_mut(path).and_then(Value::as_object_mut).map(|it| it.remove(field));
        }
        message.to_string()
    }
}

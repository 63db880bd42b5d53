//! A client that is written from `docs/protocol.md` alone, and will say anything.

use std::net::TcpStream;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message, WebSocket};

use super::{PATIENCE, Server};

pub const ROOM: &str = "7k2m9xq4ab";
pub const ANN: &str = "a11ce000000000000000000000000001";
pub const BOB: &str = "b0b00000000000000000000000000002";

pub struct Visitor(pub WebSocket<TcpStream>);

pub fn hello(kind: &str, secret: &str) -> Value {
    json!({ "type": kind, "version": 1, "secret": secret, "name": "" })
}

pub fn create() -> Value {
    json!({ "type": "create", "version": 1, "secret": ANN, "name": "", "board": "classic", "mark": "x" })
}

/// The same hello from a client that speaks version 2 as well.
pub fn newest(mut hello: Value) -> Value {
    hello["newest"] = 2.into();
    hello
}

/// Whether a value differs from `part` only by further fields, which a reader would ignore.
pub fn has_all_of(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Object(whole), Value::Object(part)) => {
            part.iter().all(|(key, part)| whole.get(key).is_some_and(|it| has_all_of(it, part)))
        }
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len()
                && whole.iter().zip(part).all(|(it, part)| has_all_of(it, part))
        }
        _ => whole == part,
    }
}

impl Visitor {
    pub fn connect(server: &Server, room: &str) -> Self {
        Self::claiming_to_be("192.0.2.1", server, room)
    }

    /// The address goes only into the header that a proxy would add.
    pub fn claiming_to_be(address: &str, server: &Server, room: &str) -> Self {
        let stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{}/rooms/{room}", server.address).parse().unwrap();
        let request = ClientRequestBuilder::new(url).with_header("x-forwarded-for", address);
        Self(tungstenite::client(request, stream).unwrap().0)
    }

    /// X and O, seated in [`ROOM`].
    pub fn pair(server: &Server) -> [Self; 2] {
        Self::seat(server, [create(), hello("join", BOB)])
    }

    pub fn newest_pair(server: &Server) -> [Self; 2] {
        Self::seat(server, [create(), hello("join", BOB)].map(newest))
    }

    pub fn seat(server: &Server, hellos: [Value; 2]) -> [Self; 2] {
        hellos.map(|hello| {
            let mut visitor = Self::connect(server, ROOM);
            assert_eq!(visitor.greet(hello), "welcome");
            visitor
        })
    }

    /// Gives `welcome`, or the fault.
    pub fn greet(&mut self, hello: Value) -> String {
        let reply = self.say(hello).read();
        reply.get("fault").unwrap_or(&reply["type"]).as_str().unwrap().to_owned()
    }

    pub fn say(&mut self, message: impl ToString) -> &mut Self {
        self.0.send(Message::text(message.to_string())).unwrap();
        self
    }

    pub fn read(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                return serde_json::from_str(&text).unwrap_or(json!({ "type": text.as_str() }));
            }
        }
    }

    /// Reads on to a message of this type.
    pub fn next(&mut self, kind: &str) -> Value {
        std::iter::repeat_with(|| self.read()).find(|message| message["type"] == kind).unwrap()
    }

    /// Reads on to a room of which this holds.
    pub fn room_where(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.next("room")).find(holds).unwrap()
    }

    pub fn does(&mut self, act: impl ToString) -> String {
        self.say(act).answer()
    }

    /// Gives `done`, or why it was denied.
    pub fn answer(&mut self) -> String {
        self.next("answer")["denied"].as_str().unwrap_or("done").to_owned()
    }

    pub fn plays(&mut self, step: u32, place: &str) -> String {
        self.say(json!({ "type": "move", "step": step, "place": place })).answer()
    }
}

impl Server {
    /// [`ROOM`] as it now stands.
    pub fn room(&self) -> Value {
        Visitor::connect(self, ROOM).say(hello("return", ANN)).next("room")
    }

    /// The same as a watcher sees it, whose coming changes nothing. Both seats have to be taken.
    pub fn watch(&self) -> Value {
        Visitor::connect(self, ROOM).say(hello("join", &"f".repeat(32))).next("room")
    }
}

//! The client's WebSocket on the desktop, kept on a thread of its own so that nothing here blocks.

mod worker;

use std::sync::Arc;

use tokio::sync::mpsc::{Receiver, UnboundedSender};

use super::{Client, Event, SocketEvent};
use crate::series::Series;
use worker::{Signal, Wake};

/// Random bits from the operating system, for [`Client::new`].
pub fn random_bits() -> Option<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok()?;
    Some(u128::from_le_bytes(bytes))
}

pub struct Socket {
    wake: Wake,
    line: Option<Line>,
}

/// This end of the thread for one address. Dropping it ends the thread.
struct Line {
    address: String,
    signals: Receiver<Signal>,
    /// Each connection has its own, so that no text can reach a later one ahead of its hello.
    outgoing: Option<UnboundedSender<String>>,
    failure: Option<String>,
}

impl Socket {
    /// `wake` is called from another thread whenever there is something for the client to hear.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), line: None }
    }

    /// Sends what the client has to say, and lets it hear all that has come.
    pub fn exchange(&mut self, client: &mut Client, series: &mut Series) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(event) = self.next_event(client) {
            events.extend(client.hear(series, event));
        }
        events
    }

    /// Does as the client wishes, then gives the next thing for it to hear.
    pub fn next_event(&mut self, client: &mut Client) -> Option<SocketEvent> {
        if client.address() != self.line.as_ref().map(|line| line.address.as_str()) {
            self.line = client.address().map(|address| Line {
                address: address.to_owned(),
                signals: worker::start(address, Arc::clone(&self.wake)),
                outgoing: None,
                failure: None,
            });
        }
        let line = self.line.as_mut()?;
        if let Some(outgoing) = &line.outgoing {
            // If the connection has gone, the client sends these again on the next.
            let _ = client.outgoing().into_iter().try_for_each(|text| outgoing.send(text));
        }
        Some(match line.signals.try_recv().ok()? {
            Signal::Opened(outgoing) => {
                line.outgoing = Some(outgoing);
                SocketEvent::Opened
            }
            Signal::Text(text) => SocketEvent::Text(text),
            Signal::Closed(failure) => {
                (line.outgoing, line.failure) = (None, Some(failure));
                SocketEvent::Closed
            }
        })
    }

    /// Why the last connection ended, in the system's words.
    pub fn failure(&self) -> Option<&str> {
        self.line.as_ref()?.failure.as_deref()
    }
}

//! The client's WebSocket on the desktop: a thread that connects, reconnects and otherwise sleeps.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedSender};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::message::{PING, PONG};
use super::{Client, Event, SocketEvent};
use crate::series::Series;

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
/// After so long without a word, the server is asked for a sign of life.
const QUIET: Duration = Duration::from_secs(20);
/// How long the server may take to connect or to answer.
const PATIENCE: Duration = Duration::from_secs(10);
const LARGEST_MESSAGE: usize = 64 * 1024;
const MOST_UNREAD: usize = 256;

/// Random bits from the operating system, for [`Client::new`].
pub fn random_bits() -> Option<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok()?;
    Some(u128::from_le_bytes(bytes))
}

type Wake = Arc<dyn Fn() + Send + Sync>;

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
}

type Signal = (SocketEvent, Option<UnboundedSender<String>>);

impl Socket {
    /// `wake` is called from another thread whenever [`exchange`](Self::exchange) has work to do.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), line: None }
    }

    /// Whether [`exchange`](Self::exchange) has anything for the client to hear.
    pub fn has_news(&self) -> bool {
        self.line.as_ref().is_some_and(|line| !line.signals.is_empty())
    }

    /// Sends what the client has to say and lets it hear what has come, without ever blocking.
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
            self.line = client.address().map(|address| Line::open(address, self.wake.clone()));
        }
        let line = self.line.as_mut()?;
        if let Some(outgoing) = &line.outgoing {
            // If the connection has gone, the client sends these again on the next.
            let _ = client.outgoing().into_iter().try_for_each(|text| outgoing.send(text));
        }
        let (event, outgoing) = line.signals.try_recv().ok()?;
        line.outgoing = outgoing.or(line.outgoing.take());
        Some(event)
    }
}

impl Line {
    fn open(address: &str, wake: Wake) -> Self {
        let (sender, signals) = mpsc::channel(MOST_UNREAD);
        let worker = Worker { address: address.to_owned(), signals: sender.clone(), wake };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let started = runtime.and_then(|runtime| {
            thread::Builder::new()
                .name("socket".into())
                .spawn(move || runtime.block_on(worker.run()))
        });
        if started.is_err() {
            let _ = sender.try_send((SocketEvent::Closed, None));
        }
        Self { address: address.to_owned(), signals, outgoing: None }
    }
}

struct Worker {
    address: String,
    signals: Sender<Signal>,
    wake: Wake,
}

impl Worker {
    async fn run(&self) {
        let keep_connected = async {
            let mut pause = FIRST_PAUSE;
            loop {
                let mut texts = 0;
                self.converse(&mut texts).await;
                self.tell((SocketEvent::Closed, None)).await;
                // A refusal is one text, and a welcome is at least two.
                if texts > 1 {
                    pause = FIRST_PAUSE;
                }
                // At random, so that a server that restarts is not met by everyone at once.
                sleep(pause.mul_f32(0.5 + fastrand::f32() / 2.0)).await;
                pause = LONGEST_PAUSE.min(pause * 2);
            }
        };
        tokio::select! {
            () = keep_connected => {}
            () = self.signals.closed() => {}
        }
    }

    /// One connection, from start to end. Every way of failing means the same: try again.
    async fn converse(&self, texts: &mut u64) -> Option<()> {
        let config = WebSocketConfig::default()
            .max_message_size(Some(LARGEST_MESSAGE))
            .max_frame_size(Some(LARGEST_MESSAGE));
        let connecting = connect_async_with_config(&self.address, Some(config), true);
        let (mut socket, _) = timeout(PATIENCE, connecting).await.ok()?.ok()?;
        let (sender, mut outgoing) = mpsc::unbounded_channel();
        self.tell((SocketEvent::Opened, Some(sender))).await;

        let (mut deadline, mut awaits_answer) = (Instant::now() + QUIET, false);
        loop {
            let text = tokio::select! {
                message = socket.next() => {
                    (deadline, awaits_answer) = (Instant::now() + QUIET, false);
                    if let Message::Text(text) = message?.ok()? && text != PONG {
                        *texts += 1;
                        self.tell((SocketEvent::Text(text.to_string()), None)).await;
                    }
                    continue;
                }
                text = outgoing.recv() => text?,
                () = sleep_until(deadline) => (!awaits_answer).then(|| PING.to_owned())?,
            };
            if !awaits_answer {
                (deadline, awaits_answer) = (Instant::now() + PATIENCE, true);
            }
            timeout(PATIENCE, socket.send(Message::text(text))).await.ok()?.ok()?;
        }
    }

    async fn tell(&self, signal: Signal) {
        if self.signals.send(signal).await.is_ok() {
            (self.wake)();
        }
    }
}

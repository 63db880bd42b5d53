//! One socket. Its task connects, reconnects, and otherwise sleeps.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::runtime::Handle;
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedSender};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::dial::{SocketError, dial};
use crate::online::SocketEvent;
use crate::online::message::{PING, PONG};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
/// After so long without a word, the server is asked for a sign of life.
const QUIET: Duration = Duration::from_secs(20);
/// How long the server may take to connect or to answer.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// This bounds the memory that a server can fill with many messages.
const MOST_UNREAD: usize = 256;

pub(super) type Waker = Arc<dyn Fn() + Send + Sync>;

/// The client's end of the task. Dropping it ends the task.
pub(super) struct Socket {
    signals: Receiver<Signal>,
    /// Each connection has its own, so that no text can reach a later one ahead of its hello.
    outgoing: Option<UnboundedSender<String>>,
}

enum Signal {
    /// With the way to send on this connection.
    Opened(UnboundedSender<String>),
    Text(String),
    /// With the cause.
    Closed(String),
}

impl Socket {
    pub fn open(address: &str, runtime: io::Result<Handle>, wake: Waker) -> Self {
        let (sender, signals) = mpsc::channel(MOST_UNREAD);
        let task = Task { address: address.to_owned(), signals: sender, wake };
        match runtime {
            Ok(runtime) => drop(runtime.spawn(task.run())),
            Err(error) => drop(task.signals.try_send(Signal::Closed(error.to_string()))),
        }
        Self { signals, outgoing: None }
    }

    /// If the connection has gone, the client sends these again on the next.
    pub fn send(&self, texts: Vec<String>) {
        if let Some(outgoing) = &self.outgoing {
            let _ = texts.into_iter().try_for_each(|text| outgoing.send(text));
        }
    }

    /// When a connection has ended, its cause goes in `failure`.
    pub fn receive(&mut self, failure: &mut Option<String>) -> Option<SocketEvent> {
        Some(match self.signals.try_recv().ok()? {
            Signal::Opened(outgoing) => {
                self.outgoing = Some(outgoing);
                SocketEvent::Opened
            }
            Signal::Text(text) => SocketEvent::Text(text),
            Signal::Closed(cause) => {
                (self.outgoing, *failure) = (None, Some(cause));
                SocketEvent::Closed
            }
        })
    }
}

struct Task {
    address: String,
    signals: Sender<Signal>,
    wake: Waker,
}

impl Task {
    async fn run(self) {
        tokio::select! {
            () = self.keep_connected() => {}
            () = self.signals.closed() => {}
        }
    }

    async fn keep_connected(&self) {
        let mut pause = FIRST_PAUSE;
        loop {
            let mut texts = 0;
            let Err(cause) = self.converse(&mut texts).await;
            self.tell(Signal::Closed(cause.to_string())).await;
            // A refusal is one text, and a welcome is at least two.
            if texts > 1 {
                pause = FIRST_PAUSE;
            }
            // At random, so that a server that restarts is not met by everyone at once.
            sleep(pause.mul_f32(0.5 + fastrand::f32() / 2.0)).await;
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }

    /// One connection, from start to end.
    async fn converse(&self, texts: &mut u64) -> Result<Infallible, SocketError> {
        let mut socket =
            timeout(TIME_LIMIT, dial(&self.address)).await.map_err(|_| "no answer")??;
        let (sender, mut outgoing) = mpsc::unbounded_channel();
        self.tell(Signal::Opened(sender)).await;

        let (mut deadline, mut awaits_answer) = (Instant::now() + QUIET, false);
        loop {
            let text = tokio::select! {
                message = socket.next() => {
                    (deadline, awaits_answer) = (Instant::now() + QUIET, false);
                    if let Message::Text(text) = message.ok_or("closed")?? && text != PONG {
                        *texts += 1;
                        self.tell(Signal::Text(text.to_string())).await;
                    }
                    continue;
                }
                text = outgoing.recv() => text.ok_or("closed")?,
                () = sleep_until(deadline) => {
                    if awaits_answer {
                        return Err("no answer".into());
                    }
                    PING.to_owned()
                }
            };
            if !awaits_answer {
                (deadline, awaits_answer) = (Instant::now() + TIME_LIMIT, true);
            }
            timeout(TIME_LIMIT, socket.send(Message::text(text))).await??;
        }
    }

    async fn tell(&self, signal: Signal) {
        if self.signals.send(signal).await.is_ok() {
            (self.wake)();
        }
    }
}

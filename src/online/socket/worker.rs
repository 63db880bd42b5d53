//! The thread behind a socket. It connects, reconnects, and otherwise sleeps.

use std::convert::Infallible;
use std::error::Error;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedSender};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use crate::online::message::{PING, PONG};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
/// After so long without a word, the server is asked for a sign of life.
const QUIET: Duration = Duration::from_secs(20);
/// How long the server may take to connect or to answer.
const PATIENCE: Duration = Duration::from_secs(10);
/// With the next, this bounds the memory that a server can fill.
const LARGEST_MESSAGE: usize = 64 * 1024;
const MOST_UNREAD: usize = 256;

pub(super) type Wake = Arc<dyn Fn() + Send + Sync>;

pub(super) enum Signal {
    /// With the way to send on this connection.
    Opened(UnboundedSender<String>),
    Text(String),
    /// With the cause.
    Closed(String),
}

/// The thread runs until the receiver is dropped.
pub(super) fn start(address: &str, wake: Wake) -> Receiver<Signal> {
    let (sender, signals) = mpsc::channel(MOST_UNREAD);
    let worker = Worker { address: address.to_owned(), signals: sender.clone(), wake };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let thread = thread::Builder::new().name("socket".into());
    let started = runtime.and_then(|runtime| thread.spawn(move || runtime.block_on(worker.run())));
    if let Err(error) = started {
        let _ = sender.try_send(Signal::Closed(error.to_string()));
    }
    signals
}

struct Worker {
    address: String,
    signals: Sender<Signal>,
    wake: Wake,
}

impl Worker {
    async fn run(&self) {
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
    async fn converse(&self, texts: &mut u64) -> Result<Infallible, Box<dyn Error>> {
        let config = WebSocketConfig::default()
            .max_message_size(Some(LARGEST_MESSAGE))
            .max_frame_size(Some(LARGEST_MESSAGE));
        let connecting = connect_async_with_config(&self.address, Some(config), true);
        let (mut socket, _) = timeout(PATIENCE, connecting).await.map_err(|_| "no answer")??;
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
                () = sleep_until(deadline) => (!awaits_answer).then_some(PING).ok_or("no answer")?.into(),
            };
            if !awaits_answer {
                (deadline, awaits_answer) = (Instant::now() + PATIENCE, true);
            }
            timeout(PATIENCE, socket.send(Message::text(text))).await??;
        }
    }

    async fn tell(&self, signal: Signal) {
        if self.signals.send(signal).await.is_ok() {
            (self.wake)();
        }
    }
}

//! One WebSocket, from its hello to its close.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Error as SocketError;

use super::limits::MessageRate;
use super::rooms::Hold;
use super::secret::SecretHash;
use super::slots::Slot;
use super::visitor::Visitor;
use super::{Server, timekeeper};
use crate::online::Fault;
use crate::online::message::{Hello, PING, PONG, Report};
use crate::online::spelling::to_json;

/// How long a visitor may take to say hello, or to make room for a report.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// A visitor who is silent for so long is pinged, and after as long again is dropped.
const QUIET: Duration = Duration::from_secs(30);
/// Closing a socket that has unread input resets it, which could destroy a refusal on its way.
const LINGER: Duration = Duration::from_secs(1);

/// Why a connection is over.
enum End {
    Gone,
    Refused(Fault),
    ServerStops,
}

impl From<Fault> for End {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault)
    }
}

struct Connection<'a> {
    server: &'a Arc<Server>,
    socket: WebSocket,
    rate: MessageRate,
    stopping: watch::Receiver<bool>,
    last_heard: Instant,
}

pub(super) async fn serve(server: &Arc<Server>, socket: WebSocket, code: &str, from: IpAddr) {
    let (rate, stopping) =
        (MessageRate::new(server.settings.limits.max_message_rate), server.stopping.subscribe());
    let mut connection = Connection { server, socket, rate, stopping, last_heard: Instant::now() };
    let Err(end) = connection.visit(code, from).await;
    let _ = timeout(LINGER, connection.close(end)).await;
}

type Never = std::convert::Infallible;

impl Connection<'_> {
    async fn visit(&mut self, code: &str, from: IpAddr) -> Result<Never, End> {
        let rooms = &self.server.rooms;
        let first = timeout(TIME_LIMIT, self.socket.recv()).await.map_err(|_| End::Gone)?;
        let hello = Hello::read(&self.text_of(first)?.ok_or(Fault::BadMessage)?)?;

        let code = code.parse().map_err(|_| Fault::NoSuchRoom)?;
        let mut slot = self.server.slots.take((code, SecretHash::of(&hello.secret)), from)?;
        let hold = rooms.hold(code);
        let mut visitor = hold.table.enter(&rooms.store, hello, from, self.server.now()).await?;
        timekeeper::start_if_needed(self.server, &hold);
        let Err(end) = self.stay(&hold, &mut visitor, &mut slot).await;
        if !matches!(end, End::ServerStops) {
            hold.table.depart(visitor).await;
        }
        Err(end)
    }

    async fn stay(
        &mut self,
        hold: &Hold,
        visitor: &mut Visitor,
        slot: &mut Slot<'_>,
    ) -> Result<Never, End> {
        self.send(self.news(visitor)).await?;
        let mut was_pinged = false;
        loop {
            let longest_silence = if was_pinged { QUIET * 2 } else { QUIET };
            tokio::select! {
                // In this order, so that the last move is out before the server stops.
                biased;
                Ok(()) = visitor.changed() => self.send(self.news(visitor)).await?,
                _ = self.stopping.changed() => return Err(End::ServerStops),
                () = slot.lost() => return Err(Fault::TooManyConnections.into()),
                received = self.socket.recv() => {
                    was_pinged = false;
                    let Some(text) = self.text_of(received)? else { continue };
                    let answer = self.answer(hold, visitor, &text).await?;
                    self.send(self.news(visitor).chain([answer])).await?;
                }
                () = sleep(longest_silence.saturating_sub(self.last_heard.elapsed())) => {
                    if std::mem::replace(&mut was_pinged, true) {
                        return Err(End::Gone);
                    }
                    self.send([Message::Ping(Default::default())]).await?;
                }
            }
        }
    }

    async fn answer(
        &mut self,
        hold: &Hold,
        visitor: &mut Visitor,
        said: &str,
    ) -> Result<Message, End> {
        if said == PING {
            return Ok(Message::text(PONG));
        }
        let answer =
            hold.table.answer(&self.server.rooms.store, visitor, said, self.server.now()).await?;
        timekeeper::start_if_needed(self.server, hold);
        self.server.monitor.acts.add();
        if matches!(answer, Report::Answer { denied: Some(_) }) {
            self.server.monitor.denied_acts.add();
        }
        Ok(text(&answer))
    }

    fn news(&self, visitor: &mut Visitor) -> impl Iterator<Item = Message> + use<> {
        visitor.news(self.server.now()).into_iter().map(Message::Text)
    }

    /// `None` for a WebSocket's own pings and pongs.
    fn text_of(
        &mut self,
        received: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<Utf8Bytes>, End> {
        self.last_heard = Instant::now();
        self.rate.count(self.last_heard)?;
        match received.ok_or(End::Gone)? {
            Ok(Message::Text(text)) => Ok(Some(text)),
            Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
            Ok(Message::Binary(_)) => Err(Fault::BadMessage.into()),
            Ok(Message::Close(_)) => Err(End::Gone),
            Err(error) => match error.into_inner().downcast_ref() {
                Some(SocketError::Capacity(_)) => Err(Fault::TooLarge.into()),
                _ => Err(End::Gone),
            },
        }
    }

    async fn send(&mut self, messages: impl IntoIterator<Item = Message>) -> Result<(), End> {
        let sending = async {
            for message in messages {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        };
        timeout(TIME_LIMIT, sending).await.ok().and_then(Result::ok).ok_or(End::Gone)
    }

    async fn close(&mut self, end: End) -> Result<(), End> {
        let close = |code| Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }));
        match end {
            // This sends the reply to the visitor's own close, if that is how they went.
            End::Gone => self.send([]).await,
            End::ServerStops => self.send([close(close_code::RESTART)]).await,
            End::Refused(fault) => {
                self.server.monitor.refused(to_json(&fault).trim_matches('"'));
                self.send([text(&Report::Refused { fault }), close(close_code::POLICY)]).await?;
                sleep(LINGER).await;
                Ok(())
            }
        }
    }
}

fn text(report: &Report) -> Message {
    Message::text(to_json(report))
}

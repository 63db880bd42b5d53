//! Limits on bare TCP connections, which could otherwise be held open without ever asking anything.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::extract::connect_info::Connected;
use axum::serve::{IncomingStream, Listener};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, Sleep, sleep};

use super::limits::{Gate, Pass};
use super::{Settings, origin};

/// Longer than the pause between a WebSocket's pings.
const LONGEST_IDLE: Duration = Duration::from_secs(45);
/// Room beyond the limits on WebSockets, to load the page and to be told why one is refused.
const SPARE_PER_ADDRESS: usize = 100;
const SPARE: usize = 2_000;
const REFUSAL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\
    content-length: 22\r\n\r\nToo many connections.\n";

pub(super) struct Door {
    listener: TcpListener,
    gate: Gate,
    proxies: Vec<IpAddr>,
}

/// The address at the other end of a connection.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub IpAddr);

/// A stream that holds a place at the door, and fails once nothing has moved for too long.
pub(super) struct Guest {
    stream: TcpStream,
    idle: Pin<Box<Sleep>>,
    _pass: Pass,
}

impl Door {
    pub fn new(listener: std::net::TcpListener, settings: &Settings) -> io::Result<Self> {
        listener.set_nonblocking(true)?;
        let gate = Gate::new(
            settings.limits.max_connections_per_address.saturating_add(SPARE_PER_ADDRESS),
            settings.limits.max_connections.saturating_add(SPARE),
        );
        let proxies = settings.proxies.clone();
        Ok(Self { listener: TcpListener::from_std(listener)?, gate, proxies })
    }
}

impl Listener for Door {
    type Io = Guest;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Guest, SocketAddr) {
        loop {
            let (stream, peer) = Listener::accept(&mut self.listener).await;
            let is_proxy = self.proxies.contains(&peer.ip().to_canonical());
            let Ok(pass) = self.gate.admit((!is_proxy).then(|| origin::household(peer.ip())))
            else {
                let _ = stream.into_std().and_then(|mut stream| stream.write(REFUSAL));
                continue;
            };
            // A move is one small packet, which should not wait for company.
            let _ = stream.set_nodelay(true);
            return (Guest { stream, idle: Box::pin(sleep(LONGEST_IDLE)), _pass: pass }, peer);
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

impl Connected<IncomingStream<'_, Door>> for Peer {
    fn connect_info(stream: IncomingStream<'_, Door>) -> Self {
        Self(stream.remote_addr().ip())
    }
}

impl Guest {
    fn timed<T>(&mut self, cx: &mut Context, poll: Poll<io::Result<T>>) -> Poll<io::Result<T>> {
        if poll.is_pending() {
            return self.idle.as_mut().poll(cx).map(|()| Err(io::ErrorKind::TimedOut.into()));
        }
        self.idle.as_mut().reset(Instant::now() + LONGEST_IDLE);
        poll
    }
}

impl AsyncRead for Guest {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let poll = Pin::new(&mut self.stream).poll_read(cx, buffer);
        self.timed(cx, poll)
    }
}

impl AsyncWrite for Guest {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let poll = Pin::new(&mut self.stream).poll_write(cx, bytes);
        self.timed(cx, poll)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}

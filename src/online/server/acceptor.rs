//! Limits on bare TCP connections, which could otherwise be held open without ever asking anything.

use std::io::{self, Write};
use std::net::IpAddr;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, Sleep, sleep};

use super::limits::{Permit, Quota};
use super::{Server, origin};

/// Longer than the pause between a WebSocket's pings.
const LONGEST_IDLE: Duration = Duration::from_secs(45);
/// For all of a request's headers, however they are spread out.
const HEADERS_TIME: Duration = Duration::from_secs(10);
/// A failure to accept, such as having no files left, would only repeat at once.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);
/// Room beyond the limit on WebSockets, to load the page and to be told why one is refused.
const SPARE_PER_ADDRESS: usize = 100;
const REFUSAL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\
    content-length: 22\r\n\r\nToo many connections.\n";

pub(super) struct Acceptor<'a> {
    server: &'a Server,
    routes: Router,
    quota: Quota,
}

/// The address at the other end of a connection. Each request has it as an extension.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub IpAddr);

/// A stream that counts against the quota, and fails once nothing has moved for too long.
struct LimitedStream {
    stream: TcpStream,
    idle: Pin<Box<Sleep>>,
    _permit: Permit,
}

impl<'a> Acceptor<'a> {
    pub fn new(server: &'a Server, routes: Router) -> Self {
        let limits = server.settings.limits;
        let quota = Quota::new(
            limits.max_connections_per_address.saturating_add(SPARE_PER_ADDRESS),
            limits.max_connections.saturating_add(limits.spare_connections),
        );
        Self { server, routes, quota }
    }

    /// Lets visitors in until it is dropped. It ends only if the listener is unusable.
    pub async fn keep_open(&self, listener: std::net::TcpListener) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        let listener = TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => self.admit(stream, peer.ip()),
                // The visitor gave up while waiting in the queue.
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    self.server.monitor.failed("accept", error);
                    sleep(PAUSE_AFTER_FAILURE).await;
                }
            }
        }
    }

    fn admit(&self, stream: TcpStream, peer: IpAddr) {
        let is_proxy = self.server.settings.proxies.contains(&peer.to_canonical());
        let Ok(permit) = self.quota.admit((!is_proxy).then(|| origin::household(peer))) else {
            self.server.monitor.refused("too_many_tcp_connections");
            let _ = stream.into_std().and_then(|mut stream| stream.write(REFUSAL));
            return;
        };
        // A move is one small packet, which should not be held back to be sent with others.
        let _ = stream.set_nodelay(true);
        let stream = LimitedStream { stream, idle: Box::pin(sleep(LONGEST_IDLE)), _permit: permit };
        tokio::spawn(serve(stream, Peer(peer), self.routes.clone()));
    }
}

/// `axum::serve` has no deadline for headers, so this asks hyper itself.
async fn serve(stream: LimitedStream, peer: Peer, routes: Router) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(peer);
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_TIME);
    // Browsers drop connections and leave them idle all the time, so an error here is no news.
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}

impl LimitedStream {
    fn timed<T>(&mut self, cx: &mut Context, poll: Poll<io::Result<T>>) -> Poll<io::Result<T>> {
        if poll.is_pending() {
            return self.idle.as_mut().poll(cx).map(|()| Err(io::ErrorKind::TimedOut.into()));
        }
        self.idle.as_mut().reset(Instant::now() + LONGEST_IDLE);
        poll
    }
}

impl AsyncRead for LimitedStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let poll = Pin::new(&mut self.stream).poll_read(cx, buffer);
        self.timed(cx, poll)
    }
}

impl AsyncWrite for LimitedStream {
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

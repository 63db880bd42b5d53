//! The server: rooms over WebSockets, and the web build over HTTP. `docs/hosting.md` is its manual.

mod acceptor;
mod connection;
mod host;
mod limits;
mod metrics;
mod monitor;
mod origin;
mod program;
mod reactions;
mod record;
mod rooms;
mod routes;
mod secret;
mod slots;
mod store;
mod table;
#[cfg(test)]
mod tests;
mod timekeeper;
mod timing;
mod visitor;
mod web;

pub use host::Host;
pub use program::run_server;
#[cfg(all(test, feature = "window"))]
pub use tests::play_at_random;

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::time::Instant;

use acceptor::Acceptor;
use limits::Limits;
use monitor::{Log, Monitor};
use rooms::Rooms;
use slots::Slots;
use store::Store;

/// How long a server that is stopping waits for its connections to close.
const CLOSING_TIME: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "this computer is not on a local network. Connect it to one, name a server, or set TIC_TAC_TOE_HOST to its address"
    )]
    NoNetwork,
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("another server or window keeps its games in {0:?}. Close it first")]
    DataInUse(PathBuf),
    #[error("cannot keep games in {0:?}: {1}")]
    Data(PathBuf, String),
    #[error("the games in {0:?} are damaged: {1}. Restore a backup, or move the folder away")]
    Damaged(PathBuf, String),
    #[error("the games in {0:?} are in version {1} of the format. Update this program")]
    NewerData(PathBuf, i32),
    #[error("cannot serve the folder {0:?}: {1}")]
    Web(PathBuf, io::Error),
    #[error("cannot start the server: {0}")]
    System(#[from] io::Error),
}

#[derive(Default)]
struct Settings {
    /// Without a folder, rooms last only as long as the server.
    data: Option<PathBuf>,
    web: Option<PathBuf>,
    limits: Limits,
    /// The proxies whose word on a visitor's address is believed.
    proxies: Vec<IpAddr>,
    log: Log,
    serves_metrics: bool,
}

/// What every connection shares.
struct Server {
    settings: Settings,
    rooms: Arc<Rooms>,
    slots: Slots,
    monitor: Arc<Monitor>,
    /// Each connection holds a receiver, so this also tells when the last has gone.
    stopping: watch::Sender<bool>,
    started: Instant,
}

impl Server {
    fn open(mut settings: Settings) -> Result<Self, StartError> {
        let real_path = |web: PathBuf| web.canonicalize().map_err(|e| StartError::Web(web, e));
        settings.web = settings.web.map(real_path).transpose()?;
        let monitor = Arc::new(Monitor { log: settings.log, ..Monitor::default() });
        let store = Store::open(settings.data.as_deref(), settings.limits, Arc::clone(&monitor))?;
        Ok(Self {
            rooms: Arc::new(Rooms::new(store)),
            slots: Slots::new(&settings.limits),
            monitor,
            stopping: watch::Sender::new(false),
            started: Instant::now(),
            settings,
        })
    }

    /// The time for the rooms' clocks, which setting the system's does not change.
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    /// Serves until `stop` is done, and then says goodbye to everyone. Each of the later listeners
    /// takes the place of the one before.
    async fn serve(
        self,
        mut listener: TcpListener,
        mut later_listeners: mpsc::UnboundedReceiver<TcpListener>,
        stop: impl Future,
    ) -> io::Result<()> {
        let server = Arc::new(self);
        let acceptor = Acceptor::new(&server, routes::all(&server));
        let listening = async {
            loop {
                listener = tokio::select! {
                    result = acceptor.keep_open(listener) => return result,
                    Some(next) = later_listeners.recv() => next,
                };
            }
        };
        tokio::select! {
            result = listening => result?,
            () = server.rooms.store.keep_sweeping() => {}
            _ = stop => {}
        }
        let connections = server.slots.taken();
        server.monitor.log.line(format_args!("stopping, with {connections} connected"));
        server.stopping.send_replace(true);
        // Whoever has not gone by then is cut off, and loses nothing that was acknowledged.
        let _ = tokio::time::timeout(CLOSING_TIME, server.stopping.closed()).await;
        Ok(())
    }
}

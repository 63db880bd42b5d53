//! The server: rooms over WebSockets, and the web build over HTTP. `docs/hosting.md` is its manual.

mod connection;
mod door;
mod host;
mod limits;
mod origin;
mod program;
mod record;
mod rooms;
mod routes;
mod secret;
mod store;
mod table;
#[cfg(test)]
mod tests;
mod visitor;
mod web;

pub use host::Host;
pub use program::run_server;

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use door::{Door, Peer};
use limits::{Gate, Limits};
use rooms::Rooms;
use store::Store;

/// How long a server that is stopping waits for its connections to close.
const CLOSING_TIME: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("this computer is not on a local network. Connect it to one, or name a server")]
    NoNetwork,
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("another server or window keeps its games in {0:?}. Close it first")]
    DataInUse(PathBuf),
    #[error("cannot keep games in {0:?}: {1}")]
    Data(PathBuf, String),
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
}

/// What every connection shares.
struct Server {
    settings: Settings,
    rooms: Rooms,
    sockets: Gate,
    /// Each connection holds a receiver, so this also tells when the last has gone.
    stopping: watch::Sender<bool>,
}

impl Server {
    fn open(mut settings: Settings) -> Result<Self, StartError> {
        let real_path = |web: PathBuf| web.canonicalize().map_err(|e| StartError::Web(web, e));
        settings.web = settings.web.map(real_path).transpose()?;
        let limits = settings.limits;
        Ok(Self {
            rooms: Rooms::new(Store::open(settings.data.as_deref(), limits)?),
            sockets: Gate::new(limits.max_connections_per_address, limits.max_connections),
            stopping: watch::Sender::new(false),
            settings,
        })
    }

    /// Serves until `stop` is done, and then says goodbye to everyone.
    async fn serve(self, listener: TcpListener, stop: impl Future) -> io::Result<()> {
        let server = Arc::new(self);
        let door = Door::new(listener, &server.settings)?;
        let routes = routes::all(&server).into_make_service_with_connect_info::<Peer>();
        tokio::select! {
            result = axum::serve(door, routes) => result?,
            () = server.rooms.store.keep_sweeping() => {}
            _ = stop => {}
        }
        server.stopping.send_replace(true);
        // Whoever has not gone by then is cut off, and loses nothing that was acknowledged.
        let _ = tokio::time::timeout(CLOSING_TIME, server.stopping.closed()).await;
        Ok(())
    }
}

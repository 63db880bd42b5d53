//! The same server inside the window or the terminal, for friends on the local network.

#[cfg(test)]
mod moving_tests;
mod route;
#[cfg(test)]
mod tests;

use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::{env, fs, io};

use tokio::sync::{mpsc, oneshot};

use super::{Server, Settings, StartError, web};
use crate::series::ServerUrl;

/// Names the address to host on, with or without a port, in place of the one that is found.
const ADDRESS_VARIABLE: &str = "TIC_TAC_TOE_HOST";
/// In the data folder. With the same port as last time, old links still work.
const PORT_FILE: &str = "port";

/// Tells the address to host on, if there is one just now.
type FindAddress = Box<dyn Fn() -> Option<IpAddr> + Send + Sync>;

/// A running server, which stops when this is dropped.
pub struct Host {
    find_address: FindAddress,
    /// Where it listens.
    address: Mutex<SocketAddr>,
    /// Each takes the place of the one before.
    listeners: mpsc::UnboundedSender<TcpListener>,
    /// The port that was asked for, or 0 for any.
    port: u16,
    data: Option<PathBuf>,
    has_web_build: bool,
    running: Option<(oneshot::Sender<()>, JoinHandle<io::Result<()>>)>,
}

impl Host {
    /// With a `data` folder, its games and its port outlive the program.
    pub fn start(data: Option<&Path>) -> Result<Self, StartError> {
        match env::var(ADDRESS_VARIABLE) {
            Ok(named) => Self::start_at(read_address(&named)?, data),
            Err(_) => Self::start_following(Box::new(route::default_address), 0, data),
        }
    }

    pub fn start_at(address: SocketAddr, data: Option<&Path>) -> Result<Self, StartError> {
        Self::start_following(Box::new(move || Some(address.ip())), address.port(), data)
    }

    fn start_following(
        find_address: FindAddress,
        port: u16,
        data: Option<&Path>,
    ) -> Result<Self, StartError> {
        let ip = find_address().ok_or(StartError::NoNetwork)?;
        let (web, data) = (web::find_build(), data.map(Path::to_owned));
        let has_web_build = web.is_some();
        let server = Server::open(Settings { data: data.clone(), web, ..Settings::default() })?;
        let listener = listen((ip, port).into(), data.as_deref())?;
        let address = Mutex::new(listener.local_addr()?);

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (listeners, later_listeners) = mpsc::unbounded_channel();
        let (stop, stopped) = oneshot::channel();
        let serving = server.serve(listener, later_listeners, stopped);
        let thread =
            thread::Builder::new().name("host".into()).spawn(move || runtime.block_on(serving))?;
        let running = Some((stop, thread));
        Ok(Self { find_address, address, listeners, port, data, has_web_build, running })
    }

    /// Where a friend finds it now. If the computer's address has changed, the server moves there
    /// first. Without a network it stays where it was, since that one may come back.
    pub fn url(&self) -> ServerUrl {
        let mut address = self.address.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(ip) = (self.find_address)().filter(|&ip| ip != address.ip())
            && let Ok(listener) = listen((ip, self.port).into(), self.data.as_deref())
            && let Ok(new_address) = listener.local_addr()
            && self.listeners.send(listener).is_ok()
        {
            *address = new_address;
        }
        (*address).into()
    }

    /// Whether a browser is enough to join. Otherwise the friend needs the game.
    pub fn has_web_build(&self) -> bool {
        self.has_web_build
    }
}

impl Drop for Host {
    /// Waits for the server to stop, so that the friend gets the last move.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn listen(address: SocketAddr, data: Option<&Path>) -> Result<TcpListener, StartError> {
    let port_file = data.filter(|_| address.port() == 0).map(|folder| folder.join(PORT_FILE));
    let last_port = port_file.as_ref().and_then(|file| fs::read_to_string(file).ok()?.parse().ok());
    if let Some(Ok(listener)) = last_port.map(|port| TcpListener::bind((address.ip(), port))) {
        return Ok(listener);
    }
    let listener =
        TcpListener::bind(address).map_err(|error| StartError::Listen(address, error))?;
    if let Some(file) = port_file {
        // Without the file, only the next launch's links are different.
        let _ = fs::write(file, listener.local_addr()?.port().to_string());
    }
    Ok(listener)
}

fn read_address(named: &str) -> io::Result<SocketAddr> {
    let address = named.parse().or_else(|_| named.parse().map(|ip| SocketAddr::new(ip, 0)));
    address.map_err(|_| io::Error::other(format!("{ADDRESS_VARIABLE} is not an IP address")))
}

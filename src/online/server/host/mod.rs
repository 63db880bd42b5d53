//! The same server inside the window or the terminal, for friends on the local network.

#[cfg(test)]
mod tests;

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::thread::{self, JoinHandle};
use std::{env, fs, io};

use tokio::sync::oneshot;

use super::{Server, Settings, StartError, web};
use crate::series::ServerUrl;

/// Names the address to host on, with or without a port, in place of the one that is found.
const ADDRESS_VARIABLE: &str = "TIC_TAC_TOE_HOST";
/// In the data folder. With the same port as last time, old links still work.
const PORT_FILE: &str = "port";
/// How the interfaces of containers and virtual machines are named. No friend is on those.
const VIRTUAL: [&str; 8] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vEthernet", "bridge"];

/// A running server, which stops when this is dropped.
pub struct Host {
    url: ServerUrl,
    has_web_build: bool,
    running: Option<(oneshot::Sender<()>, JoinHandle<io::Result<()>>)>,
}

impl Host {
    /// With a `data` folder, its games and its port outlive the program.
    pub fn start(data: Option<&Path>) -> Result<Self, StartError> {
        Self::start_at(own_address()?, data)
    }

    pub fn start_at(address: SocketAddr, data: Option<&Path>) -> Result<Self, StartError> {
        let web = web::find_build();
        let has_web_build = web.is_some();
        let settings = Settings { data: data.map(Path::to_owned), web, ..Settings::default() };
        let server = Server::open(settings)?;
        let listener = listen(address, data)?;
        let url = listener.local_addr()?.into();

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (stop, stopped) = oneshot::channel();
        let builder = thread::Builder::new().name("host".into());
        let thread = builder.spawn(move || runtime.block_on(server.serve(listener, stopped)))?;
        Ok(Self { url, has_web_build, running: Some((stop, thread)) })
    }

    pub fn url(&self) -> &ServerUrl {
        &self.url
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

fn own_address() -> Result<SocketAddr, StartError> {
    if let Ok(named) = env::var(ADDRESS_VARIABLE) {
        let address = named.parse().or_else(|_| named.parse().map(|ip| SocketAddr::new(ip, 0)));
        let fault = || io::Error::other(format!("{ADDRESS_VARIABLE} is not an IP address"));
        return Ok(address.map_err(|_| fault())?);
    }
    let interfaces = if_addrs::get_if_addrs()?;
    let usable = interfaces.iter().filter(|interface| interface.is_oper_up());
    let best = best_address(usable.map(|interface| (interface.name.as_str(), interface.ip())));
    Ok((best.ok_or(StartError::NoNetwork)?, 0).into())
}

/// Only a private address will do, so that hosting never opens a port to the internet.
fn best_address<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    let private = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if address.is_private() => Some((name, address)),
        IpAddr::V4(_) | IpAddr::V6(_) => None,
    });
    let rank = |(name, address): &(&str, Ipv4Addr)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
        // Home routers hand out 192.168, while a VPN usually has one of the other ranges.
        (is_virtual, address.octets()[0] != 192)
    };
    private.min_by_key(rank).map(|(_, address)| address)
}

//! Where a server is.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use super::LinkError;

/// The address of a server's page, such as `https://example.org/play/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerUrl {
    is_secure: bool,
    /// The host, any port and the path, which ends with a slash.
    location: String,
}

impl ServerUrl {
    pub fn is_secure(&self) -> bool {
        self.is_secure
    }

    /// Whether the address means "this computer", to whoever is given it.
    pub fn is_loopback(&self) -> bool {
        let host = self.location.split('/').next().unwrap_or_default();
        let name = host.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix(':');
        let name = name.unwrap_or(host).trim_matches(['[', ']']);
        name == "localhost" || name.parse().is_ok_and(|address: IpAddr| address.is_loopback())
    }

    /// The address of a WebSocket there.
    pub fn socket(&self, path: &str) -> String {
        format!("{}://{}{path}", if self.is_secure { "wss" } else { "ws" }, self.location)
    }
}

impl From<SocketAddr> for ServerUrl {
    fn from(address: SocketAddr) -> Self {
        Self { is_secure: false, location: format!("{address}/") }
    }
}

impl FromStr for ServerUrl {
    type Err = LinkError;

    /// Takes `http`, `https`, `ws`, `wss` or no scheme. Drops `index.html`, a query and a fragment.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let host = host.to_ascii_lowercase();
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            // A port or a numeric address is most likely on the local network, with no certificate.
            "" => !host.contains(':') && host != "localhost" && host.contains(char::is_alphabetic),
            _ => return Err(LinkError::BadServer),
        };
        let has_only = |text: &str, symbols: &str| {
            text.chars().all(|c| c.is_ascii_alphanumeric() || symbols.contains(c))
        };
        if host.is_empty() || !has_only(&host, ".-_:[]") || !has_only(path, "/.-_~%+@") {
            return Err(LinkError::BadServer);
        }
        let folder = path.trim_end_matches("index.html").trim_matches('/');
        let location = if folder.is_empty() { host } else { format!("{host}/{folder}") } + "/";
        Ok(Self { is_secure, location })
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.location)
    }
}

//! Opens a WebSocket on whichever of a host's addresses answers first.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;

use futures_util::future::select_ok;
use tokio::net::{TcpStream, lookup_host};
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::http::Uri;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, client_async_tls_with_config};

/// How long each address has to itself before the next is tried too, as RFC 8305 advises.
const HEAD_START: Duration = Duration::from_millis(250);
/// This bounds the memory that a server can fill with one message.
const LARGEST_MESSAGE: usize = 64 * 1024;

pub(super) type SocketError = Box<dyn Error + Send + Sync>;

/// `wss` trusts the system's roots, and Mozilla's as well, since a fresh Windows has hardly any.
pub(super) async fn dial(
    address: &str,
) -> Result<WebSocketStream<MaybeTlsStream<TcpStream>>, SocketError> {
    let uri: Uri = address.parse()?;
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let addresses = lookup_host(format!("{}:{port}", uri.host().unwrap_or_default())).await?;
    let stream = first_to_answer(addresses.collect(), TcpStream::connect).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default()
        .max_message_size(Some(LARGEST_MESSAGE))
        .max_frame_size(Some(LARGEST_MESSAGE));
    Ok(client_async_tls_with_config(uri, stream, Some(config), None).await?.0)
}

async fn first_to_answer<T, F: Future<Output = io::Result<T>>>(
    addresses: Vec<SocketAddr>,
    connect: impl Fn(SocketAddr) -> F,
) -> io::Result<T> {
    if addresses.is_empty() {
        return Err(ErrorKind::NotFound.into());
    }
    let connect = &connect;
    let attempts = (0..).zip(addresses).map(|(earlier, address): (u32, _)| {
        Box::pin(async move {
            sleep(HEAD_START * earlier).await;
            connect(address).await
        })
    });
    Ok(select_ok(attempts).await?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_silent_address_and_a_closed_one_do_not_keep_a_good_one_waiting() {
        let at = |ports: &[u16]| ports.iter().map(|&port| ([127, 0, 0, 1], port).into()).collect();
        let connect = |address: SocketAddr| async move {
            match address.port() {
                1 => std::future::pending().await,
                2 => Err(ErrorKind::ConnectionRefused.into()),
                port => Ok(port),
            }
        };
        assert_eq!(first_to_answer(at(&[1, 2, 3]), connect).await.unwrap(), 3);
        let refused = first_to_answer(at(&[2]), connect).await.unwrap_err();
        assert_eq!(refused.kind(), ErrorKind::ConnectionRefused);
        assert!(first_to_answer(at(&[]), connect).await.is_err());
    }
}

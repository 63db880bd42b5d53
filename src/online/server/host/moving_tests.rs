//! A computer whose address changes while it hosts. Only Linux has more than one loopback address.
#![cfg(target_os = "linux")]

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Arc;

use super::*;

fn health(url: &ServerUrl) -> String {
    let address = url.to_string().replace("http://", "").replace('/', "");
    let mut stream = TcpStream::connect(address).unwrap();
    stream.write_all(b"GET /health HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn the_link_has_the_address_as_it_is_now_and_the_server_listens_there() {
    let route = Arc::new(Mutex::new(Some(IpAddr::from([127, 0, 0, 51]))));
    let seen = Arc::clone(&route);
    let host = Host::start_following(Box::new(move || *seen.lock().unwrap()), 0, None).unwrap();
    let first = host.url();
    assert!(first.to_string().starts_with("http://127.0.0.51:"));
    assert!(health(&first).ends_with("ok\n"));

    *route.lock().unwrap() = None;
    assert_eq!(host.url(), first);

    *route.lock().unwrap() = Some([127, 0, 0, 52].into());
    assert!(host.url().to_string().starts_with("http://127.0.0.52:"));
    assert!(health(&host.url()).ends_with("ok\n"));
}

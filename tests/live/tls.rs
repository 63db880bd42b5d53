//! The terminal over `wss://`, against a server that is too new for it.

use std::net::TcpListener;
use std::sync::Arc;
use std::thread;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use tokio_tungstenite::tungstenite;

use crate::harness::*;

/// Gives its address.
fn start_newer_server(certificate: &Certificate) -> String {
    let chain = CertificateDer::from_pem_file(certificate.folder().join("fullchain.pem")).unwrap();
    let key = PrivateKeyDer::from_pem_file(certificate.folder().join("privkey.pem")).unwrap();
    #[expect(deprecated, reason = "the terminal's provider is the only one that is built")]
    let config = ServerConfig::builder().with_no_client_auth().with_single_cert(vec![chain], key);
    let config = Arc::new(config.unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("wss://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for stream in listener.incoming() {
            let tls = ServerConnection::new(Arc::clone(&config)).unwrap();
            if let Ok(mut socket) = tungstenite::accept(StreamOwned::new(tls, stream.unwrap())) {
                assert!(socket.read().unwrap().to_text().unwrap().contains(r#""version":1"#));
                socket.send(r#"{"type":"refused","fault":"old_client"}"#.into()).unwrap();
            }
        }
    });
    address
}

#[test]
fn a_system_with_no_root_certificates_still_has_some_to_judge_by() {
    let certificate = Certificate::new("127.0.0.1");
    let invite = ["--invite", "--server", &start_newer_server(&certificate)];
    // It names a file of roots that is not there.
    let without_roots = Certificate::new("127.0.0.1");
    std::fs::remove_file(without_roots.folder().join("fullchain.pem")).unwrap();
    without_roots.trusting(&invite).finish().failed_with("invalid peer certificate: UnknownIssuer");
}

#[test]
fn only_a_trusted_certificate_gets_as_far_as_the_version() {
    let certificate = Certificate::new("127.0.0.1");
    let invite = ["--invite", "--server", &start_newer_server(&certificate)];
    certificate.trusting(&invite).finish().failed_with("older than the server. Update the game");
    Certificate::new("127.0.0.1").trusting(&invite).finish().failed_with("certificate");
}

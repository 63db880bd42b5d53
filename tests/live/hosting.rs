//! The nginx configuration of `docs/hosting.md`, with two servers and TLS.
#![cfg(target_os = "linux")]

use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use crate::harness::*;

const MANUAL: &str = include_str!("../../docs/hosting.md");

/// A loopback address that no other test uses, so none can take a port between here and nginx.
const FRONT: &str = "127.0.0.44";

/// Changes only the ports and the paths. Gives the address that takes TLS.
fn start_nginx(folder: &Path, servers: &[Server; 2], path: &str) -> (Process, String) {
    let free = [FRONT, FRONT, "::1", "::1"].map(|ip| TcpListener::bind((ip, 0)).unwrap());
    let [plain, secure, plain_v6, secure_v6] =
        free.map(|listener| listener.local_addr().unwrap().to_string());
    let site = MANUAL.split("```nginx").nth(1).unwrap().split("```").next().unwrap();
    let site = site
        .replace("127.0.0.1:8080", &servers[0].address)
        .replace("# server 10.0.0.2:8080", &format!("server {}", servers[1].address))
        .replace("location / {\n", &format!("location {path} {{\n"))
        .replace("listen [::]:80", &format!("listen {plain_v6}"))
        .replace("listen [::]:443", &format!("listen {secure_v6}"))
        .replace("listen 80", &format!("listen {plain}"))
        .replace("listen 443", &format!("listen {secure}"))
        .replace("/etc/letsencrypt/live/play.example.org", folder.to_str().unwrap());
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let scratch = scratch.map(|kind| format!("{kind}_temp_path {kind};")).concat();
    let whole = format!(
        "daemon off; master_process off; pid pid; events {{}} \
         http {{ access_log off; {scratch} {site} }}"
    );
    fs::write(folder.join("nginx.conf"), whole).unwrap();

    let mut command = Command::new(env::var("NGINX").unwrap_or("/usr/sbin/nginx".into()));
    let nginx =
        Process::start(command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder));
    assert!((0..100).any(|attempt| {
        std::thread::sleep(Duration::from_millis(10 * attempt));
        TcpStream::connect(&secure).is_ok()
    }));
    assert!(get(&plain, "/", "").contains("location: https://"));
    assert!(get(&plain_v6, "/", "").contains("location: https://"));
    assert!(TcpStream::connect(&secure_v6).is_ok());
    (nginx, secure)
}

#[test]
#[ignore = "needs nginx"]
fn terminals_play_over_wss_with_each_room_on_one_of_two_servers() {
    const GAMES: usize = 24;
    for path in ["/", "/play/"] {
        let certificate = Certificate::new(FRONT);
        let servers = [(); 2].map(|()| Server::start(&["--trust-proxy", "127.0.0.1"]));
        let (_nginx, front) = start_nginx(certificate.folder(), &servers, path);
        for _ in 0..GAMES {
            let mut x =
                certificate.trusting(&["--invite", "--server", &format!("wss://{front}{path}")]);
            let link = x.types("5").wait_for("Link: ");
            assert!(link.starts_with(&format!("https://{front}{path}#")));
            let mut o = certificate.trusting(&["--join", &link]);
            o.types("1");
            x.wait_for("Opponent plays 1.");
        }
        let rooms = servers.map(|server| {
            let count = "SELECT count(*) FROM rooms";
            database(&server.kill()).query_row(count, [], |row| row.get::<_, usize>(0)).unwrap()
        });
        assert!(rooms[0] > 0 && rooms[1] > 0 && rooms[0] + rooms[1] == GAMES, "{rooms:?}");
    }
}

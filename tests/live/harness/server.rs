//! The real server, on a port and in a folder of its own.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use tempfile::TempDir;

use super::{PATIENCE, Process};

pub struct Server {
    pub process: Process,
    /// Its host and port.
    pub address: String,
    pub data: TempDir,
}

impl Server {
    pub fn start(options: &[&str]) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), options)
    }

    pub fn start_in(data: TempDir, options: &[&str]) -> Self {
        Self::start_after("true", data, options)
    }

    /// `set_up` is a command for the shell that then becomes the server.
    pub fn start_after(set_up: &str, data: TempDir, options: &[&str]) -> Self {
        let mut process = Self::spawn_after(set_up, &data, options);
        let address = process.wait_for("Listening on http://").strip_suffix('/').unwrap().into();
        Self { process, address, data }
    }

    pub fn spawn(data: &TempDir, options: &[&str]) -> Process {
        Self::spawn_after("true", data, options)
    }

    fn spawn_after(set_up: &str, data: &TempDir, options: &[&str]) -> Process {
        // With that signal ignored, a limit on file size fails a write as a full disk does.
        let mut command = Command::new("sh");
        command.args(["-c", &format!(r#"trap "" XFSZ; {set_up} && exec "$0" "$@""#)]);
        command.arg(env!("CARGO_BIN_EXE_tic-tac-toe-server")).env("TIC_TAC_TOE_WEB", "");
        command.args(["--listen", "127.0.0.1:0", "--data"]).arg(data.path()).args(options);
        Process::start(&mut command)
    }

    pub fn is_healthy(&self) -> bool {
        get(&self.address, "/health", "").starts_with("http/1.1 200")
    }

    /// SIGTERM. Gives the log.
    pub fn stop(&mut self) -> String {
        self.process.signal("TERM");
        let ended = self.process.finish();
        assert_eq!(ended.status, Some(0), "{}", ended.errors);
        ended.errors
    }

    /// `kill -9`, which leaves only its folder.
    pub fn kill(self) -> TempDir {
        drop(self.process);
        self.data
    }
}

pub fn database(data: &TempDir) -> rusqlite::Connection {
    rusqlite::Connection::open(data.path().join("rooms.sqlite")).unwrap()
}

/// The whole response, in lower case. The path goes out exactly as it is given.
pub fn get(address: &str, path: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let request =
        format!("GET {path} HTTP/1.1\r\nhost: test\r\nconnection: close\r\n{headers}\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response.to_lowercase()
}

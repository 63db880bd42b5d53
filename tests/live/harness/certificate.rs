//! A certificate that lasts for one test. It needs the `openssl` program.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::process::{Process, cli};

pub struct Certificate(TempDir);

impl Certificate {
    pub fn new(ip: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let request = format!(
            "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test \
             -addext subjectAltName=IP:{ip} -addext basicConstraints=critical,CA:FALSE \
             -keyout privkey.pem -out fullchain.pem"
        );
        let made = Command::new("openssl").args(request.split(' ')).current_dir(&folder).output();
        assert!(made.unwrap().status.success());
        Self(folder)
    }

    /// It has `fullchain.pem` and `privkey.pem`.
    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    /// A terminal that trusts it.
    pub fn trusting(&self, arguments: &[&str]) -> Process {
        Process::start(cli(arguments).env("SSL_CERT_FILE", self.folder().join("fullchain.pem")))
    }
}

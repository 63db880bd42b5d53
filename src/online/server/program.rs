//! The server as a program of its own.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use super::{Limits, Server, Settings, StartError, web};

#[derive(Parser)]
#[command(name = "tic-tac-toe-server", version, about = "The server for live tic-tac-toe")]
struct Options {
    /// The address and port to listen on; port 0 takes any that is free
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,

    /// The folder to keep the games in
    #[arg(long, value_name = "DIR", default_value = "tic-tac-toe-data")]
    data: PathBuf,

    /// The web build to serve [default: the one installed with this program, if any]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,

    /// Believe the X-Forwarded-For header from this address; may be repeated
    #[arg(long, value_name = "IP")]
    trust_proxy: Vec<IpAddr>,

    #[command(flatten, next_help_heading = "Limits")]
    limits: Limits,
}

/// Reads the command line, then serves until it is told to stop.
pub fn run_server() -> ExitCode {
    match run(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            log(error);
            ExitCode::FAILURE
        }
    }
}

/// A log that cannot be written, as on a full disk, is no reason to stop serving.
pub(super) fn log(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "tic-tac-toe-server: {line}");
}

fn run(Options { listen, data, web, trust_proxy, limits }: Options) -> Result<(), StartError> {
    let listener = TcpListener::bind(listen).map_err(|error| StartError::Listen(listen, error))?;
    let web = web.or_else(web::find_build);
    let server = Server::open(Settings { data: Some(data), web, limits, proxies: trust_proxy })?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        let _ = writeln!(io::stdout(), "Listening on http://{}/", listener.local_addr()?);
        Ok(server.serve(listener, stop).await?)
    })
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}

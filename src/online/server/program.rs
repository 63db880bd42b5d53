//! The server as a program of its own.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use super::monitor::Log;
use super::{Limits, Server, Settings, StartError, store, web};

const LOG: Log = Log::StandardError;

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

    /// Serve counters for Prometheus at /metrics
    #[arg(long)]
    metrics: bool,

    /// Copy the games in --data to this new file and exit; a server may be running there
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,

    #[command(flatten, next_help_heading = "Limits")]
    limits: Limits,
}

/// Reads the command line, then serves until it is told to stop.
pub fn run_server() -> ExitCode {
    let options = Options::parse();
    let result = match &options.backup {
        Some(copy) => back_up(&options.data, copy),
        None => run(options).map_err(|error| error.to_string()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            LOG.line(error);
            ExitCode::FAILURE
        }
    }
}

fn back_up(data: &Path, copy: &Path) -> Result<(), String> {
    store::back_up(data, copy)
        .map_err(|error| format!("cannot back up {data:?} to {copy:?}: {error}"))
}

fn run(options: Options) -> Result<(), StartError> {
    let Options { listen, data, web, trust_proxy, metrics, mut limits, .. } = options;
    let listener = TcpListener::bind(listen).map_err(|error| StartError::Listen(listen, error))?;
    let address = listener.local_addr()?;
    let version = env!("CARGO_PKG_VERSION");
    LOG.line(format_args!("starting version {version} on {address}, with the games in {data:?}"));
    raise_file_limit(&mut limits)?;

    let web = web.or_else(web::find_build);
    let server = Server::open(Settings {
        data: Some(data),
        web,
        limits,
        proxies: trust_proxy,
        log: LOG,
        serves_metrics: metrics,
    })?;
    match &server.settings.web {
        Some(folder) if web::is_build(folder) => {}
        Some(folder) => {
            LOG.line(format_args!("warning: {folder:?} has no index.html, so browsers cannot play"))
        }
        None => LOG
            .line("warning: no web build was found, so browsers cannot play. Name one with --web"),
    }

    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        let _ = writeln!(io::stdout(), "Listening on http://{address}/");
        let (_, no_later_listeners) = tokio::sync::mpsc::unbounded_channel();
        server.serve(listener, no_later_listeners, stop).await
    })?;
    LOG.line("stopped");
    Ok(())
}

/// Where the hard limit is too low, the limits on connections come down to it.
fn raise_file_limit(limits: &mut Limits) -> io::Result<()> {
    let (wanted, needed) = (limits.max_connections, limits.files_needed());
    let files = rlimit::increase_nofile_limit(needed as u64)?;
    if files < needed as u64 {
        limits.fit_into(files as usize);
    }
    if limits.max_connections < wanted {
        LOG.line(format_args!(
            "warning: the limit of {files} open files allows {} connections, not {wanted}. \
             Raise it to {needed} with ulimit -n or LimitNOFILE",
            limits.max_connections
        ));
    }
    Ok(())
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

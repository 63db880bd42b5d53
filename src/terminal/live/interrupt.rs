//! Ctrl+C, which has to tell the friend before the program ends.

use std::sync::mpsc::Sender;
use std::{io, thread};

use super::Wake;

/// From now on, each press comes as a [`Wake`].
pub(super) fn catch(waker: Sender<Wake>) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut presses = {
        let _context = runtime.enter();
        #[cfg(unix)]
        let presses = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::interrupt());
        #[cfg(windows)]
        let presses = tokio::signal::windows::ctrl_c();
        presses?
    };
    let pass_on = async move {
        while presses.recv().await.is_some() && waker.send(Wake::Interrupted).is_ok() {}
    };
    thread::Builder::new().name("interrupt".into()).spawn(move || runtime.block_on(pass_on))?;
    Ok(())
}

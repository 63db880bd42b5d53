//! The client's WebSockets on the desktop. They share one thread, so that nothing here blocks.

mod dial;
mod task;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::{io, thread};

use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;

use super::{Client, SocketEvent, SocketId};
use task::{Socket, Waker};

/// Random bits from the operating system, for [`Client::new`].
pub fn random_bits() -> Option<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok()?;
    Some(u128::from_le_bytes(bytes))
}

pub struct Sockets {
    wake: Waker,
    open: BTreeMap<SocketId, Socket>,
    /// It starts with the first socket, and ends when the sender is dropped.
    thread: Option<(Handle, oneshot::Sender<()>)>,
    failure: Option<String>,
}

impl Sockets {
    /// `wake` is called from another thread whenever there is something for the client to hear.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), open: BTreeMap::new(), thread: None, failure: None }
    }

    /// Does what the client asks, then gives the next thing for it to hear.
    pub fn next_event(&mut self, client: &mut Client) -> Option<(SocketId, SocketEvent)> {
        self.open.retain(|&id, _| client.sockets().any(|(wanted, _)| wanted == id));
        for (id, address) in client.sockets() {
            if !self.open.contains_key(&id) {
                let socket = Socket::open(address, self.runtime(), Arc::clone(&self.wake));
                self.open.insert(id, socket);
            }
        }
        for (&id, socket) in &self.open {
            socket.send(client.outgoing(id));
        }
        self.open
            .iter_mut()
            .find_map(|(&id, socket)| Some((id, socket.receive(&mut self.failure)?)))
    }

    /// Why the last connection ended, in the system's words.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    fn runtime(&mut self) -> io::Result<Handle> {
        if let Some((runtime, _)) = &self.thread {
            return Ok(runtime.clone());
        }
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let (handle, (stop, stopped)) = (runtime.handle().clone(), oneshot::channel());
        thread::Builder::new().name("sockets".into()).spawn(move || runtime.block_on(stopped))?;
        self.thread = Some((handle.clone(), stop));
        Ok(handle)
    }
}

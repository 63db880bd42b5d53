//! Standard input on a thread of its own, which reads a line only when it is asked to.

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use super::Wake;
use crate::terminal::lines::read_line;

pub(super) struct Keyboard {
    requests: Sender<()>,
    pub is_reading: bool,
}

impl Keyboard {
    pub fn start(waker: Sender<Wake>) -> io::Result<Self> {
        let (requests, requested) = mpsc::channel();
        thread::Builder::new().name("keyboard".into()).spawn(move || {
            let mut lines = requested.iter().map(|()| read_line(&mut io::stdin().lock()));
            lines.try_for_each(|line| waker.send(Wake::Typed(line)))
        })?;
        Ok(Self { requests, is_reading: false })
    }

    /// The line will come as a [`Wake`].
    pub fn request_line(&mut self) {
        self.is_reading = self.is_reading || self.requests.send(()).is_ok();
    }
}

//! Standard input on a thread of its own, which reads a line only when it is asked to.

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use super::lines::{Typed, read_line};

pub(super) struct Keyboard {
    requests: Sender<()>,
    pub is_reading: bool,
}

impl Keyboard {
    /// Each line is sent to `lines`, in the form that `wrap` gives it.
    pub fn start<T: Send + 'static>(
        lines: Sender<T>,
        wrap: fn(io::Result<Typed>) -> T,
    ) -> io::Result<Self> {
        let (requests, requested) = mpsc::channel();
        thread::Builder::new().name("keyboard".into()).spawn(move || {
            requested.iter().all(|()| lines.send(wrap(read_line(&mut io::stdin().lock()))).is_ok())
        })?;
        Ok(Self { requests, is_reading: false })
    }

    pub fn request_line(&mut self) {
        self.is_reading = self.is_reading || self.requests.send(()).is_ok();
    }
}

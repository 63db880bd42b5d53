//! Writes saves in order, and off the frame where there are threads: a disk can take longer to
//! flush than a frame takes to draw.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::{Save, Storage, Trouble, store};

pub(super) struct Writer {
    storage: Arc<dyn Storage>,
    /// Only the newest state is worth writing.
    waiting: Option<Save>,
    running: Option<JoinHandle<Option<Trouble>>>,
}

impl Writer {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, waiting: None, running: None }
    }

    pub fn queue(&mut self, save: Save) {
        self.waiting = Some(save);
    }

    pub fn is_busy(&self) -> bool {
        self.waiting.is_some() || self.running.is_some()
    }

    /// Reports on a write that has ended, or starts the next.
    pub fn poll(&mut self) -> Option<Trouble> {
        if self.running.is_some() {
            return self.running.take_if(|write| write.is_finished())?.join().ok()?;
        }
        let save = self.waiting.take()?;
        let (storage, copy) = (Arc::clone(&self.storage), save.clone());
        self.running = thread::Builder::new().spawn(move || store(&*storage, &copy)).ok();
        // A browser has no threads to give, and its storage is quick.
        if self.running.is_none() { store(&*self.storage, &save) } else { None }
    }
}

/// Closing the window right after a move must not lose the move.
impl Drop for Writer {
    fn drop(&mut self) {
        if let Some(write) = self.running.take() {
            let _ = write.join();
        }
        if let Some(save) = self.waiting.take() {
            store(&*self.storage, &save);
        }
    }
}

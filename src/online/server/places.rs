//! The limits on players and watchers. A connection that has died in silence counts for a minute
//! more, so at a limit its owner's new one takes its place.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use super::limits::{Gate, Limits, Pass};
use super::secret::SecretHash;
use crate::online::Fault;
use crate::series::RoomCode;

/// One visitor of one room.
type Owner = (RoomCode, SecretHash);

pub(super) struct Places {
    gate: Gate,
    /// The oldest first.
    taken: Mutex<HashMap<Owner, Vec<Taken>>>,
}

struct Taken {
    from: IpAddr,
    _pass: Pass,
    /// Dropping it tells the [`Place`] that it is lost.
    holder: oneshot::Sender<()>,
}

/// One connection's place, which is given back when this is dropped.
pub(super) struct Place<'a> {
    places: &'a Places,
    owner: Owner,
    lost: oneshot::Receiver<()>,
}

impl Places {
    pub fn new(limits: &Limits) -> Self {
        let gate = Gate::new(limits.max_connections_per_address, limits.max_connections);
        Self { gate, taken: Mutex::default() }
    }

    pub fn take(&self, owner: Owner, from: IpAddr) -> Result<Place<'_>, Fault> {
        let mut taken = self.lock();
        let pass = self.gate.admit(Some(from)).or_else(|fault| {
            let theirs = taken.get_mut(&owner).ok_or(fault)?;
            let is_in_the_way = |old: &Taken| old.from == from || fault == Fault::ServerFull;
            drop(theirs.remove(theirs.iter().position(is_in_the_way).ok_or(fault)?));
            self.gate.admit(Some(from))
        })?;
        let (holder, lost) = oneshot::channel();
        taken.entry(owner.clone()).or_default().push(Taken { from, _pass: pass, holder });
        Ok(Place { places: self, owner, lost })
    }

    pub fn taken(&self) -> usize {
        self.gate.inside()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Owner, Vec<Taken>>> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Place<'_> {
    /// Waits until a newer connection has taken it.
    pub async fn lost(&mut self) {
        let _ = (&mut self.lost).await;
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.lost.close();
        let mut taken = self.places.lock();
        let Some(theirs) = taken.get_mut(&self.owner) else { return };
        theirs.retain(|place| !place.holder.is_closed());
        if theirs.is_empty() {
            taken.remove(&self.owner);
        }
    }
}

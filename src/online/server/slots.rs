//! The limits on players and watchers. A connection that has died unnoticed keeps its slot for up
//! to a minute. So at a limit, a visitor's new connection takes the slot of their old one.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use super::limits::{Limits, Permit, Quota};
use super::secret::SecretHash;
use crate::online::Fault;
use crate::series::RoomCode;

/// One visitor of one room.
type Owner = (RoomCode, SecretHash);

pub(super) struct Slots {
    quota: Quota,
    /// The oldest first.
    taken: Mutex<HashMap<Owner, Vec<Taken>>>,
}

struct Taken {
    from: IpAddr,
    _permit: Permit,
    /// Dropping it tells the [`Slot`] that it is lost.
    alive: oneshot::Sender<()>,
}

/// One connection's slot, which is given back when this is dropped.
pub(super) struct Slot<'a> {
    slots: &'a Slots,
    owner: Owner,
    lost: oneshot::Receiver<()>,
}

impl Slots {
    pub fn new(limits: &Limits) -> Self {
        let quota = Quota::new(limits.max_connections_per_address, limits.max_connections);
        Self { quota, taken: Mutex::default() }
    }

    pub fn take(&self, owner: Owner, from: IpAddr) -> Result<Slot<'_>, Fault> {
        let mut taken = self.lock();
        let permit = self.quota.admit(Some(from)).or_else(|fault| {
            let theirs = taken.get_mut(&owner).ok_or(fault)?;
            let is_in_the_way = |old: &Taken| old.from == from || fault == Fault::ServerFull;
            drop(theirs.remove(theirs.iter().position(is_in_the_way).ok_or(fault)?));
            self.quota.admit(Some(from))
        })?;
        let (alive, lost) = oneshot::channel();
        taken.entry(owner.clone()).or_default().push(Taken { from, _permit: permit, alive });
        Ok(Slot { slots: self, owner, lost })
    }

    pub fn taken(&self) -> usize {
        self.quota.inside()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Owner, Vec<Taken>>> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Slot<'_> {
    /// Waits until a newer connection has taken it.
    pub async fn lost(&mut self) {
        let _ = (&mut self.lost).await;
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        self.lost.close();
        let mut taken = self.slots.lock();
        let Some(theirs) = taken.get_mut(&self.owner) else { return };
        theirs.retain(|slot| !slot.alive.is_closed());
        if theirs.is_empty() {
            taken.remove(&self.owner);
        }
    }
}

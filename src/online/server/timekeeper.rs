//! The task that calls time in one room. It keeps the room in memory for as long as its clock
//! runs, so time is called even after everyone has gone.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use tokio::time::sleep_until;

use super::Server;
use super::rooms::Hold;

/// Starts it, if the room's clock needs one and has none.
pub(super) fn start_if_needed(server: &Arc<Server>, hold: &Hold) {
    let table = &hold.table;
    if table.deadline().is_none() || table.has_timekeeper.swap(true, Ordering::SeqCst) {
        return;
    }
    let (server, hold) = (Arc::clone(server), hold.clone());
    tokio::spawn(async move {
        keep_time(&server, &hold).await;
        hold.table.has_timekeeper.store(false, Ordering::SeqCst);
        // The clock may have started again while this one still had the job.
        if !*server.stopping.borrow() {
            start_if_needed(&server, &hold);
        }
    });
}

async fn keep_time(server: &Server, hold: &Hold) {
    let (table, store) = (&hold.table, &server.rooms.store);
    let (mut snapshots, mut stopping) = (table.snapshots.subscribe(), server.stopping.subscribe());
    while let Some(deadline) = table.deadline() {
        tokio::select! {
            biased;
            () = async { _ = stopping.wait_for(|&stops| stops).await } => {
                return table.put_clock_away(store, server.now()).await;
            }
            _ = snapshots.changed() => {}
            () = sleep_until(server.started + deadline) => table.keep_time(store, server.now()).await,
        }
    }
}

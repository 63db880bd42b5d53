//! Keeps settings and games between launches, and in step with any other window or tab.

mod achievements;
mod appearances;
mod document;
mod ids;
mod json;
mod ledger;
mod live;
mod storage;
mod transfer;
mod version_1;
mod version_3;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;

pub use document::Save;
pub use json::LARGEST_SAVE;
pub use storage::Storage;
pub use transfer::ImportGames;

use crate::app::Step;
use crate::app::awake::{Awake, keep_drawing};
use crate::app::rules::{Board, Saved, SavedElsewhere};
use crate::app::theme::Settings;
use crate::app::ui::{News, SaveTrouble};
use crate::online::Client;
use crate::series::{Date, Progress, Series};
use ledger::Ledger;
use storage::{JobResult, Known, read_and_write};

/// How often a last write goes back, if other windows keep getting in first.
const LAST_TRIES: usize = 10;
/// How long the window that was left may take to stop its clock and save the time.
const HANDOVER: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(transfer::import_games);
    app.add_systems(PreUpdate, take_result.in_set(Step::Think));
    app.add_systems(Update, (follow_focus, start_job).chain().after(Step::Paint));
    app.add_systems(PostUpdate, keep_drawing.run_if(|autosave: Res<Autosave>| autosave.is_busy()));
}

/// The web page holds a copy, to write once more when it is left.
#[derive(Resource, Clone)]
pub struct Autosave(Arc<Mutex<Keeper>>);

struct Keeper {
    storage: Arc<dyn Storage>,
    ledger: Ledger,
    /// With the progress that it set out with.
    job: Option<(Job, Progress)>,
    /// Something has changed here, or may have elsewhere.
    is_due: bool,
    /// The lasting trouble that the player has been told of.
    told: Option<SaveTrouble>,
}

/// A disk can take longer than a frame, so it gets a thread. A browser has none, but is quick.
enum Job {
    Running(JoinHandle<JobResult>),
    Done(Box<JobResult>),
}

/// Puts the saved game into the app, lets the launch `adjust` it, and saves it from then on.
pub fn resume(
    app: &mut App,
    storage: impl Storage,
    random: fn() -> Option<u128>,
    adjust: impl FnOnce(&mut Series, &mut Settings),
) {
    let luck = random().unwrap_or_default();
    let JobResult { theirs, troubles, .. } = read_and_write(&storage, &[], None);
    let mut base = theirs.unwrap_or_default();
    if base.bytes.is_empty() {
        base.save.stamp.origin = (luck >> 64) as u64;
    }
    let today = || Some(Date(chrono::Utc::now().timestamp()));
    let mut series = Series::resume(base.save.progress.clone(), luck as u64, today);
    let (mut settings, ledger) = (base.save.settings.clone(), Ledger::new(series.clone(), base));
    series.names.clone_from(&settings.names);
    adjust(&mut series, &mut settings);
    series.rename(&settings.names);

    let told = troubles.last().cloned();
    app.add_message::<News>().world_mut().write_message_batch(troubles.into_iter().map(News::Save));
    let keeper = Keeper { storage: Arc::new(storage), ledger, job: None, is_due: false, told };
    app.insert_resource(Autosave(Arc::new(Mutex::new(keeper))));
    app.insert_resource(Board::new(series, Client::new(random))).insert_resource(settings);
}

impl Autosave {
    pub(super) fn is_busy(&self) -> bool {
        let keeper = self.keeper();
        keeper.job.is_some() || keeper.is_due
    }

    /// Has the next frame look for another window's changes, and try a failed write again.
    pub fn look_again(&self) {
        self.keeper().is_due = true;
    }

    /// For a page that is being left, and may get no more frames. If it does, one takes the result.
    #[cfg(target_arch = "wasm32")]
    pub fn flush(&self) {
        if let Ok(mut keeper) = self.0.try_lock()
            && keeper.job.is_none()
        {
            keeper.ledger.series.record_time_used();
            let result = read_and_write(
                &*keeper.storage,
                &keeper.ledger.base.bytes,
                keeper.ledger.unsaved(),
            );
            keeper.job = Some((Job::Done(Box::new(result)), keeper.ledger.series.progress()));
        }
    }

    fn keeper(&self) -> MutexGuard<'_, Keeper> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Keeper {
    fn take(
        &mut self,
        result: JobResult,
        sent: Progress,
    ) -> (Option<SavedElsewhere>, Vec<SaveTrouble>) {
        let change = match (result.theirs, result.written) {
            (Some(theirs), _) => Some(self.ledger.take_theirs(theirs)),
            (None, Some(written)) => {
                self.told = None;
                Some(self.ledger.take_written(sent, written))
            }
            (None, None) => None,
        };
        self.is_due |= change.is_some() && self.ledger.unsaved().is_some();
        (change, result.troubles)
    }
}

impl Job {
    fn finish(self) -> JobResult {
        match self {
            Self::Running(thread) => thread.join().unwrap_or_default(),
            Self::Done(result) => *result,
        }
    }
}

fn take_result(
    mut commands: Commands,
    autosave: Res<Autosave>,
    mut settings: ResMut<Settings>,
    mut news: MessageWriter<News>,
) {
    let mut keeper = autosave.keeper();
    let has_ended =
        |(job, _): &mut _| !matches!(job, Job::Running(thread) if !thread.is_finished());
    let Some((job, sent)) = keeper.job.take_if(has_ended) else { return };
    let result = job.finish();
    // With another window's save in the way, the write is yet to be tried.
    if result.theirs.is_none() {
        commands.trigger(Saved(sent.list.clone()));
    }
    let (change, troubles) = keeper.take(result, sent);
    settings.set_if_neq(keeper.ledger.settings.clone());
    if let Some(change) = change.filter(|change| change.base != change.theirs) {
        commands.trigger(change);
    }
    for trouble in troubles {
        if keeper.told.replace(trouble.clone()).as_ref() != Some(&trouble) {
            news.write(News::Save(trouble));
        }
    }
}

/// Coming to the front is the time to show another window's results, and leaving it to save.
fn follow_focus(
    time: Res<Time<Real>>,
    board: Res<Board>,
    autosave: Res<Autosave>,
    mut events: MessageReader<WindowEvent>,
    mut awake: ResMut<Awake>,
    mut second_look: Local<Option<Duration>>,
) {
    if events.read().filter(|event| matches!(event, WindowEvent::WindowFocused(_))).count() > 0 {
        autosave.look_again();
        *second_look = board.series().times().map(|_| time.elapsed() + HANDOVER);
    }
    if second_look.take_if(|due| *due <= time.elapsed()).is_some() {
        autosave.look_again();
    } else if let Some(due) = *second_look {
        awake.wake_after(due - time.elapsed());
    }
}

fn start_job(board: Res<Board>, settings: Res<Settings>, autosave: Res<Autosave>) {
    let keeper = &mut *autosave.keeper();
    if board.is_changed() || settings.is_changed() {
        (keeper.ledger.series, keeper.ledger.settings) = (board.series().clone(), settings.clone());
        keeper.is_due |= keeper.ledger.unsaved().is_some();
    }
    // A running clock is no reason to write, but the last write has to know its time.
    keeper.ledger.series.set_time(board.series().now());
    if keeper.job.is_some() || !std::mem::take(&mut keeper.is_due) {
        return;
    }
    let (storage, Known { bytes, .. }, mine) =
        (Arc::clone(&keeper.storage), &keeper.ledger.base, keeper.ledger.unsaved());
    let bytes = Arc::clone(bytes);
    let work = move || read_and_write(&*storage, &bytes, mine);
    let started = thread::Builder::new().spawn(work.clone());
    let job = started.map_or_else(|_| Job::Done(Box::new(work())), Job::Running);
    keeper.job = Some((job, keeper.ledger.series.progress()));
}

/// Closing the window right after a move, or after a write has failed, must not lose the move.
impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((job, sent)) = self.job.take() {
            self.take(job.finish(), sent);
        }
        self.ledger.series.record_time_used();
        for _ in 0..LAST_TRIES {
            let Some(mine) = self.ledger.unsaved() else { return };
            let Some(theirs) =
                read_and_write(&*self.storage, &self.ledger.base.bytes, Some(mine)).theirs
            else {
                return;
            };
            self.ledger.take_theirs(theirs);
        }
    }
}

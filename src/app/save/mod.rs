//! Keeps settings, scores and games between launches.

mod document;
mod writer;

use std::io;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub(super) use document::{Flaw, Save};

use super::Step;
use super::rules::{Board, Notice};
use super::settings::Settings;
use crate::series::Series;
use writer::Writer;

/// In bytes. A real save is under 4 kB.
pub(super) const LARGEST_SAVE: usize = 1_000_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save_changes.after(Step::Rules).before(Step::Derive));
}

/// Somewhere to keep one document: a file, or the browser's storage.
pub(super) trait Storage: Send + Sync + 'static {
    /// The document, or enough of it to show that it is too large. `None` if there is none.
    fn read(&self) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the document wholly or not at all.
    fn write(&self, json: &str) -> io::Result<()>;
    /// Moves the document to a name that nothing else has, and returns that name.
    fn keep_aside(&self) -> io::Result<String>;
}

/// What the player should hear about their save.
#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error("Your save {0}, so it is kept aside as {1}.")]
    KeptAside(Flaw, String),
    #[error("Your save {0}. It is left alone, and this game is not saved.")]
    InTheWay(Flaw),
    #[error("The game cannot be saved here ({0}). You can still play.")]
    CannotWrite(io::ErrorKind),
}

#[derive(Resource)]
struct Autosave {
    /// The last state handed to the writer.
    latest: Save,
    writer: Writer,
    has_warned: bool,
}

/// Puts the saved game into the app, lets the launch `adjust` it, and saves it from then on.
pub(super) fn resume(app: &mut App, storage: impl Storage, adjust: impl FnOnce(&mut Series)) {
    let (save, trouble) = match load(&storage) {
        Ok(save) => (save.unwrap_or_default(), None),
        Err(trouble) => (Save::default(), Some(trouble)),
    };
    let mut series = Series::resume(save.progress);
    app.insert_resource(Autosave {
        latest: Save { settings: save.settings, progress: series.progress() },
        writer: Writer::new(Arc::new(storage)),
        has_warned: matches!(trouble, Some(Trouble::InTheWay(_))),
    });
    adjust(&mut series);
    app.insert_resource(Board::from(series)).insert_resource(save.settings);
    if let Some(trouble) = trouble {
        app.insert_resource(Notice::News(trouble.to_string()));
    }
}

/// Reads the save. One that cannot be used is moved out of harm's way, if that can be done.
fn load(storage: &dyn Storage) -> Result<Option<Save>, Trouble> {
    let bytes = storage.read().map_err(|_| Flaw::Unreadable);
    bytes.and_then(|bytes| bytes.as_deref().map(Save::from_json).transpose()).map_err(|flaw| {
        storage.keep_aside().map_or(Trouble::InTheWay(flaw), |name| Trouble::KeptAside(flaw, name))
    })
}

/// Looks before it writes, since a newer version in another window may have saved meanwhile.
fn store(storage: &dyn Storage, save: &Save) -> Option<Trouble> {
    let trouble = load(storage).err();
    if matches!(trouble, Some(Trouble::InTheWay(_))) {
        return trouble;
    }
    let written = save.to_json().map_err(io::Error::from).and_then(|json| storage.write(&json));
    trouble.or(written.err().map(|error| Trouble::CannotWrite(error.kind())))
}

fn save_changes(
    board: Res<Board>,
    settings: Res<Settings>,
    mut autosave: ResMut<Autosave>,
    mut notice: ResMut<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if board.is_changed() || settings.is_changed() {
        let save = Save { settings: *settings, progress: board.progress() };
        if save != autosave.latest {
            autosave.writer.queue(save.clone());
            autosave.latest = save;
        }
    }
    if let Some(trouble) = autosave.writer.poll() {
        let is_lasting = !matches!(trouble, Trouble::KeptAside(..));
        if !(is_lasting && autosave.has_warned) {
            *notice = Notice::News(trouble.to_string());
        }
        autosave.has_warned |= is_lasting;
    }
    if autosave.writer.is_busy() {
        redraw.write(RequestRedraw);
    }
}

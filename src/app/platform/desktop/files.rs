//! Exports the games to the folder for downloads, and imports a file that is picked or dropped.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::window::WindowEvent;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::Step;
use crate::app::input::PlatformTask;
use crate::app::platform::save::{Autosave, ImportGames, LARGEST_SAVE};
use crate::app::ui::{Flaw, News};

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    app.insert_resource(Downloads(dirs::download_dir().or_else(dirs::home_dir)));
    app.insert_non_send(PickedFiles { sender, receiver });
    app.add_observer(export).add_observer(pick_file);
    app.add_systems(PreUpdate, import_files.in_set(Step::Think));
}

/// The folder that exports go to.
#[derive(Resource)]
pub struct Downloads(pub Option<PathBuf>);

/// The answers of the file dialog, which has a thread of its own so that the game goes on.
struct PickedFiles {
    sender: Sender<Option<PathBuf>>,
    receiver: Receiver<Option<PathBuf>>,
}

fn export(
    task: On<PlatformTask>,
    autosave: Res<Autosave>,
    downloads: Res<Downloads>,
    mut news: MessageWriter<News>,
) {
    if *task == PlatformTask::Export {
        news.write(match write_new_file(downloads.0.as_deref(), &autosave.export()) {
            Ok(path) => News::Exported(path.display().to_string()),
            Err(error) => News::NotExported(error.kind()),
        });
    }
}

/// It replaces no earlier export, and only its owner can read it, as it has the seats' secrets.
fn write_new_file(folder: Option<&Path>, json: &str) -> io::Result<PathBuf> {
    let prefix = format!("tic-tac-toe-games-{}-", chrono::Local::now().date_naive());
    let mut name = tempfile::Builder::new();
    name.prefix(&prefix).rand_bytes(4).suffix(".json");
    let mut file = name.tempfile_in(folder.ok_or(ErrorKind::NotFound)?)?;
    file.write_all(json.as_bytes())?;
    Ok(file.keep()?.1)
}

fn pick_file(
    task: On<PlatformTask>,
    picked: NonSend<PickedFiles>,
    proxy: Option<Res<EventLoopProxyWrapper>>,
) {
    // Without an event loop there is no desktop to show a dialog on.
    let Some(proxy) = proxy.filter(|_| *task == PlatformTask::Import) else { return };
    let (sender, waker) = (picked.sender.clone(), (*proxy).clone());
    let dialog = rfd::AsyncFileDialog::new().add_filter("JSON", &["json"]).pick_file();
    let _ = thread::Builder::new().spawn(move || {
        let _ = sender.send(block_on(dialog).map(PathBuf::from));
        let _ = waker.send_event(WinitUserEvent::WakeUp);
    });
}

fn import_files(
    mut commands: Commands,
    picked: NonSend<PickedFiles>,
    mut events: MessageReader<WindowEvent>,
    mut news: MessageWriter<News>,
) {
    let dropped = events.read().filter_map(|event| match event {
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            Some(Some(path_buf.clone()))
        }
        _ => None,
    });
    for path in dropped.chain(picked.receiver.try_iter()) {
        match path.as_deref().map(read_file) {
            Some(Ok(bytes)) => commands.trigger(ImportGames(bytes)),
            Some(Err(_)) => _ = news.write(News::NotImported(Flaw::Unreadable)),
            None => _ = news.write(News::NoFileChosen),
        }
    }
}

/// As much of it as shows whether it is too large.
pub(super) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

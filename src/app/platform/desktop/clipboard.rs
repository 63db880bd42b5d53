//! Copy and paste, through Bevy's clipboard.

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;

use crate::app::input::PlatformTask;
use crate::app::platform::clipboard::OpenText;
use crate::app::rules::Board;
use crate::app::ui::News;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(run_task);
}

fn run_task(
    task: On<PlatformTask>,
    mut commands: Commands,
    board: Res<Board>,
    mut clipboard: ResMut<Clipboard>,
    mut news: MessageWriter<News>,
) {
    let text = match (board.series().current().open_room(), board.series().turn_link()) {
        (Some(live), _) => live.link.to_string(),
        (None, Some(link)) => link.to_string(),
        (None, None) => board.series().study_link().unwrap_or(board.series().game().written()),
    };
    let is_being_set_up =
        board.live().is_some_and(|view| !view.can_share) && !board.series().is_over();
    news.write(match *task {
        PlatformTask::Copy | PlatformTask::Share if is_being_set_up => News::NoLinkYet,
        PlatformTask::Copy | PlatformTask::Share
            if board.series().game().moves().is_empty()
                && !board.series().seats().opponent.is_far() =>
        {
            News::NothingToCopy
        }
        PlatformTask::Copy | PlatformTask::Share => {
            clipboard.set_text(text).map_or(News::NoClipboard, |()| News::Copied)
        }
        // On the desktop the answer is there at once.
        PlatformTask::Paste => match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) => return commands.trigger(OpenText(text)),
            Some(Err(ClipboardError::ContentNotAvailable | ClipboardError::ConversionFailure)) => {
                News::NothingToPaste
            }
            Some(Err(_)) | None => News::NoClipboard,
        },
        PlatformTask::Export | PlatformTask::Import | PlatformTask::AllowNotifications => return,
    });
}

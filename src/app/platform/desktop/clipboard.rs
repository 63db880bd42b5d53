//! Copy and paste, through Bevy's clipboard.

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;

use crate::app::input::Errand;
use crate::app::platform::clipboard::OpenText;
use crate::app::rules::Board;
use crate::app::ui::News;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(run_errand);
}

fn run_errand(
    errand: On<Errand>,
    mut commands: Commands,
    board: Res<Board>,
    mut clipboard: ResMut<Clipboard>,
    mut news: MessageWriter<News>,
) {
    let text = match (board.current().open_room(), board.turn_link()) {
        (Some(live), _) => live.link.to_string(),
        (None, Some(link)) => link.to_string(),
        (None, None) => board.game().written(),
    };
    let is_being_set_up = board.live().is_some_and(|view| !view.can_share) && !board.is_over();
    news.write(match *errand {
        Errand::Copy | Errand::Share if is_being_set_up => News::NoLinkYet,
        Errand::Copy | Errand::Share
            if board.game().moves().is_empty() && !board.seats().opponent.is_far() =>
        {
            News::NothingToCopy
        }
        Errand::Copy | Errand::Share => {
            clipboard.set_text(text).map_or(News::NoClipboard, |()| News::Copied)
        }
        // On the desktop the answer is there at once.
        Errand::Paste => match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) => return commands.trigger(OpenText(text)),
            Some(Err(ClipboardError::ContentNotAvailable | ClipboardError::ConversionFailure)) => {
                News::NothingToPaste
            }
            Some(Err(_)) | None => News::NoClipboard,
        },
        Errand::Export | Errand::Import | Errand::AllowNotifications => return,
    });
}

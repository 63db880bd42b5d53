//! What pasted text means. Each platform reaches the clipboard in its own way.

use bevy::prelude::*;

use crate::app::rules::Sheet;
use crate::app::ui::News;
use crate::game::Game;
use crate::series::{Intent, Link, Seats};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_text);
}

/// Text from the clipboard or from the page's address.
#[derive(Event)]
pub struct OpenText(pub String);

fn open_text(
    text: On<OpenText>,
    mut intents: MessageWriter<Intent>,
    mut news: MessageWriter<News>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let intent = match Link::find(&text.0) {
        Some(link) => link.map(Intent::Join).map_err(News::BadInvitation),
        None if text.0.trim().is_empty() => Err(News::NothingToPaste),
        None => Game::read(&text.0, None)
            .map(|game| Intent::Open(game, Seats::default()))
            .map_err(News::NotAGame),
    };
    match intent {
        Ok(intent) => _ = intents.write(intent),
        Err(fault) => _ = news.write(fault),
    }
    NextState::set_if_neq(&mut sheet, Sheet::Closed);
}

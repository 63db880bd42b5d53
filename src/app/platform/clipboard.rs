//! What pasted text means. Each platform reaches the clipboard in its own way.

use bevy::prelude::*;

use crate::app::rules::Sheet;
use crate::app::ui::News;
use crate::game::Game;
use crate::series::{Intent, Link, Seats, TurnLink, read_study_link};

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
    let text = text.0.as_str();
    let intent = if let Some(link) = Link::find(text) {
        link.map(Intent::Join).map_err(News::BadInvitation)
    } else if let Some(link) = TurnLink::find(text) {
        link.map(Intent::OpenTurn).map_err(News::NotAGame)
    } else if let Some(link) = read_study_link(text) {
        link.map(Intent::Learn).map_err(News::BadPuzzle)
    } else if text.trim().is_empty() {
        Err(News::NothingToPaste)
    } else {
        let game = Game::read(text, None).map_err(News::NotAGame);
        game.map(|game| Intent::Open(game, Seats::default()))
    };
    match intent {
        Ok(intent) => _ = intents.write(intent),
        Err(fault) => _ = news.write(fault),
    }
    NextState::set_if_neq(&mut sheet, Sheet::Closed);
}

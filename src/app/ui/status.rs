//! The line that says whose turn it is or who has won, and the window's title.

use bevy::prelude::*;

use super::widgets::{Words, centred, text};
use super::words::{self, Names};
use crate::app::Step;
use crate::app::rules::Board;
use crate::app::theme::{CurrentLanguage, Ink, Layout, Settings, Type};
use crate::language::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_status.run_if(super::players_changed), set_title.run_if(resource_changed::<Board>))
            .in_set(Step::Show),
    );
}

#[derive(Component)]
struct Status;

pub(super) fn line() -> impl Bundle {
    (Name::new("Status"), Status, text(Phrase::NONE, Type::Title, Ink::Text), centred())
}

fn show_status(
    board: Res<Board>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    language: Res<CurrentLanguage>,
    mut status: Single<&mut Words, With<Status>>,
) {
    // A long name gives way, so that the line stays one line.
    let names = Names::new(&settings, board.series().current());
    let without_name = language.say(&words::status(board.series(), &names.map(|_| String::new())));
    let room = layout.header.width() - Type::Title.width(&without_name, &layout) - 4.0;
    let names = names.map(|name| Type::Title.shorten(&language.say(name), room, &layout));
    status.set_if_neq(Words(words::status(board.series(), &names)));
}

fn set_title(board: Res<Board>, mut window: Single<&mut Window>) {
    window.title = words::title(board.series());
}

//! The line that says whose turn it is or who has won, and the window's title.

use bevy::prelude::*;

use super::widgets::{centred, set_text, text};
use super::words::{self, Names};
use crate::app::Step;
use crate::app::rules::Board;
use crate::app::theme::{Ink, Layout, Settings, Type};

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
    (Name::new("Status"), Status, text("", Type::Title, Ink::Text), centred())
}

fn show_status(
    board: Res<Board>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    mut status: Single<&mut Text, With<Status>>,
) {
    // A long name gives way, so that the line stays one line.
    let width = |text: &str| Type::Title.width(text, &layout);
    let names = Names::new(&settings, board.current());
    let around = width(&words::status(&board, &names.map(|_| String::new())));
    let room = layout.header.width() - around - 4.0;
    set_text(
        &mut status,
        &words::status(&board, &names.map(|name| Type::Title.shorten(name, room, &layout))),
    );
}

fn set_title(board: Res<Board>, mut window: Single<&mut Window>) {
    window.title = words::title(&board);
}

//! The line that says whose turn it is or who has won, and the window's title.

use bevy::prelude::*;

use super::widgets::{Words, centred, column, text};
use super::words::{self, Names};
use crate::app::Step;
use crate::app::rules::Board;
use crate::app::theme::{Ink, LINE_HEIGHT, Layout, Ruler, Settings, Type};
use crate::language::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_status.run_if(super::players_changed), set_title.run_if(resource_changed::<Board>))
            .in_set(Step::Show),
    );
}

#[derive(Component)]
struct StatusArea;

#[derive(Component)]
struct Status;

pub(super) fn line() -> impl Bundle {
    let line = (Name::new("Status"), Status, text(Phrase::NONE, Type::Title, Ink::Text), centred());
    (StatusArea, Node::default(), children![line])
}

fn show_status(
    board: Res<Board>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    mut ruler: Ruler,
    mut status: Single<&mut Words, With<Status>>,
    mut area: Single<&mut Node, With<StatusArea>>,
) {
    // Beside the board it has two lines, so a name can have one to itself. A long name gives way.
    let lines = if layout.is_wide { 2.0 } else { 1.0 };
    let min_height = px(lines * LINE_HEIGHT * Type::Title.size(&layout));
    area.set_if_neq(Node {
        min_height,
        flex_shrink: 0.0,
        // Across from the list of moves, it starts level with the board.
        justify_content: if layout.has_move_list() {
            JustifyContent::Start
        } else {
            JustifyContent::End
        },
        ..column(0.0)
    });
    let names = Names::new(&settings, board.series().current());
    let without_name = words::status(&board, &names.map(|_| String::new()));
    let beside_name = if layout.is_wide { 0.0 } else { ruler.width(&without_name, Type::Title) };
    let room = layout.header.width() - beside_name - 4.0;
    let names = names.map(|name| ruler.shorten(name, Type::Title, room));
    status.set_if_neq(Words(words::status(&board, &names)));
}

fn set_title(board: Res<Board>, mut window: Single<&mut Window>) {
    window.title = words::title(board.series());
}

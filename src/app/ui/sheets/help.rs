//! The rules of each board, with pictures.

use bevy::prelude::*;

use super::{Sheets, refresh};
use crate::app::Step;
use crate::app::rendering::Picture;
use crate::app::rules::{Board, Sheet};
use crate::app::theme::{Ink, Type};
use crate::app::ui::widgets::*;
use crate::game::{Game, Help, Variant};
use crate::language::{Phrase, say};
use crate::series::Seats;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>();
    app.add_systems(OnEnter(Sheet::Help), spawn_help);
    app.add_systems(OnEnter(Sheet::Closed), |mut reading: ResMut<Reading>| reading.0 = None);
    app.add_systems(
        PreUpdate,
        refresh
            .run_if(resource_changed::<Reading>)
            .run_if(in_state(Sheet::Help))
            .after(Step::Rules),
    );
}

/// Until a board is chosen, it is the one that is being played.
#[derive(Resource, Default)]
struct Reading(Option<Variant>);

fn spawn_help(mut sheets: Sheets, board: Res<Board>, reading: Res<Reading>) {
    let variant = reading.0.unwrap_or(board.series().game().variant());
    let mut sheet = sheets.open_tab(0);
    let (space, foot) = (sheet.space, sheet.foot);
    sheet.board_options(variant, |reading: &mut Reading, variant| reading.0 = Some(variant));
    let keys = wide_button("Keys", say!("help-keys"), ButtonLook::Plain);
    let keys = sheet.foot((keys, opens(Sheet::Keys))).id();
    sheet.commands.entity(foot).insert_child(0, keys);

    let game = |moves| Game::from_notation(variant, moves).unwrap_or_else(|_| Game::new(variant));
    let lessons = (1..).zip(variant.description().help).map(|(number, help)| {
        let illustration = match *help {
            Help::Text => None,
            Help::Picture(moves) => Some(Picture::Game(game(moves), Seats::default())),
            Help::Sending(moves) => Some(Picture::Sending(game(moves))),
        };
        (illustration, Phrase::of_board(variant, &format!("help-{number}")))
    });
    let size = if space.is_short { 112.0 } else { 150.0 };
    for (illustration, words) in lessons.chain([(None, say!("help-coach"))]) {
        let is_beside = illustration.is_some() && !space.is_narrow;
        let node = if is_beside { row(12.0) } else { column(6.0) };
        let mut lesson =
            sheet.body(Node { flex_shrink: 0.0, justify_content: JustifyContent::Start, ..node });
        if let Some(illustration) = illustration {
            lesson.with_child(picture(
                illustration,
                Node { align_self: AlignSelf::Center, margin: px(6).vertical(), ..square(size) },
            ));
        }
        lesson.with_child(text(words, Type::Body, Ink::Text));
    }
}

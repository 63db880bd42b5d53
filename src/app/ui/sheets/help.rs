//! The rules of each board, with pictures, and the keys.

use bevy::prelude::*;

use super::parts::paragraph;
use super::{OpenSheet, Sheets, refresh};
use crate::app::Step;
use crate::app::rendering::Picture;
use crate::app::rules::{Board, Sheet};
use crate::app::theme::{Ink, Layout, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words::{self, help::*};
use crate::game::{Game, Variant};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Board(Variant),
    Keys,
}

/// Until a topic is chosen, it is the board that is being played.
#[derive(Resource, Default)]
struct Reading(Option<Topic>);

fn spawn_help(mut sheets: Sheets, board: Res<Board>, layout: Res<Layout>, reading: Res<Reading>) {
    let topic = reading.0.unwrap_or(Topic::Board(board.game().variant()));
    let topics = || Variant::ALL.iter().copied().map(Topic::Board).chain([Topic::Keys]);
    let mut sheet = sheets.open_tab(topics().take_while(|&other| other != topic).count());
    let labels = topics().map(|topic| (words::topic(topic).to_owned(), topic));
    sheet.options("", labels, topic, |reading: &mut Reading, topic| reading.0 = Some(topic));

    let Topic::Board(variant) = topic else { return add_keys(&mut sheet) };
    let game = |moves| Game::from_notation(variant, moves).unwrap_or_else(|_| Game::new(variant));
    let board = |moves| Some(Picture::Game(game(moves), Seats::default()));
    let lessons = match variant {
        Variant::Classic => {
            vec![(board("1 2 5 3 9"), CLASSIC_WIN), (board("1 2 3 5 4 6 8 7 9"), CLASSIC_DRAW)]
        }
        Variant::Vanishing => {
            vec![(board("1 4 2 5 9 7"), VANISHING_FADING), (board("1 4 2 5 9 7 3"), VANISHING_GONE)]
        }
        Variant::Ultimate => vec![
            (Some(Picture::Sending(game("53"))), ULTIMATE_SENDING),
            (board("51 15 59 95 55 37"), ULTIMATE_CLOSED),
            (None, ULTIMATE_WIN),
            (None, ULTIMATE_NUMBERS),
        ],
    };
    let size = if layout.is_compact { 112.0 } else { 150.0 };
    for (illustration, words) in lessons.into_iter().chain([(None, COACH)]) {
        let mut lesson = sheet.body(Node {
            flex_shrink: 0.0,
            justify_content: JustifyContent::Start,
            ..row(12.0)
        });
        if let Some(illustration) = illustration {
            lesson.with_child(picture(illustration, square(size)));
        }
        lesson.with_child(text(words, Type::Body, Ink::Text));
    }
}

fn add_keys(sheet: &mut OpenSheet) {
    for (keys, meaning) in KEYS {
        let term = (
            text(keys, Type::Strong, Ink::Text),
            Node { width: percent(42), flex_shrink: 0.0, ..default() },
        );
        sheet.body((
            Node { flex_shrink: 0.0, column_gap: px(8), ..default() },
            children![term, text(meaning, Type::Body, Ink::Text)],
        ));
    }
    sheet.body(paragraph(ON_A_MAC, Ink::QuietText));
}

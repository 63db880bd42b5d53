//! The rules of each board, with pictures, and the keys.

use bevy::prelude::*;

use super::parts::paragraph;
use super::{OpenSheet, Sheets, refresh};
use crate::app::Step;
use crate::app::rendering::Picture;
use crate::app::rules::{Board, Sheet};
use crate::app::theme::{Ink, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words::kind_name;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Board(Variant),
    Keys,
}

/// Until a topic is chosen, it is the board that is being played.
#[derive(Resource, Default)]
struct Reading(Option<Topic>);

fn spawn_help(mut sheets: Sheets, board: Res<Board>, reading: Res<Reading>) {
    let played = board.series().game().variant();
    let topic = reading.0.unwrap_or(Topic::Board(played));
    let topics = || played.among_kinds().into_iter().map(Topic::Board).chain([Topic::Keys]);
    let mut sheet = sheets.open_tab(topics().take_while(|&other| other != topic).count());
    let label = |topic| match topic {
        Topic::Board(variant) => kind_name(variant),
        Topic::Keys => say!("help-keys"),
    };
    let labels = topics().map(|topic| (label(topic), topic));
    let (space, read) = (sheet.space, |reading: &mut Reading, topic| reading.0 = Some(topic));
    let mut options = sheet.options("Topic", None, labels, topic, read);
    if space.is_narrow {
        // Wrapping would leave the last topic alone in its row.
        options.entry::<Node>().and_modify(|mut node| {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::fr(3, 1.0);
        });
    }

    let Topic::Board(variant) = topic else { return add_keys(&mut sheet) };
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

fn add_keys(sheet: &mut OpenSheet) {
    let keys = [
        (say!("keys-digits"), say!("keys-digits-do")),
        (say!("keys-arrows"), say!("keys-arrows-do")),
        (say!("keys-tab"), say!("keys-tab-do")),
        (say!("keys-undo"), say!("keys-undo-do")),
        (say!("keys-copy"), say!("keys-copy-do")),
        (say!("keys-letters"), say!("keys-letters-do")),
        (say!("keys-step"), say!("keys-step-do")),
        (say!("keys-ends"), say!("keys-ends-do")),
        (say!("keys-mistake"), say!("keys-mistake-do")),
        (say!("keys-page"), say!("keys-page-do")),
        (say!("keys-help"), say!("keys-help-do")),
        (say!("keys-full-screen"), say!("keys-full-screen-do")),
    ];
    for (keys, meaning) in keys {
        let term = (
            text(keys, Type::Strong, Ink::Text),
            Node { width: percent(42), flex_shrink: 0.0, ..default() },
        );
        sheet.body((
            Node { flex_shrink: 0.0, column_gap: px(8), ..default() },
            children![term, text(meaning, Type::Body, Ink::Text)],
        ));
    }
    sheet.body(paragraph(say!("help-mac"), Ink::QuietText));
}

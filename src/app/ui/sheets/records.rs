//! The player's record on each board against each opponent.

use bevy::prelude::*;

use super::OpenSheet;
use super::parts::{opponent_icon, paragraph};
use crate::app::rendering::{Mood, Picture};
use crate::app::theme::{Ink, Settings, Tone, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words::{Names, games};
use crate::choice::Choice;
use crate::game::Variant;
use crate::language::say;
use crate::series::{Colour, GameList, Opponent, Score};

pub(super) fn add_records(sheet: &mut OpenSheet, list: &GameList, settings: &Settings) {
    let names = &settings.names;
    let mut rivalries: Vec<_> = list.latest_first().map(|entry| entry.rivalry()).collect();
    rivalries.extend(list.older.keys());
    rivalries.sort_by_key(|&(variant, opponent)| {
        let board = Variant::ALL.iter().position(|&other| other == variant);
        (board, Opponent::IDS.iter().position(|&(other, _)| other == opponent))
    });
    rivalries.dedup();
    rivalries.retain(|&rivalry| list.record(rivalry, names).games() > 0);
    let whose = list.is_shared(names).then(|| Names::first(settings));
    if rivalries.is_empty() {
        // Where others have results, it has to say who has none.
        let words = match whose.clone() {
            Some(name) => games::record(Score::default(), Some(name)),
            None => say!("no-records"),
        };
        sheet.body((paragraph(words, Ink::Text), centred()));
    }
    // The game on the screen may be between other people, in other colours.
    let colour = settings.appearances.of(0, &names[0]).colour;
    for rivalry in rivalries {
        let score = list.record(rivalry, names);
        let node = Node {
            flex_shrink: 0.0,
            padding: px(8).all(),
            border_radius: BorderRadius::all(px(RADIUS)),
            ..row(10.0)
        };
        let mut record = sheet.body((Name::new("Record"), node, Surface::plain(Ink::Tile)));
        match rivalry.1 {
            Opponent::Computer(level) => {
                record.with_child(picture(Picture::Robot(level, Mood::Calm), square(36.0)))
            }
            other => record.with_child(icon(opponent_icon(other), 36.0, Ink::QuietText)),
        };
        record.with_child((
            Node { min_width: px(0), flex_grow: 1.0, flex_basis: px(0), ..column(3.0) },
            children![
                text(games::rivalry(rivalry), Type::Strong, Ink::Text),
                text(games::record(score, whose.clone()), Type::Small, Ink::Text),
                shares(score, colour),
            ],
        ));
    }
}

/// A bar of wins, draws and losses.
fn shares(Score { wins, losses, draws }: Score, own: Colour) -> impl Bundle {
    let share = |games: u32, ink| {
        let node = Node { flex_grow: games as f32, border_radius: BorderRadius::MAX, ..default() };
        (node, Surface::plain(ink))
    };
    (
        Node { height: px(6), ..default() },
        children![
            share(wins, Ink::Colour(own, Tone::Full)),
            share(draws, Ink::Edge),
            share(losses, Ink::Text),
        ],
    )
}

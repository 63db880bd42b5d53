//! The score, in three boxes. The opponent's is also the button that changes the opponent.

use bevy::prelude::*;

use super::buttons::{ControlButton, frame};
use super::widgets::{Icon, MEDIUM_TEXT, SMALL_TEXT, icon, row, set_text, text};
use crate::app::controls::{Controls, Slot};
use crate::app::layout::{BUTTON_HEIGHT, SPACE_M, SPACE_S};
use crate::app::palette::Ink;
use crate::app::rules::Board;
use crate::app::typeface::Typeface;
use crate::game::Mark;

/// The box that a text or an icon belongs to.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Tally {
    Own,
    Draws,
    Opponent,
}

#[derive(Component, Clone, Copy)]
pub(super) enum Field {
    Name,
    Count,
    /// The opponent's level, or an invitation to change.
    Link,
}

pub(super) fn boxes(typeface: &Typeface) -> impl Bundle + use<> {
    let plain = |grow| {
        (
            Node { flex_grow: grow, flex_basis: px(0), min_height: px(BUTTON_HEIGHT), ..row(0.0) },
            Pickable::IGNORE,
        )
    };
    (
        Name::new("Score"),
        children![
            (plain(1.0), children![content(Tally::Own, typeface)]),
            (plain(0.6), children![content(Tally::Draws, typeface)]),
            (
                frame(Slot::Opponent, ControlButton::Raised),
                children![content(Tally::Opponent, typeface)]
            ),
        ],
    )
}

fn content(tally: Tally, typeface: &Typeface) -> impl Bundle + use<> {
    let small = || text("", typeface.regular(SMALL_TEXT), Ink::QuietText);
    let link_gap = if tally == Tally::Opponent { SPACE_M } else { 0.0 };
    (
        Node { flex_direction: FlexDirection::Column, ..default() },
        Pickable::IGNORE,
        children![
            (
                row(SPACE_S),
                Pickable::IGNORE,
                children![(icon(SMALL_TEXT - 2.0), tally), (small(), tally, Field::Name)]
            ),
            (
                row(link_gap),
                Pickable::IGNORE,
                children![
                    (text("", typeface.bold(MEDIUM_TEXT), Ink::Text), tally, Field::Count),
                    (small(), tally, Field::Link),
                ],
            ),
        ],
    )
}

pub(super) fn show_score(
    board: Res<Board>,
    controls: Res<Controls>,
    mut texts: Query<(&Tally, &Field, &mut Text)>,
    mut icons: Query<(&Tally, &mut Icon)>,
) {
    if !board.is_changed() {
        return;
    }
    let (lineup, score) = (board.lineup(), board.score());
    let side = |tally: &Tally| -> (Option<Mark>, u32) {
        match tally {
            Tally::Own => (Some(lineup.own_mark), score.wins),
            Tally::Draws => (None, score.draws),
            Tally::Opponent => (Some(lineup.own_mark.other()), score.losses),
        }
    };
    for (tally, icon) in &mut icons {
        icon.map_unchanged(|icon| &mut icon.mark).set_if_neq(side(tally).0);
    }
    for (tally, field, mut text) in &mut texts {
        let (mark, count) = side(tally);
        let words = match (field, controls.get(Slot::Opponent)) {
            (Field::Name, _) => mark.map_or("Draws", |mark| lineup.name(mark)).to_owned(),
            (Field::Count, _) => count.to_string(),
            (Field::Link, Some(control)) if *tally == Tally::Opponent => {
                format!("{} \u{203a}", control.label)
            }
            (Field::Link, _) => String::new(),
        };
        set_text(&mut text, &words);
    }
}

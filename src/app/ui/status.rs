//! The status line above the board and the note below it.

use bevy::prelude::*;

use super::widgets::{Icon, LARGE_TEXT, Pen, SMALL_TEXT, centred, icon, set_text, text};
use crate::app::caption;
use crate::app::input::Aim;
use crate::app::palette::Ink;
use crate::app::rules::{Board, Notice};
use crate::app::typeface::Typeface;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Line {
    Status,
    Note,
}

#[derive(Component)]
pub(super) struct StatusIcon;

pub(super) fn headline(typeface: &Typeface) -> impl Bundle + use<> {
    let words = (Line::Status, text("", typeface.bold(LARGE_TEXT), Ink::Text), centred());
    (Name::new("Status"), children![(icon(LARGE_TEXT), StatusIcon), words])
}

pub(super) fn note(typeface: &Typeface) -> impl Bundle + use<> {
    (
        Name::new("Note"),
        children![(Line::Note, text("", typeface.regular(SMALL_TEXT), Ink::Text), centred())],
    )
}

pub(super) fn show_status(
    board: Res<Board>,
    notice: Res<Notice>,
    aim: Res<Aim>,
    icon: Single<&mut Icon, With<StatusIcon>>,
    mut lines: Query<(&Line, &mut Text, &mut Pen)>,
) {
    let (mark, status) = caption::status(&board);
    icon.into_inner().map_unchanged(|icon| &mut icon.mark).set_if_neq(mark);
    for (line, mut text, mut pen) in &mut lines {
        match line {
            Line::Status => set_text(&mut text, &status),
            Line::Note => {
                set_text(&mut text, &caption::note(&board, &notice, &aim));
                let is_refusal = matches!(*notice, Notice::Refused { .. })
                    && aim.tapped.is_none()
                    && aim.board.is_none();
                pen.set_if_neq(Pen(if is_refusal { Ink::RefusalText } else { Ink::Text }));
            }
        }
    }
}

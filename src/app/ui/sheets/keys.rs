//! What each key does.

use bevy::prelude::*;

use super::Sheets;
use super::parts::{paragraph, title};
use crate::app::input::FirstFocus;
use crate::app::rules::Sheet;
use crate::app::theme::{Ink, Type};
use crate::app::ui::widgets::*;
use crate::language::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::Keys), spawn_keys);
}

fn spawn_keys(mut sheets: Sheets) {
    let mut sheet = sheets.open();
    sheet.head(title(say!("help-keys")));
    sheet.foot((wide_button("Back", say!("back"), ButtonLook::Strong), closes_sheet(), FirstFocus));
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

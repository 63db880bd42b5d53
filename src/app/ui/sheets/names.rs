//! Typing the players' names.

use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{Activate, observe};
use unicode_normalization::UnicodeNormalization;

use super::Sheets;
use super::parts::{paragraph, text_field, title};
use crate::app::Step;
use crate::app::input::FirstFocus;
use crate::app::rules::{Board, Rename, Sheet};
use crate::app::theme::{Ink, Palette, Settings, Side, Typeface};
use crate::app::ui::widgets::*;
use crate::app::ui::words;
use crate::online::LONGEST_NAME;
use crate::series::Opponent;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CameFrom>()
        .add_systems(OnEnter(Sheet::Names), (note_way_back, spawn_names).chain());
    app.add_systems(Update, show_fault.run_if(in_state(Sheet::Names)).in_set(Step::Show));
    let tell_friend = |mut commands: Commands, settings: Res<Settings>| {
        commands.trigger(Rename(settings.names[0].clone()))
    };
    app.add_systems(
        PreUpdate,
        tell_friend.run_if(resource_changed::<Settings>).after(Step::Input).before(Step::Rules),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameFault {
    TooLong {
        most: usize,
    },
    /// With its place in the name, counted from 1.
    CannotDraw(usize),
}

/// With the index of its name in the settings.
#[derive(Component)]
struct NameField(usize);

#[derive(Component)]
struct FaultLine;

/// The sheet to go back to, with whatever was chosen in it.
#[derive(Resource, Default)]
struct CameFrom(Sheet);

fn note_way_back(
    mut changes: MessageReader<StateTransitionEvent<Sheet>>,
    mut came_from: ResMut<CameFrom>,
) {
    came_from.0 = changes.read().last().and_then(|change| change.exited).unwrap_or_default();
}

/// A name as it is kept: accents joined to their letters, and no stray spaces.
fn checked(typed: &str) -> Result<String, NameFault> {
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    match (1..).zip(name.chars()).find(|&(_, letter)| !Typeface::can_draw(letter)) {
        Some((place, _)) => Err(NameFault::CannotDraw(place)),
        None if crate::online::is_name_too_long(&name) => {
            Err(NameFault::TooLong { most: LONGEST_NAME })
        }
        None => Ok(name),
    }
}

fn spawn_names(
    mut sheets: Sheets,
    board: Res<Board>,
    settings: Res<Settings>,
    palette: Res<Palette>,
    came_from: Res<CameFrom>,
) {
    let mut sheet = sheets.open();
    sheet.head(title(words::NAMES));
    let fields: &[_] =
        match board.seats().opponent == Opponent::Human || came_from.0 != Sheet::Closed {
            true => &[(words::PLAYER_1, Side::Blue), (words::PLAYER_2, Side::Orange)],
            false => &[(words::YOUR_NAME, Side::Blue)],
        };
    for (index, &(heading, side)) in fields.iter().enumerate() {
        sheet.heading(heading);
        let field = text_field(heading, &settings.names[index], side, *palette);
        sheet
            .body((field, NameField(index), observe(save_names)))
            .insert_if(FirstFocus, || index == 0);
    }
    sheet.body((Name::new("Name fault"), FaultLine, paragraph("", Ink::QuietText)));
    sheet.foot((wide_button(words::CANCEL, ButtonLook::Plain), opens(came_from.0)));
    sheet.foot((wide_button(words::SAVE, ButtonLook::Strong), observe(save_names)));
}

fn show_fault(
    fields: Query<Ref<EditableText>, With<NameField>>,
    line: Single<(&mut Text, &mut Pen), With<FaultLine>>,
) {
    if fields.iter().any(|field| field.is_changed()) {
        let fault = fields.iter().find_map(|field| checked(&field.value().to_string()).err());
        let (mut text, mut pen) = line.into_inner();
        set_text(
            &mut text,
            &fault.map_or_else(|| words::name_rule(LONGEST_NAME), words::name_fault),
        );
        pen.set_if_neq(Pen(if fault.is_some() { Ink::Alarm } else { Ink::QuietText }));
    }
}

/// With a fault the sheet stays open, and what was typed stays in it.
fn save_names(
    _: On<Activate>,
    fields: Query<(&NameField, &EditableText)>,
    came_from: Res<CameFrom>,
    mut settings: ResMut<Settings>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let names =
        fields.iter().map(|(field, text)| Ok((field.0, checked(&text.value().to_string())?)));
    if let Ok(names) = names.collect::<Result<Vec<_>, NameFault>>() {
        names.into_iter().for_each(|(index, name)| settings.names[index] = name);
        sheet.set(came_from.0);
    }
}

//! Typing the players' names, and keeping what they have picked with them.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{Activate, observe};
use unicode_normalization::UnicodeNormalization;

use super::appearance::Picked;
use super::parts::title;
use super::{Invalid, Sheets};
use crate::app::Step;
use crate::app::input::FirstFocus;
use crate::app::rules::{Board, CloseSheet, NamesChanged, NamesSaved, OpenSheets, Sheet};
use crate::app::theme::{Palette, Settings};
use crate::app::ui::widgets::*;
use crate::language::say;
use crate::online::{LONGEST_NAME, clean_name, is_name_too_long};
use crate::series::{Appearance, Opponent, PlayerNumber, is_same_name, settle_seats};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::Names), spawn_names);
    app.add_systems(
        Update,
        (check_names, recall_appearances).run_if(in_state(Sheet::Names)).in_set(Step::Spawn),
    );
    app.add_systems(
        PreUpdate,
        tell_names.run_if(resource_changed::<Settings>).after(Step::Input).before(Step::Rules),
    );
}

#[derive(Component)]
struct NameField {
    /// Of its name in the settings.
    index: usize,
    /// The name in the settings when the sheet opened.
    original: String,
    /// What was picked for it at first.
    appearance: Appearance,
    /// The latest name in it whose appearance was brought back.
    recalled: String,
}

/// A name as it is kept: accents joined to their letters, and no stray spaces or unseen marks.
fn checked(typed: &str) -> Result<String, Invalid> {
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if is_name_too_long(&name) {
        return Err(Invalid(say!("name-too-long", most = LONGEST_NAME)));
    }
    Ok(clean_name(&name))
}

fn spawn_names(
    mut sheets: Sheets,
    board: Res<Board>,
    settings: Res<Settings>,
    palette: Res<Palette>,
    open: Res<OpenSheets>,
    mut picked: ResMut<Picked>,
) {
    let mut sheet = sheets.open();
    sheet.head(title(say!("names")));
    let is_for_both =
        board.series().seats().opponent == Opponent::Human || open.beneath() != Sheet::Closed;
    // A card edits whom it shows, and a game that is taken up again can have names of its own.
    let is_from_card = open.beneath() == Sheet::Closed && !board.series().is_over();
    let own_names = board.series().current().names.as_ref().filter(|_| is_from_card);
    let shown = own_names.unwrap_or(&settings.names);
    *picked = Picked {
        wishes: [0, 1].map(|seat| settings.appearances.of(seat, &shown[seat])),
        last_to_pick: if is_for_both {
            settings.appearances.last_to_pick
        } else {
            PlayerNumber::One
        },
    };
    let fields = if is_for_both {
        vec![("Player 1", say!("name-first")), ("Player 2", say!("name-second"))]
    } else {
        vec![("Player 1", say!("your-name"))]
    };
    for (index, (id, heading)) in fields.iter().cloned().enumerate() {
        let original = settings.names[index].clone();
        let mut field = sheet.field(id, heading.clone(), &shown[index], *palette);
        let (appearance, recalled) = (picked.wishes[index], shown[index].clone());
        field
            .insert(NameField { index, original, appearance, recalled })
            .insert_if(FirstFocus, || index == 0);
        if index + 1 < fields.len() {
            field.observe(go_to_second_name);
        } else {
            field.observe(save_names);
        }
        sheet.appearance_picker(index, &heading);
    }
    sheet.foot((wide_button("Cancel", say!("cancel"), ButtonLook::Plain), closes_sheet()));
    sheet.foot((wide_button("Save", say!("save"), ButtonLook::Strong), observe(save_names)));
}

fn go_to_second_name(
    _: On<Activate>,
    fields: Query<(Entity, &NameField)>,
    mut focus: ResMut<InputFocus>,
) {
    if let Some((second, _)) = fields.iter().find(|(_, field)| field.index == 1) {
        focus.set(second, FocusCause::Navigated);
    }
}

fn check_names(
    mut commands: Commands,
    fields: Query<(Entity, &EditableText, Option<&Invalid>), Changed<EditableText>>,
) {
    for (entity, field, marked) in &fields {
        let fault = checked(&field.value().to_string()).err();
        if fault.as_ref() != marked {
            match fault {
                Some(fault) => commands.entity(entity).insert(fault),
                None => commands.entity(entity).remove::<Invalid>(),
            };
        }
    }
}

impl NameField {
    /// Whoever has played here before gets their colour and picture back with their name.
    fn recall_appearance(&mut self, name: &str, settings: &Settings, picked: &mut ResMut<Picked>) {
        if let Some(appearance) = settings.appearances.of_name(name)
            && name != self.recalled
        {
            // In a clash, whoever's colour stood before has it stand in either seat.
            let stood = &settings.names[settings.appearances.last_to_pick as usize];
            if is_same_name(name, stood) {
                picked.set(self.index, appearance);
            } else {
                picked.wishes[self.index] = appearance;
            }
            self.recalled = name.to_owned();
        }
    }
}

fn recall_appearances(
    settings: Res<Settings>,
    mut picked: ResMut<Picked>,
    mut fields: Query<(&mut NameField, &EditableText), Changed<EditableText>>,
) {
    for (mut field, text) in &mut fields {
        let name = checked(&text.value().to_string()).unwrap_or_default();
        field.recall_appearance(&name, &settings, &mut picked);
    }
}

/// With a fault the sheet stays open, and what was typed stays in it.
fn save_names(
    _: On<Activate>,
    mut commands: Commands,
    mut fields: Query<(Entity, &mut NameField, &EditableText)>,
    mut picked: ResMut<Picked>,
    mut settings: ResMut<Settings>,
    mut focus: ResMut<InputFocus>,
) {
    let mut fields: Vec<_> = fields.iter_mut().collect();
    fields.sort_by_key(|(_, field, _)| field.index);
    let mut names = Vec::new();
    for (entity, mut field, text) in fields {
        match checked(&text.value().to_string()) {
            Ok(name) => {
                // Enter can come in the frame after the last letter, before it has been looked at.
                field.recall_appearance(&name, &settings, &mut picked);
                names.push((field, name));
            }
            Err(fault) => {
                commands.entity(entity).insert(fault);
                return focus.set(entity, FocusCause::Navigated);
            }
        }
    }
    let before = settings.names.clone();
    let stood = settings.appearances.last_to_pick;
    let has_picked = names.len() > 1 && picked.last_to_pick != stood;
    // Another window may have changed what was left alone here.
    for (field, name) in names {
        let (is_renamed, appearance) = (name != field.original, picked.wishes[field.index]);
        if is_renamed || appearance != field.appearance {
            settings.appearances.set(field.index, &name, appearance);
        }
        if is_renamed {
            settings.names[field.index] = name;
        }
    }
    let has_changed_seats = settle_seats(&before, &mut settings.names);
    commands.trigger(NamesSaved { names: settings.names.clone(), has_changed_seats });
    if has_changed_seats || has_picked {
        settings.appearances.last_to_pick = stood.other();
    }
    commands.trigger(CloseSheet);
}

fn tell_names(mut commands: Commands, settings: Res<Settings>) {
    let appearance = settings.appearances.of(0, &settings.names[0]);
    commands.trigger(NamesChanged(settings.names.clone(), appearance));
}

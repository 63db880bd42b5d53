//! Picking a colour and a picture, under each name. They are kept when the names are saved.

use bevy::prelude::*;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::{Activate, observe};

use super::OpenSheet;
use crate::app::Step;
use crate::app::rendering::Picture;
use crate::app::theme::{Ink, Tone};
use crate::app::ui::widgets::*;
use crate::choice::Choice;
use crate::language::{Phrase, say};
use crate::series::{Animal, Appearance, Colour};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Picked(Appearance::USUAL));
    app.add_systems(Update, show_picks.run_if(resource_changed::<Picked>).in_set(Step::Show));
}

/// For Player 1 and Player 2.
#[derive(Resource, PartialEq)]
pub(super) struct Picked(pub [Appearance; 2]);

impl Picked {
    /// The other player's colour gives way if the two would be too alike.
    pub fn set(&mut self, seat: usize, appearance: Appearance) {
        self.0[seat] = appearance;
        self.0[1 - seat].colour = self.0[1 - seat].colour.beside(appearance.colour);
    }
}

/// A button that changes one half of a seat's appearance.
#[derive(Component, Clone, Copy)]
enum Swatch {
    Colour(usize, Colour),
    Animal(usize, Animal),
}

impl Swatch {
    /// Its seat, and how that would look with it.
    fn applied_to(self, picked: &Picked) -> (usize, Appearance) {
        match self {
            Self::Colour(seat, colour) => (seat, Appearance { colour, ..picked.0[seat] }),
            Self::Animal(seat, animal) => (seat, Appearance { animal, ..picked.0[seat] }),
        }
    }

    fn button(self, id: String, player: &Phrase, choice: Phrase) -> impl Bundle + use<> {
        let spoken = say!("spoken-appearance", player = player.clone(), choice = choice);
        let pick = move |_: On<Activate>, mut picked: ResMut<Picked>| {
            let (seat, appearance) = self.applied_to(&picked);
            picked.set(seat, appearance);
        };
        let node = Node { flex_grow: 1.0, padding: UiRect::ZERO, ..button_node() };
        (button(id, spoken, ButtonLook::Flat), self, Checkable, node, observe(pick))
    }
}

impl OpenSheet<'_, '_> {
    pub(super) fn appearance_picker(&mut self, seat: usize, player: &Phrase) {
        let line = || Node { flex_shrink: 0.0, ..default() };
        let id = |choice: &str| format!("Player {} {choice}", seat + 1);
        let mut picker = self.body(Node { flex_shrink: 0.0, ..column(4.0) });
        picker.with_children(|picker| {
            picker.spawn(line()).with_children(|line| {
                for animal in Animal::all() {
                    let name = say!("animal", id = animal.id().to_owned());
                    line.spawn(Swatch::Animal(seat, animal).button(id(animal.id()), player, name))
                        .with_child(picture(Picture::Logo, square(36.0)));
                }
            });
            picker.spawn(line()).with_children(|line| {
                for colour in Colour::all() {
                    let name = say!("colour", id = colour.id().to_owned());
                    let dot = Node { border_radius: BorderRadius::MAX, ..square(26.0) };
                    line.spawn(Swatch::Colour(seat, colour).button(id(colour.id()), player, name))
                        .with_child((dot, Surface::plain(Ink::Colour(colour, Tone::Full))));
                }
            });
        });
    }
}

/// In place, since spawning the sheet afresh would lose what has been typed.
fn show_picks(
    mut commands: Commands,
    picked: Res<Picked>,
    swatches: Query<(Entity, &Swatch, &Children)>,
    mut pictures: Query<&mut Picture>,
) {
    for (entity, swatch, children) in &swatches {
        let (seat, appearance) = swatch.applied_to(&picked);
        if appearance == picked.0[seat] {
            commands.entity(entity).insert(Checked);
        } else {
            commands.entity(entity).remove::<Checked>();
        }
        if let Some(mut picture) = pictures.iter_many_mut(children).fetch_next() {
            picture.set_if_neq(Picture::Person(appearance));
        }
    }
}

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
use crate::series::{Animal, Appearance, Colour, PlayerNumber};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Picked { wishes: Appearance::USUAL, last_to_pick: PlayerNumber::One });
    app.add_systems(Update, show_picks.run_if(resource_changed::<Picked>).in_set(Step::Show));
}

/// What Player 1 and Player 2 would like. A colour that has to give way is still kept.
#[derive(Resource, PartialEq)]
pub(super) struct Picked {
    pub wishes: [Appearance; 2],
    pub last_to_pick: PlayerNumber,
}

impl Picked {
    pub fn set(&mut self, seat: usize, appearance: Appearance) {
        self.wishes[seat] = appearance;
        self.last_to_pick = [PlayerNumber::One, PlayerNumber::Two][seat];
    }

    pub fn shown(&self) -> [Appearance; 2] {
        Appearance::side_by_side(self.wishes, self.last_to_pick)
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
    fn applied_to(self, pair: [Appearance; 2]) -> (usize, Appearance) {
        match self {
            Self::Colour(seat, colour) => (seat, Appearance { colour, ..pair[seat] }),
            Self::Animal(seat, animal) => (seat, Appearance { animal, ..pair[seat] }),
        }
    }

    fn button(self, id: String, player: &Phrase, choice: Phrase) -> impl Bundle + use<> {
        let spoken = say!("spoken-appearance", player = player.clone(), choice = choice);
        let pick = move |_: On<Activate>, mut picked: ResMut<Picked>| {
            let (seat, appearance) = self.applied_to(picked.wishes);
            match self {
                Self::Colour(..) => picked.set(seat, appearance),
                Self::Animal(..) => picked.wishes[seat] = appearance,
            }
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
        let (seat, appearance) = swatch.applied_to(picked.shown());
        if appearance == picked.shown()[seat] {
            commands.entity(entity).insert(Checked);
        } else {
            commands.entity(entity).remove::<Checked>();
        }
        if let Some(mut picture) = pictures.iter_many_mut(children).fetch_next() {
            picture.set_if_neq(Picture::Person(appearance));
        }
    }
}

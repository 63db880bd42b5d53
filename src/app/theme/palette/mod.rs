//! Every colour in the game, in a light and a dark theme.

use bevy::prelude::*;

use super::{Settings, SystemPreferences};
use crate::app::Step;
use crate::game::Mark;
use crate::series::{Appearance, Colour, Seats};

pub(super) fn plugin(app: &mut App) {
    let preferences_changed =
        resource_changed::<Settings>.or_eager(resource_changed::<SystemPreferences>);
    app.init_resource::<Palette>();
    app.add_systems(Update, choose_theme.run_if(preferences_changed).in_set(Step::Theme));
}

/// A colour by its purpose. Entities hold inks, and are painted from the palette of the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Clear,
    Background,
    /// A cell or a card.
    Tile,
    /// A tile that is out of play.
    Sunken,
    Edge,
    Text,
    QuietText,
    /// On a button that is off.
    FaintText,
    Button,
    ButtonHovered,
    StrongHovered,
    /// Behind a sheet, and under a tile.
    Shade,
    /// A hinted or better move.
    Good,
    GoodTint,
    /// A refusal or a mistake.
    Alarm,
    Side(Side, Tone),
    /// A colour on offer, whoever has it.
    Colour(Colour, Tone),
    /// The parts of a picture that are the same in both themes.
    White,
    Black,
    Yellow,
}

/// A colour belongs to a person, and stays with them when the marks swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub fn of(mark: Mark, seats: Seats) -> Self {
        if mark == seats.own_mark { Self::First } else { Self::Second }
    }

    pub fn ink(self, tone: Tone) -> Ink {
        Ink::Side(self, tone)
    }
}

/// From strong to faint. They are solid, since transparency looks far stronger in the dark theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Full,
    /// A mark that has stepped back, but is still plain to see.
    Muted,
    /// A mark that is not there yet.
    Pale,
    /// Behind a mark.
    Tint,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub is_dark: bool,
    /// Of the first side and the second.
    pub colours: [Colour; 2],
}

impl Default for Palette {
    fn default() -> Self {
        Self { is_dark: false, colours: Appearance::USUAL.map(|usual| usual.colour) }
    }
}

impl Palette {
    /// For a shadow right under a text. Bevy blends in linear light, which thins dark letters and
    /// thickens light ones, so dark ones are drawn twice.
    pub fn second_coat(self, ink: Ink) -> Color {
        Some(self.color(ink)).filter(|color| color.luminance() < 0.2).unwrap_or(Color::NONE)
    }

    pub fn color(self, ink: Ink) -> Color {
        let [light, dark]: [u32; 2] = match ink {
            Ink::Clear => return Color::NONE,
            Ink::Shade => [0xdfd8c8, 0x0e1015],
            // The page in `assets/web` repeats this pair, to show it before the game has loaded.
            Ink::Background => [0xf7f4ee, 0x1a1d24],
            Ink::Tile => [0xffffff, 0x303746],
            Ink::Sunken => [0xefebe1, 0x1e222a],
            Ink::Edge => [0x8c8576, 0x7f889b],
            Ink::Text => [0x232832, 0xeceef2],
            Ink::QuietText => [0x4f5663, 0xc6ccd7],
            Ink::FaintText => [0x736d60, 0x7f889b],
            Ink::Button => [0xe9e4d8, 0x3a4252],
            Ink::ButtonHovered => [0xdbd4c4, 0x475163],
            Ink::StrongHovered => [0x454c5b, 0xc9ced8],
            Ink::Good => [0x17753a, 0x6fdc95],
            Ink::GoodTint => [0xcdeed6, 0x1b412e],
            Ink::Alarm => [0xad1f17, 0xffa59e],
            Ink::White => [0xffffff; 2],
            Ink::Black => [0x1b2030; 2],
            Ink::Yellow => [0xffc52e; 2],
            Ink::Side(side, tone) => tones(self.colours[side as usize])[tone as usize],
            Ink::Colour(colour, tone) => tones(colour)[tone as usize],
        };
        let [_, red, green, blue] = if self.is_dark { dark } else { light }.to_be_bytes();
        Color::srgb_u8(red, green, blue)
    }
}

/// From full to tint, each for the light theme and the dark.
#[rustfmt::skip]
fn tones(colour: Colour) -> [[u32; 2]; 4] {
    match colour {
        Colour::Blue   => [[0x1c6fd1, 0x6cb2ff], [0x5185c7, 0x6b9bd8], [0xb2d0f8, 0x3a6294], [0xe2eefe, 0x233a58]],
        Colour::Violet => [[0x7029b1, 0xb67ef9], [0x946dc6, 0xa884d7], [0xd7c2f7, 0x6a5095], [0xf1e8fe, 0x3e3254]],
        Colour::Pink   => [[0xc62685, 0xff71bb], [0xc05b8f, 0xd375a4], [0xf7b9d5, 0x8d426f], [0xffe5f0, 0x4f2c40]],
        // Dark orange is brown, so its faint tones lean to red.
        Colour::Orange => [[0xc85608, 0xffa152], [0xc46c38, 0xe08a5e], [0xf2c2aa, 0x96514c], [0xfbe9db, 0x522f33]],
        Colour::Gold   => [[0xa57c04, 0xffd57b], [0x9d7e3a, 0xc9b078], [0xe6d199, 0x706a55], [0xf9f0d4, 0x3c3b38]],
        Colour::Green  => [[0x057836, 0x85db98], [0x539060, 0x71a87c], [0xb6d8bc, 0x346e51], [0xe3f1e5, 0x18432e]],
    }
}

fn choose_theme(
    settings: Res<Settings>,
    system: Res<SystemPreferences>,
    mut palette: ResMut<Palette>,
    mut clear_color: ResMut<ClearColor>,
) {
    palette.set_if_neq(Palette { is_dark: settings.is_dark(*system), ..*palette });
    clear_color.0 = palette.color(Ink::Background);
}

#[cfg(test)]
mod tests;

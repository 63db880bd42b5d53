//! Every colour in the game, in a light and a dark theme.

use bevy::prelude::*;

use super::{Settings, SystemPreferences};
use crate::app::Step;
use crate::game::Mark;
use crate::series::Seats;

pub(super) fn plugin(app: &mut App) {
    let preferences_changed =
        resource_changed::<Settings>.or_eager(resource_changed::<SystemPreferences>);
    app.init_resource::<Palette>();
    app.add_systems(Update, choose_palette.run_if(preferences_changed).in_set(Step::Theme));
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
    Button,
    ButtonHovered,
    StrongHovered,
    /// Over the game, behind a sheet.
    Shade,
    /// A hinted or better move.
    Good,
    GoodTint,
    /// A refusal or a mistake.
    Alarm,
    Side(Side, Tone),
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

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Light,
    Dark,
}

impl Palette {
    pub fn color(self, ink: Ink) -> Color {
        let [light, dark] = match ink {
            Ink::Clear => [0, 0],
            // The page in `assets/web` repeats this pair, to show it before the game has loaded.
            Ink::Background => [0xf7f4eeff, 0x1a1d24ff],
            Ink::Tile => [0xffffffff, 0x272c37ff],
            Ink::Sunken => [0xf1ede4ff, 0x1e222aff],
            Ink::Edge => [0x8e8778ff, 0x70798bff],
            Ink::Text => [0x232832ff, 0xeceef2ff],
            Ink::QuietText => [0x4f5663ff, 0xb4bbc8ff],
            Ink::Button => [0xe9e4d8ff, 0x2f3541ff],
            Ink::ButtonHovered => [0xdbd4c4ff, 0x3d4554ff],
            Ink::StrongHovered => [0x454c5bff, 0xc9ced8ff],
            Ink::Shade => [0x1a1d24c8, 0x000000d0],
            Ink::Good => [0x17753aff, 0x6fdc95ff],
            Ink::GoodTint => [0xcdeed6ff, 0x1b412eff],
            Ink::Alarm => [0xad1f17ff, 0xff9c94ff],
            Ink::Side(Side::First, Tone::Full) => [0x1c6fd1ff, 0x6cb2ffff],
            Ink::Side(Side::First, Tone::Muted) => [0x5585c2ff, 0x5a8ac2ff],
            Ink::Side(Side::First, Tone::Pale) => [0xb3cff0ff, 0x355680ff],
            Ink::Side(Side::First, Tone::Tint) => [0xe0ecfaff, 0x1f3654ff],
            Ink::Side(Side::Second, Tone::Full) => [0xc85608ff, 0xffa152ff],
            Ink::Side(Side::Second, Tone::Muted) => [0xc2703aff, 0xb87d4bff],
            Ink::Side(Side::Second, Tone::Pale) => [0xf0c4a2ff, 0x754b28ff],
            Ink::Side(Side::Second, Tone::Tint) => [0xfceadaff, 0x4a2e18ff],
        };
        let rgba: u32 = if self == Self::Dark { dark } else { light };
        Srgba::from_u8_array(rgba.to_be_bytes()).into()
    }
}

fn choose_palette(
    settings: Res<Settings>,
    system: Res<SystemPreferences>,
    mut palette: ResMut<Palette>,
    mut clear_color: ResMut<ClearColor>,
) {
    palette.set_if_neq(if settings.is_dark(*system) { Palette::Dark } else { Palette::Light });
    clear_color.0 = palette.color(Ink::Background);
}

#[cfg(test)]
mod tests {
    use bevy::color::Luminance;

    use super::Ink::{self, *};
    use super::{Palette, Side, Tone};

    #[test]
    fn contrast_meets_wcag_aa() {
        let [full, muted, tints] = [Tone::Full, Tone::Muted, Tone::Tint]
            .map(|tone| [Side::First.ink(tone), Side::Second.ink(tone)]);
        let board = [Background, Tile, Sunken, tints[0], tints[1]];
        let pairs: [(&[Ink], &[Ink], f32); 9] = [
            (&[Text, QuietText], &[Button, ButtonHovered, GoodTint], 4.5),
            (&[Text, QuietText, Alarm], &board, 4.5),
            (&[Background], &[Text, StrongHovered], 4.5),
            (&full, &board, 3.0),
            (&full, &[GoodTint], 3.0),
            (&muted, &board, 3.0),
            (&[Good], &[GoodTint, Tile], 3.0),
            (&[Edge], &[Background, Tile, Sunken], 3.0),
            (&[Tile], &[Alarm], 3.0),
        ];
        let mut failures = Vec::new();
        for palette in [Palette::Light, Palette::Dark] {
            for (fronts, backs, least) in pairs {
                for (&front, &back) in fronts.iter().flat_map(|a| backs.iter().map(move |b| (a, b)))
                {
                    let [a, b] = [front, back].map(|ink| palette.color(ink).luminance() + 0.05);
                    let ratio = a.max(b) / a.min(b);
                    failures.extend((ratio < least).then_some((palette, front, back, ratio)));
                }
            }
        }
        assert_eq!(failures, []);
    }
}

//! Every colour in the game, in a light and a dark theme.

use bevy::prelude::*;

use super::Step;
use super::settings::{Settings, SystemPreferences};
use crate::game::Mark;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Palette>().add_systems(Update, choose_palette.in_set(Step::Derive));
}

/// A colour by its purpose. Entities hold inks, and are painted from the palette of the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Clear,
    Background,
    Text,
    QuietText,
    RefusalText,
    Grid,
    Mark(Mark),
    Button,
    ButtonDisabled,
    ButtonHovered,
    StrongButtonHovered,
    Edge,
    /// Over the game, behind the menu.
    Shade,
    /// Behind the last move.
    LastMove,
    /// Behind the Ultimate boards in play.
    Lit,
    /// Behind a hinted move.
    Advice,
    /// Behind a refused move, or a slip under review.
    Refusal,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Palette {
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
            Ink::Text => [0x1a1d24ff, 0xeceef2ff],
            Ink::QuietText => [0x474d59ff, 0xaab1beff],
            Ink::RefusalText => [0x9c1a13ff, 0xff9c94ff],
            Ink::Grid => [0x838995ff, 0x767e8eff],
            Ink::Mark(Mark::X) => [0x1c6fd1ff, 0x6cb2ffff],
            Ink::Mark(Mark::O) => [0xc85a08ff, 0xffa152ff],
            Ink::Button => [0xe7e1d4ff, 0x2f3541ff],
            Ink::ButtonDisabled => [0xf1ede4ff, 0x20242cff],
            Ink::ButtonHovered => [0xdad3c3ff, 0x3b4251ff],
            Ink::StrongButtonHovered => [0x454c5bff, 0xc9ced8ff],
            Ink::Edge => [0xd9d3c6ff, 0x3d4452ff],
            Ink::Shade => [0x1a1d24d0, 0x000000c0],
            Ink::LastMove => [0xe9e4d8ff, 0x2b303bff],
            Ink::Lit => [0xfdf0c4ff, 0x303b54ff],
            Ink::Advice => [0xbfe8c8ff, 0x1d4731ff],
            Ink::Refusal => [0xf9d6d1ff, 0x58282aff],
        };
        let rgba: u32 = if self == Self::Dark { dark } else { light };
        Srgba::from_u8_array(rgba.to_be_bytes()).into()
    }

    /// An ink faded toward the background. Transparency would look far stronger in the dark theme
    /// than in the light, because the renderer blends in linear light.
    pub fn faded(self, ink: Ink, strength: f32) -> Color {
        self.color(Ink::Background).mix(&self.color(ink), strength)
    }
}

fn choose_palette(
    settings: Res<Settings>,
    system: Res<SystemPreferences>,
    mut palette: ResMut<Palette>,
    mut clear_color: ResMut<ClearColor>,
) {
    palette.set_if_neq(if settings.is_dark(*system) { Palette::Dark } else { Palette::Light });
    if palette.is_changed() {
        clear_color.0 = palette.color(Ink::Background);
    }
}

#[cfg(test)]
mod tests {
    use bevy::color::Luminance;

    use super::Ink::{self, *};
    use super::Palette;
    use crate::game::Mark::{O, X};

    #[test]
    fn contrast_meets_wcag_aa() {
        let board = [Background, LastMove, Lit, Advice, Refusal];
        let pairs: [(&[Ink], &[Ink], f32); 6] = [
            (&[Text, QuietText], &[Button, ButtonHovered], 4.5),
            (&[Text, QuietText], &board, 4.5),
            (&[RefusalText], &[Background], 4.5),
            (&[Background], &[Text, StrongButtonHovered], 4.5),
            (&[Mark(X), Mark(O)], &board, 3.0),
            (&[Grid], &[Background], 3.0),
        ];
        for palette in [Palette::Light, Palette::Dark] {
            for (fronts, backs, least) in pairs {
                for (&front, &back) in
                    fronts.iter().flat_map(|front| backs.iter().map(move |back| (front, back)))
                {
                    let [a, b] = [front, back].map(|ink| palette.color(ink).luminance() + 0.05);
                    let ratio = a.max(b) / a.min(b);
                    assert!(ratio >= least, "{palette:?}: {front:?} on {back:?} is {ratio}");
                }
            }
        }
    }
}

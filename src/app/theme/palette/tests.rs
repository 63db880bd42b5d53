use bevy::color::{ColorToComponents, LinearRgba, Luminance, Oklaba};
use bevy::math::{Mat3, Vec3};

use super::Ink::{self, *};
use super::{Palette, Side, Tone};
use crate::series::Colour as Choosable;

/// Both themes, with every pair of colours that two players can have.
fn every_palette() -> impl Iterator<Item = Palette> {
    let pairs = Choosable::all()
        .flat_map(|first| Choosable::all().map(move |second| [first, second.beside(first)]));
    pairs.flat_map(|colours| [false, true].map(|is_dark| Palette { is_dark, colours }))
}

#[test]
fn contrast_meets_wcag_aa() {
    let [full, muted, tints] = [Tone::Full, Tone::Muted, Tone::Tint]
        .map(|tone| [Side::First.ink(tone), Side::Second.ink(tone)]);
    let board = [Background, Tile, Sunken, tints[0], tints[1]];
    let pairs: [(&[Ink], &[Ink], f32); 12] = [
        (&[Text, QuietText], &[Button, ButtonHovered, GoodTint], 4.5),
        (&[Text, QuietText, Alarm], &board, 4.5),
        (&[Background], &[Text, StrongHovered], 4.5),
        (&full, &board, 3.0),
        (&full, &[GoodTint], 3.0),
        (&[FaintText], &[Background], 4.5),
        (&[Black], &[Yellow], 4.5),
        (&[Text], &[Side::First.ink(Tone::Pale), Side::Second.ink(Tone::Pale)], 4.5),
        (&muted, &board, 3.0),
        (&[Good], &[GoodTint, Tile], 3.0),
        (&[Edge], &[Background, Tile, Sunken], 3.0),
        (&[Tile], &[Alarm], 3.0),
    ];
    let mut failures = Vec::new();
    for palette in every_palette() {
        for (fronts, backs, least) in pairs {
            for (&front, &back) in fronts.iter().flat_map(|a| backs.iter().map(move |b| (a, b))) {
                let [a, b] = [front, back].map(|ink| palette.color(ink).luminance() + 0.05);
                let ratio = a.max(b) / a.min(b);
                failures.extend((ratio < least).then_some((palette, front, back, ratio)));
            }
        }
    }
    assert_eq!(failures, []);
}

/// What eyes with no red, green or blue cones make of linear RGB, row by row, from Machado, Oliveira
/// and Fernandes (2009).
const COLOUR_BLINDNESS: [[f32; 9]; 3] = [
    [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
    [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969],
    [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
];

#[test]
fn colour_blind_eyes_can_tell_every_pair_of_players_apart() {
    for palette in every_palette() {
        for rows in COLOUR_BLINDNESS {
            let [first, second] = [Side::First, Side::Second].map(|side| {
                let colour = palette.color(side.ink(Tone::Full)).to_linear().to_vec3();
                let seen = Mat3::from_cols_array(&rows).transpose() * colour;
                Oklaba::from(LinearRgba::from_vec3(seen.clamp(Vec3::ZERO, Vec3::ONE))).to_vec3()
            });
            // Five times the least difference that can be seen.
            assert!(first.distance(second) >= 0.1, "{palette:?}: {}", first.distance(second));
        }
    }
}

#[test]
fn it_makes_no_difference_who_chose_first() {
    for first in Choosable::all() {
        assert!(first.partners().iter().all(|second| second.partners().contains(&first)));
    }
}

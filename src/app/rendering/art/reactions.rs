//! The pictures that two friends can show each other.

use super::drawing::Drawing;
use super::drawing::Form::{Arc, Oval, Path, Slab, Wedge};
use crate::app::theme::{Ink, Tone};
use crate::series::{Colour, Reaction};

/// Each yellow form is painted over a black one that is so much larger.
const RIM: f32 = 0.06;

#[rustfmt::skip]
pub(super) fn paint(drawing: &mut Drawing, reaction: Reaction) {
    let blue = Ink::Colour(Colour::Blue, Tone::Full);
    for (ink, rim) in [(Ink::Black, RIM), (Ink::Yellow, 0.0)] {
        match reaction {
            Reaction::Hello => drawing.paint(ink, &[
                Oval([0.08, 0.38], [0.48 + rim, 0.5 + rim]),
                Path(&[[-0.24, 0.1], [-0.42, -0.56]], 0.115 + rim),
                Path(&[[0.0, 0.0], [-0.07, -0.76]], 0.115 + rim),
                Path(&[[0.22, 0.0], [0.29, -0.7]], 0.115 + rim),
                Path(&[[0.42, 0.2], [0.62, -0.4]], 0.105 + rim),
                Path(&[[-0.25, 0.55], [-0.72, 0.1]], 0.125 + rim),
            ]),
            Reaction::NiceMove => drawing.paint(ink, &[
                Slab([0.2, 0.32], [0.56 + rim, 0.48 + rim], 0.26 + rim),
                Path(&[[-0.16, 0.05], [0.06, -0.36], [0.1, -0.68]], 0.18 + rim),
            ]),
            Reaction::Oops | Reaction::GoodGame => drawing.paint(ink, &[Oval([0.0, 0.0], [0.86 + rim; 2])]),
        }
    }
    match reaction {
        Reaction::Hello => drawing.paint(Ink::Black, &[Arc([0.08, 0.26], 0.28, [40.0, 140.0], 0.04)]),
        Reaction::NiceMove => {
            drawing.paint(Ink::Black, &[Path(&[[0.42, 0.16], [0.76, 0.16]], 0.03), Path(&[[0.42, 0.47], [0.76, 0.47]], 0.03)]);
            drawing.paint(blue, &[Slab([-0.62, 0.34], [0.22, 0.56], 0.08)]);
        }
        Reaction::Oops => {
            drawing.mirror(Ink::Black, &[Oval([0.3, -0.12], [0.1, 0.14]), Oval([0.0, 0.42], [0.17, 0.2]), Path(&[[0.18, -0.5], [0.44, -0.4]], 0.04)]);
            drawing.paint(blue, &[Oval([0.74, -0.38], [0.2, 0.2]), Wedge([[0.58, -0.46], [0.74, -0.86], [0.9, -0.46]], 0.02)]);
        }
        Reaction::GoodGame => {
            drawing.mirror(Ink::Black, &[Arc([0.33, -0.16], 0.16, [195.0, 345.0], 0.055), Arc([0.0, 0.08], 0.48, [20.0, 160.0], 0.06)]);
        }
    }
}

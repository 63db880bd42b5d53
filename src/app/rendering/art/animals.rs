//! The pictures that a person can choose.

use super::drawing::Drawing;
use super::drawing::Form::{Arc, Oval, Path, Wedge};
use crate::app::theme::{Ink, Tone};
use crate::series::{Animal, Appearance};

#[rustfmt::skip]
pub(super) fn paint(drawing: &mut Drawing, Appearance { colour, animal }: Appearance) {
    let [fur, soft] = [Tone::Full, Tone::Pale].map(|tone| Ink::Colour(colour, tone));
    match animal {
        Animal::Cat => {
            drawing.mirror(fur, &[Wedge([[0.2, -0.4], [0.68, -0.78], [0.72, -0.1]], 0.09), Oval([0.0, 0.16], [0.86, 0.72])]);
            drawing.mirror(soft, &[Wedge([[0.42, -0.42], [0.63, -0.6], [0.65, -0.3]], 0.03)]);
            drawing.mirror(Ink::White, &[Oval([0.15, 0.44], [0.24, 0.2]), Path(&[[0.5, 0.36], [0.72, 0.31]], 0.025), Path(&[[0.5, 0.48], [0.68, 0.52]], 0.025)]);
            drawing.mirror(Ink::Black, &[Wedge([[-0.06, 0.28], [0.06, 0.28], [0.0, 0.35]], 0.04), Arc([0.11, 0.39], 0.11, [30.0, 180.0], 0.025)]);
            eyes(drawing, 0.35, 0.02);
        }
        Animal::Dog => {
            drawing.mirror(fur, &[Oval([0.0, 0.04], [0.68, 0.8])]);
            drawing.mirror(soft, &[Path(&[[0.58, -0.52], [0.76, -0.3], [0.78, 0.16]], 0.2)]);
            drawing.mirror(Ink::White, &[Oval([0.0, 0.42], [0.4, 0.33])]);
            drawing.mirror(fur, &[Oval([0.0, 0.6], [0.09, 0.12])]);
            drawing.mirror(Ink::Black, &[Oval([0.0, 0.27], [0.15, 0.11]), Arc([0.13, 0.39], 0.13, [20.0, 180.0], 0.028)]);
            eyes(drawing, 0.27, -0.14);
        }
        Animal::Rabbit => {
            drawing.mirror(fur, &[Oval([0.3, -0.5], [0.2, 0.48]), Oval([0.0, 0.36], [0.7, 0.6])]);
            drawing.mirror(soft, &[Oval([0.3, -0.53], [0.08, 0.3])]);
            drawing.mirror(Ink::White, &[Oval([0.12, 0.58], [0.19, 0.15]), Path(&[[0.03, 0.7], [0.03, 0.78]], 0.06)]);
            drawing.mirror(Ink::Black, &[Oval([0.0, 0.47], [0.08, 0.06]), Arc([0.09, 0.54], 0.09, [30.0, 180.0], 0.022)]);
            eyes(drawing, 0.3, 0.22);
        }
        Animal::Bear => {
            drawing.mirror(fur, &[Oval([0.58, -0.52], [0.3, 0.3]), Oval([0.0, 0.12], [0.84, 0.76])]);
            drawing.mirror(soft, &[Oval([0.62, -0.56], [0.14, 0.14])]);
            drawing.mirror(Ink::White, &[Oval([0.0, 0.42], [0.34, 0.28])]);
            drawing.mirror(Ink::Black, &[Oval([0.0, 0.31], [0.13, 0.09]), Arc([0.0, 0.38], 0.18, [40.0, 140.0], 0.028)]);
            eyes(drawing, 0.35, -0.04);
        }
        Animal::Fox => {
            drawing.mirror(fur, &[Wedge([[0.2, -0.4], [0.7, -0.86], [0.74, 0.0]], 0.07), Oval([0.0, 0.04], [0.8, 0.58]), Wedge([[-0.88, 0.2], [0.88, 0.2], [0.0, 0.84]], 0.09)]);
            drawing.mirror(soft, &[Wedge([[0.44, -0.44], [0.64, -0.64], [0.66, -0.28]], 0.03)]);
            drawing.mirror(Ink::White, &[Wedge([[0.3, 0.28], [0.74, 0.26], [0.04, 0.76]], 0.06)]);
            drawing.mirror(Ink::Black, &[Oval([0.0, 0.7], [0.13, 0.1])]);
            eyes(drawing, 0.33, 0.0);
        }
        Animal::Frog => {
            drawing.mirror(fur, &[Oval([0.45, -0.4], [0.34, 0.34]), Oval([0.0, 0.22], [0.92, 0.6])]);
            drawing.mirror(soft, &[Oval([0.66, 0.2], [0.11, 0.09])]);
            drawing.mirror(Ink::White, &[Arc([0.0, -0.12], 0.64, [45.0, 135.0], 0.05)]);
            drawing.mirror(Ink::Black, &[Oval([0.1, 0.08], [0.035, 0.035])]);
            eyes(drawing, 0.45, -0.42);
        }
    }
}

fn eyes(drawing: &mut Drawing, x: f32, y: f32) {
    drawing.mirror(Ink::White, &[Oval([x, y], [0.17, 0.18])]);
    drawing.mirror(Ink::Black, &[Oval([x - 0.02, y + 0.01], [0.105, 0.12])]);
    drawing.mirror(Ink::White, &[Oval([x + 0.01, y - 0.04], [0.035, 0.035])]);
}

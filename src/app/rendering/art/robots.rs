//! The computer's faces: a robot for each level, with its mood in the lights of its screen.

use super::drawing::Drawing;
use super::drawing::Form::{self, Arc, Oval, Path, Slab, Wedge};
use crate::app::theme::{Ink, Side, Tone};
use crate::computer::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Pleased,
    Dismayed,
}

/// The right half of each part.
struct Robot {
    /// Aerials, ears and horns, behind the head.
    trim: &'static [Form],
    head: &'static [Form],
    screen: Form,
    /// Its eyes and mouth while it is calm.
    lights: &'static [Form],
}

const ROUND: Form = Oval([0.0, 0.2], [0.62, 0.52]);
const SQUARE: Form = Slab([0.0, 0.2], [0.6, 0.46], 0.2);
const PEN: f32 = 0.055;

#[rustfmt::skip]
fn robot(level: Level) -> Robot {
    match level {
        Level::Easy => Robot {
            trim: &[Oval([0.0, -0.54], [0.2, 0.16])],
            head: &[Oval([0.0, 0.2], [0.84, 0.7])],
            screen: ROUND,
            lights: &[Arc([0.27, 0.04], 0.13, [20.0, 160.0], PEN), Oval([0.0, 0.46], [0.08, 0.07])],
        },
        Level::Two => Robot {
            trim: &[Path(&[[0.0, -0.5], [0.0, -0.76]], 0.05), Oval([0.0, -0.8], [0.15, 0.15])],
            head: &[Oval([0.0, 0.2], [0.78, 0.72])],
            screen: ROUND,
            lights: &[Arc([0.26, 0.1], 0.13, [0.0, 360.0], PEN), Path(&[[0.0, 0.5], [0.1, 0.44], [0.2, 0.5]], 0.04)],
        },
        Level::Three => Robot {
            trim: &[Oval([0.78, 0.2], [0.2, 0.28]), Arc([0.0, 0.06], 0.78, [200.0, 340.0], 0.07)],
            head: &[Slab([0.0, 0.2], [0.76, 0.66], 0.42)],
            screen: Slab([0.0, 0.2], [0.6, 0.48], 0.3),
            lights: &[Oval([0.26, 0.04], [0.1, 0.14]), Arc([0.0, 0.16], 0.34, [35.0, 145.0], PEN)],
        },
        Level::Medium => Robot {
            trim: &[Path(&[[0.3, -0.4], [0.44, -0.74]], 0.05), Oval([0.45, -0.78], [0.13, 0.13]), Slab([0.82, 0.2], [0.13, 0.22], 0.06)],
            head: &[Slab([0.0, 0.2], [0.76, 0.64], 0.2)],
            screen: Slab([0.0, 0.2], [0.6, 0.46], 0.1),
            lights: &[Slab([0.27, 0.06], [0.12, 0.12], 0.04), Path(&[[0.0, 0.44], [0.22, 0.44]], PEN)],
        },
        Level::Five => Robot {
            trim: &[Wedge([[0.0, -0.92], [0.84, -0.66], [0.0, -0.42]], 0.04), Slab([0.0, -0.48], [0.44, 0.14], 0.04)],
            head: &[Slab([0.0, 0.24], [0.78, 0.66], 0.3)],
            screen: SQUARE,
            lights: &[Arc([0.28, 0.08], 0.19, [0.0, 360.0], 0.035), Path(&[[0.0, 0.06], [0.08, 0.06]], 0.03), Oval([0.27, 0.09], [0.07, 0.07]), Arc([0.0, 0.22], 0.28, [55.0, 125.0], 0.045)],
        },
        Level::Six => Robot {
            trim: &[Wedge([[0.4, -0.3], [0.92, -0.66], [0.72, 0.3]], 0.05)],
            head: &[Slab([0.0, 0.1], [0.74, 0.56], 0.3), Wedge([[-0.6, 0.4], [0.6, 0.4], [0.0, 0.84]], 0.1)],
            screen: Slab([0.0, 0.18], [0.58, 0.44], 0.3),
            lights: &[Path(&[[0.14, 0.08], [0.42, 0.02]], 0.065), Path(&[[0.0, 0.46], [0.18, 0.43], [0.3, 0.33]], 0.04)],
        },
        Level::Seven => Robot {
            trim: &[Wedge([[0.5, -0.1], [0.82, -0.44], [0.44, -0.4]], 0.09), Wedge([[0.68, -0.42], [0.9, -0.42], [0.74, -0.94]], 0.03)],
            head: &[Slab([0.0, 0.24], [0.78, 0.66], 0.14)],
            screen: Slab([0.0, 0.22], [0.62, 0.48], 0.08),
            lights: &[Wedge([[0.12, 0.12], [0.46, -0.08], [0.42, 0.16]], 0.03), Path(&[[0.0, 0.52], [0.11, 0.4], [0.22, 0.52], [0.33, 0.4]], 0.04)],
        },
        Level::Hard => Robot {
            trim: &[Wedge([[-0.26, -0.4], [0.26, -0.4], [0.0, -0.94]], 0.04), Wedge([[0.2, -0.4], [0.68, -0.4], [0.68, -0.86]], 0.04), Slab([0.84, 0.34], [0.15, 0.42], 0.05)],
            head: &[Slab([0.0, 0.26], [0.8, 0.7], 0.1)],
            screen: Slab([0.0, 0.24], [0.64, 0.52], 0.06),
            lights: &[Wedge([[0.1, 0.08], [0.5, -0.1], [0.48, 0.12]], 0.035), Path(&[[0.0, 0.38], [0.0, 0.58]], 0.045), Path(&[[0.17, 0.38], [0.17, 0.58]], 0.045), Path(&[[0.34, 0.38], [0.34, 0.58]], 0.045)],
        },
    }
}

#[rustfmt::skip]
pub(super) fn paint(drawing: &mut Drawing, level: Level, mood: Mood) {
    let Robot { trim, head, screen, lights } = robot(level);
    drawing.mirror(Side::Second.ink(Tone::Muted), trim);
    drawing.mirror(Side::Second.ink(Tone::Full), head);
    drawing.mirror(Ink::Black, &[screen]);
    let lights = match mood {
        Mood::Calm => lights,
        Mood::Thinking => &[Oval([0.27, -0.02], [0.1, 0.1]), Oval([0.0, 0.42], [0.06, 0.06]), Oval([0.22, 0.42], [0.06, 0.06])],
        Mood::Pleased => &[Arc([0.27, 0.1], 0.13, [195.0, 345.0], PEN), Arc([0.0, 0.2], 0.3, [25.0, 155.0], 0.07)],
        Mood::Dismayed => &[Path(&[[0.4, -0.06], [0.18, 0.05], [0.4, 0.16]], PEN), Arc([0.0, 0.64], 0.26, [220.0, 320.0], PEN)],
    };
    drawing.mirror(Ink::White, lights);
}

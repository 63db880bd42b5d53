//! Short animations. Each ends by removing itself, and then the game can sleep.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::figure::Figure;
use crate::app::settings::{Settings, SystemPreferences};

#[derive(Component)]
pub(super) struct Motion {
    kind: Kind,
    timer: Timer,
}

enum Kind {
    Pop,
    Sweep,
    Nudge,
}

impl Motion {
    /// Grows into place.
    pub fn pop() -> Self {
        Self::new(Kind::Pop, 0.15)
    }

    /// Extends from one end to the other.
    pub fn sweep() -> Self {
        Self::new(Kind::Sweep, 0.35)
    }

    /// Shakes its head.
    pub fn nudge() -> Self {
        Self::new(Kind::Nudge, 0.25)
    }

    fn new(kind: Kind, seconds: f32) -> Self {
        Self { kind, timer: Timer::from_seconds(seconds, TimerMode::Once) }
    }

    pub fn progress(&self) -> f32 {
        self.timer.fraction()
    }

    /// The figure as it looks at this moment.
    pub fn pose(&self, at_rest: Figure) -> Figure {
        let (centre, size, progress) =
            (at_rest.area.center(), at_rest.area.size(), self.progress());
        let area = match self.kind {
            Kind::Pop => Rect::from_center_size(
                centre,
                size * 0.6.lerp(1.0, EaseFunction::BackOut.sample_clamped(progress)),
            ),
            Kind::Sweep => {
                let length = size.y.lerp(size.x, EaseFunction::CubicInOut.sample_clamped(progress));
                let behind = Vec2::from_angle(at_rest.angle) * (size.x - length) / 2.0;
                Rect::from_center_size(centre - behind, size.with_x(length))
            }
            Kind::Nudge => {
                let swing = 0.015 * (1.0 - progress) * (progress * 2.0 * TAU).sin();
                Rect::from_center_size(centre + Vec2::X * swing, size)
            }
        };
        Figure { area, ..at_rest }
    }
}

pub(super) fn advance_motions(
    mut commands: Commands,
    time: Res<Time>,
    settings: Res<Settings>,
    system: Res<SystemPreferences>,
    mut motions: Query<(Entity, &mut Motion, &mut Figure)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut motion, mut figure) in &mut motions {
        // The time before its first frame was spent asleep, and is not its own.
        if !motion.is_added() {
            motion.timer.tick(time.delta());
        }
        if motion.timer.is_finished() || settings.reduces_motion(*system) {
            commands.entity(entity).remove::<Motion>();
            figure.set_changed();
        }
        redraw.write(RequestRedraw);
    }
}

//! Short animations. Each ends by removing itself, and then the game can sleep.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::shape::Shape;
use crate::app::Step;
use crate::app::awake::keep_drawing;
use crate::app::theme::{Settings, SystemPreferences};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advance.after(Step::Show).before(Step::Paint));
    app.add_systems(PostUpdate, keep_drawing.run_if(any_with_component::<Animation>));
}

#[derive(Component)]
pub struct Animation {
    kind: Kind,
    /// Below zero while it waits to start.
    seconds: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// Grows into place.
    Pop,
    /// Grows from nothing, along its length.
    Stretch,
    /// Swells and settles.
    Cheer,
    /// Shrinks away, and is gone.
    Leave,
    /// Shakes its head.
    Shake,
    /// Is thrown with this speed, in boards a second, then falls and is gone.
    Confetti(Vec2),
}

impl Kind {
    pub fn now(self) -> Animation {
        self.after(0.0)
    }

    pub fn after(self, delay: f32) -> Animation {
        Animation { kind: self, seconds: -delay }
    }

    fn duration(self) -> f32 {
        match self {
            Self::Pop => 0.15,
            Self::Stretch | Self::Shake => 0.25,
            Self::Cheer | Self::Leave => 0.35,
            Self::Confetti(_) => 0.9,
        }
    }
}

impl Animation {
    /// The transform at this moment, on a board that is `board` pixels wide.
    pub(super) fn pose(&self, at_rest: Transform, board: f32) -> Transform {
        let progress = (self.seconds / self.kind.duration()).clamp(0.0, 1.0);
        let eased = |ease: EaseFunction| ease.sample_clamped(progress);
        let (scale, shift, spin) = match self.kind {
            Kind::Pop => {
                (Vec2::splat(0.6.lerp(1.0, eased(EaseFunction::BackOut))), Vec2::ZERO, 0.0)
            }
            Kind::Stretch => (Vec2::new(eased(EaseFunction::CubicOut), 1.0), Vec2::ZERO, 0.0),
            Kind::Cheer => (Vec2::splat(1.0 + 0.3 * (progress * PI).sin()), Vec2::ZERO, 0.0),
            Kind::Leave => (Vec2::splat(1.0 - eased(EaseFunction::BackIn)), Vec2::ZERO, progress),
            Kind::Shake => {
                (Vec2::ONE, Vec2::X * 0.015 * (1.0 - progress) * (progress * 2.0 * TAU).sin(), 0.0)
            }
            Kind::Confetti(speed) => {
                let size =
                    if self.seconds < 0.0 { 0.0 } else { 1.0 - eased(EaseFunction::QuarticIn) };
                let flight =
                    speed * eased(EaseFunction::CubicOut) - Vec2::Y * 0.2 * progress.powi(2);
                (Vec2::splat(size), flight, speed.x * 20.0 * progress)
            }
        };
        Transform {
            translation: at_rest.translation + (shift * board).extend(0.0),
            rotation: at_rest.rotation * Quat::from_rotation_z(spin),
            scale: scale.extend(1.0),
        }
    }
}

fn advance(
    mut commands: Commands,
    time: Res<Time>,
    settings: Res<Settings>,
    system: Res<SystemPreferences>,
    mut animations: Query<(Entity, &mut Animation, &mut Shape)>,
) {
    for (entity, mut animation, mut shape) in &mut animations {
        // The time before its first frame was spent asleep, and is not its own.
        if !animation.is_added() {
            animation.seconds += time.delta_secs();
        }
        if animation.seconds >= animation.kind.duration() || settings.reduces_motion(*system) {
            shape.set_changed();
            match animation.kind {
                Kind::Leave | Kind::Confetti(_) => commands.entity(entity).despawn(),
                _ => _ = commands.entity(entity).remove::<Animation>(),
            }
        }
    }
}

//! The computer's levels, as a ladder of faces. Those that were beaten without help have a tick.

use bevy::prelude::*;

use super::OpenSheet;
use super::parts::make_option;
use crate::app::rendering::{Glyph, Mood, Picture};
use crate::app::theme::{Ink, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words;
use crate::computer::Level;
use crate::game::{Mark, Variant};
use crate::language::{Phrase, say};
use crate::series::Achievements;

const MOST_IN_A_ROW: usize = 4;

impl OpenSheet<'_, '_> {
    /// `picks` gives the observer for each level's button. With none `chosen`, they are plain buttons.
    pub(super) fn ladder<Picks: Bundle>(
        &mut self,
        variant: Variant,
        chosen: Option<Level>,
        achievements: &Achievements,
        picks: impl Fn(Level) -> Picks,
    ) {
        let levels = Level::ladder(variant);
        let size = if self.space.is_compact || self.space.is_narrow { 32.0 } else { 35.0 };
        let gap = if self.space.is_compact { 0.0 } else { 3.0 };
        let grid = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(
                levels.len().min(MOST_IN_A_ROW) as u16,
                1.0,
            ),
            column_gap: px(4),
            row_gap: px(4),
            flex_shrink: 0.0,
            ..default()
        };
        self.body(grid).with_children(|ladder| {
            for (number, &level) in (1..).zip(levels) {
                let is_beaten = achievements.has_beaten(variant, level);
                let spoken = spoken(level, variant, is_beaten);
                let node = Node {
                    flex_direction: FlexDirection::Column,
                    padding: px(3).vertical(),
                    row_gap: px(gap),
                    ..button_node()
                };
                let id = format!("Level {number}");
                let mut rung =
                    ladder.spawn((button(id, spoken, ButtonLook::Card(None)), node, picks(level)));
                let name = words::level_name(level, variant);
                if name.is_none() {
                    let corner = Node { left: px(5), ..top_corner() };
                    rung.with_child((text(level.number(), Type::Caption, Ink::QuietText), corner));
                }
                rung.with_child(picture(Picture::Robot(level, Mood::Calm), square(size)));
                rung.with_child((
                    text(name.unwrap_or(character(level)), Type::Caption, Ink::Text),
                    centred(),
                ));
                if is_beaten {
                    let tick = (Name::new("Beaten"), icon(Glyph::Tick, 16.0, Ink::Good));
                    rung.with_child((Node { right: px(2), ..top_corner() }, children![tick]));
                } else if chosen.is_none() {
                    rung.with_child(place_for_a_tick());
                }
                if let Some(chosen) = chosen {
                    make_option(&mut rung, level == chosen);
                }
            }
        });
    }
}

/// Without it, a ladder of records would look as if every level were beaten.
fn place_for_a_tick() -> impl Bundle {
    let corner = Node { right: px(5), top: px(5), ..top_corner() };
    (corner, children![icon(Glyph::Mark(Mark::O), 10.0, Ink::Edge)])
}

fn top_corner() -> Node {
    Node { position_type: PositionType::Absolute, top: px(3), ..default() }
}

/// A word for a level that has only a number.
fn character(level: Level) -> Phrase {
    say!("level-character", number = level.number())
}

fn spoken(level: Level, variant: Variant, is_beaten: bool) -> Phrase {
    let name = match words::level_name(level, variant) {
        Some(name) => say!("spoken-option", heading = say!("level"), option = name),
        None => {
            say!("spoken-option", heading = words::level(level, variant), option = character(level))
        }
    };
    if is_beaten { say!("spoken-beaten", level = name) } else { name }
}

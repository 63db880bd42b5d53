//! Where things go, for any size of window.
//!
//! Rectangles here have their origin at the top left. Sizes in capitals are in UI units, which
//! [`Layout::scale`] turns into logical pixels.

use bevy::prelude::*;

use super::Step;
use crate::game::{Cell, Move};

pub(super) const SPACE_S: f32 = 4.0;
pub(super) const SPACE_M: f32 = 8.0;
pub(super) const SPACE_L: f32 = 16.0;
pub(super) const BUTTON_HEIGHT: f32 = 44.0;
pub(super) const SMALLEST_WINDOW: Vec2 = Vec2::new(320.0, 400.0);

/// A small phone on its side.
const SMALLEST_WIDE_WINDOW: Vec2 = Vec2::new(560.0, 320.0);
/// Two lines of small text, or one of large.
pub(super) const TEXT_HEIGHT: f32 = 36.0;
const NARROWEST_SIDE: f32 = 168.0;
const WIDEST_SIDE: f32 = 220.0;
/// Bevy keeps a glyph atlas for every font size that it has met, so the UI grows in steps.
const SCALES: [f32; 11] = [0.5, 0.75, 1.0, 1.125, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 3.5];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(SMALLEST_WINDOW, 1.0));
    app.add_systems(Update, measure_window.in_set(Step::Derive));
}

/// The window's parts, in logical pixels.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    pub window: Vec2,
    /// Physical pixels to a logical one.
    pub pixel_ratio: f32,
    /// Logical pixels to a UI unit.
    pub scale: f32,
    pub board: Rect,
    /// The status and the score.
    pub header: Rect,
    /// The note and the buttons.
    pub footer: Rect,
    /// Whether header and footer stand beside the board, and not above and below it.
    pub sideways: bool,
    /// The space between neighbours, in UI units.
    pub gap: f32,
}

impl Layout {
    fn new(window: Vec2, pixel_ratio: f32) -> Self {
        let scale = scale_for(window);
        let room = window / scale;
        let (margin, gap) = if room.y < 520.0 { (SPACE_M, SPACE_S) } else { (SPACE_L, SPACE_M) };
        let inner = room - 2.0 * margin;
        let band = TEXT_HEIGHT + gap + BUTTON_HEIGHT;

        let stacked_side = inner.x.min(inner.y - 2.0 * (band + gap));
        let sideways_side = inner.y.min(inner.x - 2.0 * (NARROWEST_SIDE + SPACE_L));
        let sideways = sideways_side > stacked_side;
        let side = stacked_side.max(sideways_side).max(1.0);

        let (panel, offset) = if sideways {
            let spare = (inner.x - side) / 2.0;
            let width = (spare - SPACE_L).min(WIDEST_SIDE);
            let air = (spare - width).min(3.0 * SPACE_L);
            (Vec2::new(width, inner.y), Vec2::X * ((side + width) / 2.0 + air))
        } else {
            let air = ((inner.y - side) / 2.0 - band).min(2.0 * SPACE_L);
            (
                Vec2::new(side.clamp(360.0, 480.0).min(inner.x), band),
                Vec2::Y * ((side + band) / 2.0 + air),
            )
        };
        let placed = |offset: Vec2, size: Vec2| {
            Rect::from_center_size(window / 2.0 + offset * scale, size.max(Vec2::ZERO) * scale)
        };
        Self {
            window,
            pixel_ratio,
            scale,
            board: placed(Vec2::ZERO, Vec2::splat(side)),
            header: placed(-offset, panel),
            footer: placed(offset, panel),
            sideways,
            gap,
        }
    }

    /// Whether the window is too low for the menu to put its headings above their rows.
    pub fn is_short(&self) -> bool {
        self.window.y / self.scale < SMALLEST_WINDOW.y
    }

    /// Where a part of the board lies in the window.
    pub fn on_screen(&self, area: Rect) -> Rect {
        let [min, max] =
            [area.min, area.max].map(|corner| self.board.min + corner * self.board.size());
        Rect { min, max }
    }

    /// A point of the window, as the camera sees it.
    pub fn in_world(&self, point: Vec2) -> Vec2 {
        (point - self.window / 2.0) * Vec2::new(1.0, -1.0)
    }
}

/// The UI grows more slowly than the window, so that the board gets most of the room.
fn scale_for(window: Vec2) -> f32 {
    let fits =
        (window / SMALLEST_WINDOW).min_element().max((window / SMALLEST_WIDE_WINDOW).min_element());
    let comfortable = (window / SMALLEST_WINDOW).min_element() * 0.7;
    let wanted = comfortable.max(fits.min(1.0));
    SCALES.into_iter().rfind(|&scale| scale <= wanted).unwrap_or(SCALES[0])
}

fn measure_window(
    window: Single<&Window>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    if layout.set_if_neq(Layout::new(window.size(), window.scale_factor())) {
        ui_scale.0 = layout.scale;
    }
}

/// The board, in the units that parts of it are measured in.
pub(super) const WHOLE_BOARD: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };

/// A ninth of an area.
pub(super) fn ninth(area: Rect, cell: Cell) -> Rect {
    let size = area.size() / 3.0;
    let min = area.min + size * Vec2::new(cell.column() as f32, cell.row() as f32);
    Rect { min, max: min + size }
}

pub(super) fn small_board_area(board: Cell) -> Rect {
    ninth(WHOLE_BOARD, board).inflate(-0.02)
}

pub(super) fn cell_area(place: Move) -> Rect {
    ninth(place.board().map_or(WHOLE_BOARD, small_board_area), place.cell())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn from_the_smallest_window_to_4k_nothing_overlaps_or_is_clipped() {
        for width in (320..=3840).step_by(11) {
            for height in (400..=2160).step_by(11) {
                let layout = Layout::new(Vec2::new(width as f32, height as f32), 1.0);
                let window = Rect::from_corners(Vec2::ZERO, layout.window);
                let parts = [layout.board, layout.header, layout.footer];
                assert!(parts.iter().all(|&part| window.union(part) == window), "{layout:?}");
                assert!(
                    parts[1..].iter().all(|part| part.intersect(layout.board).is_empty()),
                    "{layout:?}"
                );
                assert!(layout.board.center().abs_diff_eq(window.center(), 0.01), "{layout:?}");
                assert!(layout.board.width() >= 200.0 && layout.scale >= 1.0, "{layout:?}");
            }
        }
    }
}

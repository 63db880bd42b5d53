//! Where things go, for any size of window.
//!
//! The board's size depends on the window alone, and from the smallest one up it only grows. The rest
//! then makes the best of what is left. Rectangles have their origin at the top left.

use bevy::prelude::*;

use crate::app::Step;

pub const SMALLEST_WINDOW: Vec2 = Vec2::new(320.0, 400.0);
const SMALLEST_SIDEWAYS: Vec2 = Vec2::new(568.0, 232.0);
/// The least height and width of a button.
pub const TOUCH_TARGET: f32 = 44.0;
/// Between the note and the buttons under it.
pub const FOOTER_GAP: f32 = 4.0;

/// The least room above and below the board, and the room in which nothing is squeezed.
const LEAST_BAND: f32 = 100.0;
const ROOMY_BAND: f32 = 140.0;
/// How far above the middle of the window the board can be.
const MOST_LIFT: f32 = 6.0;
/// The least room on each side of the board, and the room that four buttons need in one row.
const LEAST_COLUMN: f32 = 176.0;
const ROOMY_COLUMN: f32 = 320.0;
/// What the four buttons need under the board, which is all that the smallest window has.
const LEAST_ROW: f32 = 304.0;
/// Each font size costs a glyph atlas, so the UI grows in steps.
const SCALES: [f32; 9] = [1.0, 1.125, 1.25, 1.375, 1.5, 1.75, 2.0, 2.5, 3.0];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(SMALLEST_WINDOW, 1.0));
    app.add_systems(Update, measure_window.in_set(Step::Theme));
}

/// The header and the footer, which stand above and below the board or on each side of it.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Header,
    Footer,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// In logical pixels, as is `board`.
    pub window: Vec2,
    pub board: Rect,
    /// Physical pixels to a logical one.
    pub pixel_ratio: f32,
    /// Logical pixels to a UI unit.
    pub scale: f32,
    /// The status and the cards, in UI units.
    pub header: Rect,
    /// The moves, the note and the buttons, in UI units.
    pub footer: Rect,
    /// Whether header and footer stand beside the board, and not above and below it.
    pub is_wide: bool,
    /// Whether text and gaps are at their smallest.
    pub is_compact: bool,
}

impl Layout {
    /// A page that is zoomed in can be smaller than any window, and then everything shrinks alike.
    fn new(window: Vec2, pixel_ratio: f32) -> Self {
        let share_of = |least: Vec2| (window / least).min_element();
        let shrink = share_of(SMALLEST_WINDOW).max(share_of(SMALLEST_SIDEWAYS)).clamp(0.25, 1.0);
        let full = Self::at_full_size(window / shrink, pixel_ratio);
        let board = Rect { min: full.board.min * shrink, max: full.board.max * shrink };
        Self { window, board, scale: full.scale * shrink, ..full }
    }

    fn at_full_size(window: Vec2, pixel_ratio: f32) -> Self {
        let margins = (window * Vec2::new(0.08, 0.05)).max(Vec2::splat(16.0));
        // In the narrowest windows the board is as wide as the buttons under it.
        let margins =
            margins.with_x(margins.x.min(16.0 + (window.x - SMALLEST_WINDOW.x).max(0.0) / 2.0));
        let band = (window.y * 0.2).max(LEAST_BAND);
        let column = (window.x * 0.2625).max(LEAST_COLUMN);
        let stacked_side = (window.x - margins.x).min(window.y - 2.0 * band);
        let wide_side = (window.y - margins.y).min(window.x - 2.0 * column);
        let is_wide = wide_side > stacked_side;
        let side = stacked_side.max(wide_side).max(1.0);
        // In the smallest windows the header can spare what two rows of buttons lack.
        let below = (window.y - side) / 2.0;
        let lift = if is_wide { 0.0 } else { (LEAST_BAND + MOST_LIFT - below).max(0.0) };
        let board = Rect::from_center_size(window / 2.0 - Vec2::Y * lift, Vec2::splat(side));

        let spare = if is_wide { window.with_x(board.min.x) } else { window.with_y(below) };
        let roomy =
            if is_wide { Vec2::new(ROOMY_COLUMN, 600.0) } else { Vec2::new(420.0, ROOMY_BAND) };
        let fits = (spare / roomy).min_element();
        let scale = SCALES.into_iter().rfind(|&scale| scale <= fits).unwrap_or(1.0);
        let spare = spare / scale;
        let is_compact = if is_wide { spare.y < 420.0 || spare.x < 220.0 } else { spare.y < 128.0 };

        let hero = Rect { min: board.min / scale, max: board.max / scale };
        let [header, footer] = match is_wide {
            true => beside(hero, spare, is_compact),
            false => above_and_below(hero, spare, lift, is_compact),
        };
        Self { window, board, pixel_ratio, scale, header, footer, is_wide, is_compact }
    }

    /// Whether there is room for the list of moves.
    pub fn has_move_list(&self) -> bool {
        self.is_wide && !self.is_compact
    }

    /// Whether the panels have room for larger text and cards.
    pub fn is_spacious(&self) -> bool {
        self.has_move_list() && self.header.width() >= 236.0 && self.header.height() >= 480.0
    }

    /// Where the note goes. Under the cards, it leaves the other side to the list of moves.
    pub fn note_panel(&self) -> Panel {
        if self.has_move_list() { Panel::Header } else { Panel::Footer }
    }

    /// Where a review's graph goes. In the header, it takes the place of the cards.
    pub fn graph_panel(&self) -> Panel {
        if self.has_move_list() { Panel::Footer } else { Panel::Header }
    }

    /// The space between neighbours, in UI units.
    pub fn gap(&self) -> f32 {
        if self.is_compact { 4.0 } else { 8.0 }
    }

    /// Where a part of the board, which is measured as 1 by 1, lies in the window.
    pub fn on_screen(&self, area: Rect) -> Rect {
        let place = |corner: Vec2| self.board.min + corner * self.board.size();
        Rect { min: place(area.min), max: place(area.max) }
    }

    /// A point of the window, as the camera sees it.
    pub fn in_world(&self, point: Vec2) -> Vec2 {
        (point - self.window / 2.0) * Vec2::new(1.0, -1.0)
    }
}

fn beside(board: Rect, spare: Vec2, is_compact: bool) -> [Rect; 2] {
    let air = if is_compact { 8.0 } else { (spare.x / 17.0).clamp(14.0, 28.0) };
    let height = if is_compact { spare.y - 16.0 } else { board.height().max(400.0) };
    let size = Vec2::new((spare.x - 2.0 * air).clamp(0.0, 340.0), height.clamp(0.0, 760.0));
    let offset = Vec2::X * ((board.width() + size.x) / 2.0 + air);
    let [mut header, footer] =
        [-offset, offset].map(|offset| Rect::from_center_size(board.center() + offset, size));
    // The numbers of a board's rows would otherwise be taken for the cards' scores.
    header.max.x = header.max.x.min(board.min.x - 14.0).max(header.min.x);
    [header, footer]
}

fn above_and_below(board: Rect, spare: Vec2, lift: f32, is_compact: bool) -> [Rect; 2] {
    let width = board.width().clamp(360.0, 520.0).min(spare.x - 16.0).max(0.0);
    let width = if is_compact { width } else { width.min(board.width().max(LEAST_ROW)) };
    let band = |air: f32, most: f32, direction: f32| {
        let height = (spare.y + direction * lift - air - if is_compact { 5.0 } else { 12.0 })
            .clamp(0.0, most);
        let offset = Vec2::Y * direction * ((board.height() + height) / 2.0 + air);
        Rect::from_center_size(board.center() + offset, Vec2::new(width, height))
    };
    match is_compact {
        true => [band(10.0, 90.0, -1.0), band(3.0 + MOST_LIFT, 120.0, 1.0)],
        false => [band(18.0, 116.0, -1.0), band(8.0, 168.0, 1.0)],
    }
}

fn measure_window(
    window: Single<&Window, Changed<Window>>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    if layout.set_if_neq(Layout::new(window.size(), window.scale_factor())) {
        ui_scale.0 = layout.scale;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_window() -> impl Iterator<Item = Vec2> {
        let widths = (199..=3840u16).step_by(11);
        widths.flat_map(|x| (148..=2160u16).step_by(7).map(move |y| Vec2::new(x.into(), y.into())))
    }

    fn has_full_size(window: &Vec2) -> bool {
        (window.x >= 320.0 && window.y >= 400.0) || (window.x >= 568.0 && window.y >= 232.0)
    }

    #[test]
    fn from_a_zoomed_page_to_4k_nothing_overlaps_or_is_clipped() {
        for size in every_window() {
            let layout = Layout::new(size, 1.0);
            let (margin, least) = match has_full_size(&size) {
                true => (5.0, 200.0),
                false => (5.0 * layout.scale, size.min_element() * 0.49),
            };
            let window = Rect::from_corners(Vec2::ZERO, size).inflate(0.01 - margin);
            for panel in [layout.header, layout.footer] {
                let panel = Rect { min: panel.min * layout.scale, max: panel.max * layout.scale };
                assert_eq!(window.union(panel), window, "{layout:?}");
                assert!(panel.intersect(layout.board).is_empty(), "{layout:?}");
            }
            let lift = size / 2.0 - layout.board.center();
            assert!(
                lift.x.abs() < 0.01 && (-0.01..MOST_LIFT + 0.01).contains(&lift.y),
                "{layout:?}"
            );
            assert!(layout.board.width() >= least, "{layout:?}");
        }
    }

    #[test]
    fn a_larger_window_never_gives_a_smaller_board() {
        let side = |size| Layout::new(size, 1.0).board.width();
        for size in every_window().filter(has_full_size) {
            assert!(
                side(size + Vec2::X * 11.0).min(side(size + Vec2::Y * 7.0)) > side(size) - 0.01
            );
        }
    }
}

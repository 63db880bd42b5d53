//! The text on the board: the names of the squares, and the numbers of the coach's moves to come.

use bevy::prelude::*;
use bevy::sprite::Text2dShadow;
use bevy::text::{LineHeight, TextBounds};

use super::geometry::{Geometry, MARGIN};
use super::groups::shows_small_marks;
use super::shape::{Layer, Look, Shape};
use super::sketch::moves_to_come;
use crate::app::Step;
use crate::app::input::Aim;
use crate::app::rules::{Board, ShownSketch};
use crate::app::theme::{Ink, Layout, Palette, Side, Tone, Type, legible};
use crate::computer::Sketch;
use crate::game::{Move, Naming, Square};

/// Each font size costs a glyph atlas, so there are only these.
const SIZES: [f32; 6] = [12.0, 14.0, 17.0, 21.0, 26.0, 34.0];

/// On a narrower board, the number of a group touches its marks, so it shows only when a key
/// has to pick one or the note names it.
const ROOM_FOR_GROUPS: f32 = 400.0;

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Board>
        .or_eager(resource_changed::<Aim>)
        .or_eager(resource_changed::<Layout>)
        .or_eager(resource_changed::<Palette>);
    app.add_systems(Update, show_numbers.run_if(outdated).in_set(Step::Show));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Number {
    Cell(Move),
    Group(Square),
    /// The letter under a square of the bottom row.
    Column(Square),
    /// The number beside a square of the left column.
    Row(Square),
    /// In the corner of a cell that has no room for it.
    ToCome {
        number: usize,
        side: Side,
        place: Move,
        has_room: bool,
    },
}

impl Number {
    fn all(geometry: Geometry, layout: &Layout, is_named: impl Fn(Square) -> bool) -> Vec<Self> {
        let description = geometry.description;
        if description.naming == Naming::Lettered {
            // On the smallest boards there is room to name only every other row and column.
            let is_crowded = geometry.share_of_tile(1.0) * layout.board.width() < SIZES[0] + 3.0;
            let named = |index: usize| !is_crowded || index.is_multiple_of(2);
            let tiles = || description.tiles();
            let columns =
                tiles().filter(|it| it.rank() == 1 && named(it.column())).map(Self::Column);
            let rows = tiles().filter(|it| it.column() == 0 && named(it.row())).map(Self::Row);
            columns.chain(rows).collect()
        } else {
            let cells = description.places().into_iter().map(Self::Cell);
            let has_room = layout.board.width() >= ROOM_FOR_GROUPS;
            let groups = description.groups().filter(|&group| has_room || is_named(group));
            cells.chain(groups.map(Self::Group)).collect()
        }
    }

    fn is_needed(self, board: &Board, aim: &Aim, sketch: &Sketch) -> bool {
        let (position, is_review) = (board.series().shown(), board.series().review().is_some());
        // Two kinds of number on one board would be taken for each other.
        let is_crowded_out = !sketch.numbered.is_empty() && !aim.is_typing;
        let typed_in =
            position.forced_group().or(aim.board.map(Square::from)).filter(|_| aim.is_typing);
        match self {
            Self::Cell(_) | Self::Group(_) if is_crowded_out => false,
            Self::Cell(place) => {
                let is_open =
                    position.play(place).is_ok() && !board.series().is_over() && !is_review;
                let Some(group) = place.group() else {
                    // The note names the cell whose mark goes next.
                    let is_named = position.fading() == Some(place) && !board.series().is_over();
                    return is_open || is_named || (is_review && position.mark_at(place).is_none());
                };
                let is_covered = aim.preview(board) == Some(place)
                    || sketch.marks(place)
                    || sketch.numbered.iter().any(|next| next.place == place);
                is_open && !is_covered && typed_in == Some(group)
            }
            // It would sit on the numbers of its cells.
            Self::Group(group) if typed_in == Some(group) && !is_review => false,
            // A big mark leaves no room for it.
            Self::Group(group) if !shows_small_marks(board, group) => false,
            Self::Group(_) => {
                (aim.is_typing && !board.series().is_over()) || aim.tapped.is_some() || is_review
            }
            Self::Column(_) | Self::Row(_) | Self::ToCome { .. } => true,
        }
    }

    fn spawn(self, commands: &mut Commands, geometry: Geometry, layout: &Layout, palette: Palette) {
        let side = layout.board.width();
        let largest = match self {
            Self::Cell(_) => side / 30.0,
            Self::ToCome { place, has_room: true, .. } => {
                (0.5 * geometry.cell(place).width() * side).min(side / 16.0)
            }
            Self::ToCome { place, .. } => {
                (0.33 * geometry.cell(place).width() * side).min(side / 24.0)
            }
            _ => side / 38.0,
        };
        let size = SIZES.into_iter().rfind(|&size| size <= largest).unwrap_or(SIZES[0]);
        let (text, centre) = match self {
            Self::Cell(place) => {
                let cell = geometry.cell(place);
                let corner = cell.min + Vec2::new(0.9, 1.1) * size / side;
                let centre = if place.group().is_some() { cell.center() } else { corner };
                (place.number().to_string(), centre)
            }
            // On its top edge, so that it covers no mark.
            Self::Group(group) => {
                let tile = geometry.tile(group);
                ((group.index() + 1).to_string(), tile.center().with_y(tile.min.y))
            }
            Self::Column(tile) => {
                let below = geometry.area.max.y + (MARGIN / 2.0).max(0.7 * size / side);
                (legible(tile.letter()), geometry.tile(tile).center().with_y(below))
            }
            Self::Row(tile) => {
                let half_width =
                    if geometry.description.side > 9 { 0.85 } else { 0.55 } * size / side;
                let beside = geometry.area.min.x - (0.6 * MARGIN).max(half_width);
                (tile.rank().to_string(), geometry.tile(tile).center().with_x(beside))
            }
            Self::ToCome { number, place, has_room, .. } => {
                let cell = geometry.cell(place);
                let aside = if has_room { 0.0 } else { (0.25 * cell.width()).min(0.12) };
                (number.to_string(), cell.center() + Vec2::new(aside, -aside))
            }
        };
        let across = (size * 1.45).round();
        let mut area = Rect::from_center_size(centre, Vec2::splat(across / side));
        if let Self::ToCome { place, .. } = self {
            // Evenly on both sides, so that its digit stays in the middle.
            let (cell, least) = (geometry.cell(place), 0.45 * size / side);
            let to_edge = (cell.max - centre).min(centre - cell.min).max(Vec2::splat(least));
            area = area.intersect(Rect::from_center_half_size(centre, to_edge));
        }
        let disc = Look::Tile {
            fill: Ink::ButtonHovered,
            edge: Ink::ButtonHovered,
            border: 0.0,
            radius: 1.0,
        };
        let (look, style, ink) = match self {
            Self::Group(_) => (disc, Type::Caption, Ink::Text),
            // Square, since a ring would be taken for an O.
            Self::ToCome { side, .. } => {
                let (fill, edge) = (side.ink(Tone::Tint), side.ink(Tone::Full));
                let look =
                    Look::Tile { fill, edge, border: Look::RULE, radius: 0.2 * area.width() };
                (look, Type::Caption, Ink::Text)
            }
            Self::Cell(_) => (Look::Unseen, Type::Small, Ink::Text),
            Self::Column(_) | Self::Row(_) => (Look::Unseen, Type::Caption, Ink::QuietText),
        };
        let digit = (
            Text2d::new(text),
            style.font(size),
            // In a box like its shape's it starts on a whole pixel, as that does, and stays sharp.
            (TextBounds::new(across, across), LineHeight::Px(across)),
            TextLayout::justify(Justify::Center),
            TextColor(palette.color(ink)),
            Text2dShadow { offset: Vec2::ZERO, color: palette.second_coat(ink) },
            Transform::from_xyz(0.0, 0.0, 0.5),
        );
        commands.spawn((
            Name::new(if matches!(self, Self::ToCome { .. }) {
                "Number to come"
            } else {
                "Number"
            }),
            self,
            Shape::new(look, area, Layer::Number),
            children![digit],
        ));
    }
}

fn show_numbers(
    mut commands: Commands,
    board: Res<Board>,
    aim: Res<Aim>,
    sketch: Res<ShownSketch>,
    layout: Res<Layout>,
    palette: Res<Palette>,
    shown: Query<(Entity, &Number)>,
) {
    let geometry = Geometry::of(&board);
    let is_picking_group = aim.is_typing && board.series().shown().forced_group().is_none();
    let sends_to = aim
        .tapped
        .filter(|&place| board.can_play(place))
        .and_then(|place| board.series().position().play(place).ok()?.forced_group());
    let mut missing =
        Number::all(geometry, &layout, |group| is_picking_group || sends_to == Some(group));
    missing.retain(|number| number.is_needed(&board, &aim, &sketch));
    for (next, has_room) in moves_to_come(&sketch, board.series().shown()) {
        let side = Side::of(next.mark, board.series().seats());
        missing.push(Number::ToCome { number: next.number, side, place: next.place, has_room });
    }
    for (entity, number) in &shown {
        if missing.contains(number) && !layout.is_changed() && !palette.is_changed() {
            missing.retain(|other| other != number);
        } else {
            commands.entity(entity).despawn();
        }
    }
    missing.into_iter().for_each(|number| number.spawn(&mut commands, geometry, &layout, *palette));
}

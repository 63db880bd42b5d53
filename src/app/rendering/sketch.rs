//! What the coach draws: good and bad moves, where to look, the moves to come and the runs they make.

use bevy::prelude::*;

use super::Glyph;
use super::animation::Kind;
use super::geometry::{Geometry, LARGEST_MARK, scaled};
use super::shape::{Layer, Look, Shape};
use crate::app::Step;
use crate::app::rules::{Board, ShownPosition, ShownSketch};
use crate::app::theme::{Ink, Side, Tone};
use crate::computer::{HintRun, Numbered, Sketch};
use crate::game::{Move, Position, Square};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<ShownSketch>.or_eager(resource_changed::<ShownPosition>);
    app.add_systems(Update, show_sketch.run_if(outdated).in_set(Step::Spawn));
}

#[derive(Component)]
struct SketchPart;

/// The moves to come, each with whether its cell has room for it. Where one is played twice, as in
/// Vanishing, only the first time shows.
pub(super) fn moves_to_come(sketch: &Sketch, shown: Position) -> Vec<(Numbered, bool)> {
    let mut moves: Vec<(Numbered, bool)> = Vec::new();
    for &next in &sketch.numbered {
        if moves.iter().all(|(earlier, _)| earlier.place != next.place) {
            moves.push((next, shown.mark_at(next.place).is_none() && !sketch.marks(next.place)));
        }
    }
    moves
}

fn show_sketch(
    mut commands: Commands,
    board: Res<Board>,
    sketch: Res<ShownSketch>,
    old: Query<Entity, With<SketchPart>>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let geometry = Geometry::of(&board);
    let side = |mark| Side::of(mark, board.series().seats());
    for &place in &sketch.ticked {
        let cell = marked_cell(geometry, place, Glyph::Tick, Ink::Good, Ink::GoodTint);
        commands.spawn((Name::new("Good move"), SketchPart, cell));
    }
    if let Some(place) = sketch.crossed {
        let cell = marked_cell(geometry, place, Glyph::NoEntry, Ink::Alarm, Ink::Tile);
        commands.spawn((Name::new("Bad move"), SketchPart, cell));
    }
    if let Some(group) = sketch.destination {
        let sent = side(board.series().shown().turn().other());
        commands.spawn((Name::new("Target"), SketchPart, target(geometry, group, sent)));
    }
    // Only an answer is green.
    let [fill, edge] =
        [Tone::Pale, Tone::Full].map(|tone| side(board.series().shown().turn()).ink(tone));
    for &place in &sketch.area {
        let cell = Shape::on_cell(geometry, place, fill, edge, Layer::Highlight);
        // Between a group's lines and its outline, a row of them would run together.
        let share = if place.group().is_some() { 0.88 } else { 1.0 };
        let cell = Shape { area: scaled(cell.area, share), ..cell };
        let mut cell = commands.spawn((Name::new("Area"), SketchPart, cell));
        // Among the marks of a big board, an empty outline looks like an O.
        if geometry.is_paper() {
            let sign = Shape::new(
                Look::Glyph(Glyph::Question, Ink::Text),
                geometry.mark(place),
                Layer::Line,
            );
            cell.with_child((Name::new("Sign"), sign));
        }
    }
    // A small cell has room only for the number, which `numbers` draws in its player's colour.
    for (next, has_room) in moves_to_come(&sketch, board.series().shown()) {
        if has_room && !geometry.description.has_small_cells() {
            let look = Look::Glyph(Glyph::Mark(next.mark), side(next.mark).ink(Tone::Pale));
            let mark = Shape::new(look, geometry.mark(next.place), Layer::Mark);
            commands.spawn((Name::new("Move to come"), SketchPart, mark));
        }
    }
    for &HintRun { run, mark } in &sketch.runs {
        let ink = side(mark).ink(Tone::Full);
        let cells = run.squares().map(|square| geometry.description.place(square));
        // A line through whole groups would seem to join the marks in them, so those are framed.
        let Some(cells) = cells.collect::<Option<Vec<_>>>() else {
            let look = Look::tile(geometry, Ink::Clear, ink, 1.5 * Look::THICK);
            for group in run.squares() {
                let frame = Shape::new(look, geometry.tile(group), Layer::Line);
                commands.spawn((Name::new("Hint line"), SketchPart, frame));
            }
            continue;
        };
        let is_of_tiles = run.first.side() == geometry.description.tiles_across();
        let thickness = geometry.share_of_tile(if is_of_tiles { 0.06 } else { 0.04 }).max(0.012);
        let centres = cells.into_iter().map(|place| geometry.cell(place).center());
        let line = dotted_line(centres.collect(), thickness, ink);
        commands.spawn((Name::new("Hint line"), SketchPart, line, Kind::Pop.now()));
    }
}

/// A flag on the group that `side` is to be sent to.
fn target(geometry: Geometry, group: Square, side: Side) -> impl Bundle {
    let (tile, ink) = (geometry.tile(group), side.ink(Tone::Full));
    let flag = Shape::new(Look::Glyph(Glyph::Flag, ink), scaled(tile, 0.24), Layer::Frame);
    let frame = Look::tile(geometry, Ink::Clear, ink, Look::MEDIUM);
    (Shape::new(frame, tile, Layer::Highlight), children![(Name::new("Flag"), flag)])
}

/// A solid line would be taken for a win. The dots keep to the gaps between the marks at `centres`.
fn dotted_line(centres: Vec<Vec2>, thickness: f32, ink: Ink) -> impl Bundle {
    let area = centres.iter().fold(Rect::EMPTY, |area, &centre| area.union_point(centre));
    let mut dots = Vec::new();
    for (&from, &to) in centres.iter().zip(centres.iter().skip(1)) {
        let (step, spacing) = (to - from, 2.0 * thickness);
        let gap = step.length() - LARGEST_MARK * step.abs().max_element();
        let count = (gap / spacing).round().max(1.0);
        for index in 0..count as u16 {
            let offset = (f32::from(index) - (count - 1.0) / 2.0) * spacing;
            let centre = from.midpoint(to) + step.normalize() * offset;
            let dot = Shape::bar(centre, centre, thickness, ink, Layer::Line);
            dots.push((Name::new("Hint dot"), dot));
        }
    }
    (Shape::new(Look::Unseen, area, Layer::Line), Children::spawn(dots))
}

fn marked_cell(geometry: Geometry, place: Move, glyph: Glyph, ink: Ink, fill: Ink) -> impl Bundle {
    let size = if geometry.description.has_small_cells() { 1.1 } else { 0.8 };
    let sign =
        Shape::new(Look::Glyph(glyph, ink), scaled(geometry.mark(place), size), Layer::Frame);
    (
        Shape::on_cell(geometry, place, fill, ink, Layer::Highlight),
        children![(Name::new("Sign"), sign)],
    )
}

//! The two players' cards, with the score and the time. The one to move is lit.

mod content;

use bevy::prelude::*;

use super::faces::Face;
use super::widgets::*;
use crate::app::Step;
use crate::app::rendering::{Glyph, Picture};
use crate::app::rules::{Mode, Sheet, ShownTimes};
use crate::app::theme::{Ink, LINE_HEIGHT, Layout, Panel, Ruler, Side, Tone, Type};
use crate::game::Mark;
use crate::language::{Phrase, say};

const DRAWS_WIDTH: f32 = 42.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawn_cards
                .run_if(resource_changed::<Layout>.or_eager(state_changed::<Mode>))
                .in_set(Step::Spawn),
            (content::show_cards, content::show_draws)
                .run_if(super::players_changed.or_eager(resource_changed::<ShownTimes>))
                .in_set(Step::Show),
        ),
    );
}

#[derive(Component)]
struct Cards;

#[derive(Component)]
struct Card(Side);

#[derive(Component, Clone, Copy)]
enum Part {
    Mark,
    Crown,
    Name,
    Detail,
    /// In a timed game, it takes the place of the detail.
    Time,
    Points,
}

#[derive(Component)]
struct DrawBox;

#[derive(Component)]
struct DrawCount;

pub(super) fn holder() -> impl Bundle {
    (Name::new("Cards"), Cards, Node::default())
}

/// A card's measures, in UI units.
struct Measures {
    size: Vec2,
    face: f32,
    /// Between its parts. There is a little more around them.
    space: f32,
    points: Type,
}

impl Measures {
    fn of(layout: &Layout) -> Self {
        let beside_draws = (layout.header.width() - DRAWS_WIDTH) / 2.0 - Self::gap(layout);
        let width = if layout.is_wide { layout.header.width() } else { beside_draws };
        let (height, face, space) = match width {
            _ if layout.is_spacious() => (76.0, 50.0, 10.0),
            _ if layout.is_compact => (44.0, 26.0, 3.0),
            ..130.0 => (58.0, 26.0, 3.0),
            ..150.0 => (58.0, 34.0, 3.0),
            ..165.0 => (58.0, 34.0, 4.0),
            ..190.0 => (58.0, 38.0, 5.0),
            _ => (58.0, 42.0, 7.0),
        };
        let points = if width < 190.0 { Type::Strong } else { Type::Title };
        Self { size: Vec2::new(width, height), face, space, points }
    }

    /// In a game with no score, two cards in a row share the place of the draws.
    fn without_draws(mut self, layout: &Layout) -> Self {
        self.size.x += if layout.is_wide { 0.0 } else { DRAWS_WIDTH / 2.0 };
        self
    }

    fn gap(layout: &Layout) -> f32 {
        if layout.is_wide { layout.gap() } else { 4.0 }
    }

    /// Between the face and the points.
    fn room_for_words(&self, points: &str, style: Type, ruler: &mut Ruler) -> f32 {
        let room = self.size.x - 2.0 * (BORDER + self.padding()) - self.face - self.space;
        let points = ruler.width(&points.to_owned().into(), style);
        room - points.max(self.mark()) - self.space
    }

    /// Of the names and of the points. The two cards match, so what crowds one shrinks both.
    fn styles(&self, lines: &[(Phrase, String); 2], ruler: &mut Ruler) -> (Type, Type) {
        let fits = lines.iter().all(|(name, points)| {
            ruler.width(name, Type::Strong) <= self.room_for_words(points, self.points, ruler)
        });
        if fits {
            return (Type::Strong, self.points);
        }
        let names = if self.points == Type::Strong { Type::Caption } else { Type::Strong };
        let has_hundreds = lines.iter().any(|(_, points)| points.len() > 2);
        (names, if has_hundreds { names } else { self.points })
    }

    fn padding(&self) -> f32 {
        self.space + 2.0
    }

    fn mark(&self) -> f32 {
        2.0 * (self.size.y * 0.16).round().max(8.0)
    }
}

fn spawn_cards(
    mut commands: Commands,
    layout: Res<Layout>,
    mode: Res<State<Mode>>,
    cards: Single<(Entity, &mut Node), With<Cards>>,
) {
    let (entity, mut node) = cards.into_inner();
    let gap = Measures::gap(&layout);
    *node = Node { flex_shrink: 0.0, ..if layout.is_wide { column(gap) } else { row(gap) } };
    let mut cards = commands.entity(entity);
    cards.despawn_children();
    // Where there is no other room for a review's graph, it takes their place.
    if *mode.get() == Mode::Review && layout.graph_panel() == Panel::Header {
        node.display = Display::None;
        return;
    }
    cards.with_children(|cards| {
        spawn_card(cards, Side::First, &layout, Sheet::Names);
        if !layout.is_wide {
            // Its word takes a badge's height, so that the three numbers stand level.
            let gap = Measures::of(&layout).mark() + 1.0 - LINE_HEIGHT * Type::Small.size(&layout);
            let node =
                Node { width: px(DRAWS_WIDTH), flex_direction: FlexDirection::Column, ..row(gap) };
            cards.spawn(draws(node, Type::Small));
        }
        let sheet = if *mode.get() == Mode::Exercise { Sheet::Learn } else { Sheet::Choose };
        spawn_card(cards, Side::Second, &layout, sheet);
        if layout.is_wide {
            cards.spawn(draws(Node { padding: px(3).vertical(), ..row(6.0) }, Type::Body));
        }
    });
}

fn spawn_card(cards: &mut ChildSpawnerCommands, side: Side, layout: &Layout, sheet: Sheet) {
    let measures = Measures::of(layout);
    let line = |part, style, ink| (part, text(Phrase::NONE, style, ink), one_line());
    let node = Node {
        width: px(measures.size.x),
        height: px(measures.size.y),
        flex_grow: if layout.is_wide { 0.0 } else { 1.0 },
        padding: px(measures.padding()).horizontal(),
        column_gap: px(measures.space),
        ..button_node()
    };
    let button = button(format!("{side:?} card"), Phrase::NONE, ButtonLook::Card(None));
    cards.spawn((button, Card(side), node, opens(sheet))).with_children(|card| {
        card.spawn(portrait(side, measures.face));
        card.spawn(Node { flex_grow: 1.0, ..column(0.0) }).with_children(|words| {
            words.spawn(line(Part::Name, Type::Strong, Ink::Text));
            words.spawn(line(Part::Detail, Type::Small, Ink::QuietText));
            words.spawn(line(Part::Time, Type::Strong, Ink::Text));
        });
        let points = (Name::new("Points"), line(Part::Points, measures.points, Ink::Text));
        card.spawn((
            Node { flex_direction: FlexDirection::Column, flex_shrink: 0.0, ..row(1.0) },
            children![badge(side, measures.mark()), points],
        ));
    });
}

/// The player's mark, on a tile so that an O is not taken for the points.
fn badge(side: Side, size: f32) -> impl Bundle {
    let (width, height) = (px(size), px(size));
    let mark = icon(Glyph::Mark(Mark::X), 2.0 * (size * 0.28).round(), Ink::Tile);
    (
        Node { width, height, border_radius: BorderRadius::all(px(size / 4.0)), ..row(0.0) },
        Surface::plain(side.ink(Tone::Full)),
        children![(Part::Mark, mark)],
    )
}

/// A face, with a place on its head for the winner's crown.
fn portrait(side: Side, size: f32) -> impl Bundle {
    let crown = Node {
        position_type: PositionType::Absolute,
        left: percent(27),
        top: percent(-16),
        ..square(size * 0.46)
    };
    (
        square(size),
        children![
            (Face(side), picture(Picture::Logo, square(size))),
            (Part::Crown, picture(Picture::Crown, crown)),
        ],
    )
}

fn draws(node: Node, heading: Type) -> impl Bundle {
    (
        Name::new("Draws"),
        DrawBox,
        Node { flex_shrink: 0.0, ..node },
        children![
            text(say!("draws"), heading, Ink::QuietText),
            (Name::new("Points"), DrawCount, text(Phrase::NONE, Type::Strong, Ink::Text))
        ],
    )
}

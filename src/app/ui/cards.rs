//! The two players' cards, with the score. The one to move is lit.

use bevy::prelude::*;

use super::widgets::*;
use super::words::{self, Names};
use crate::app::Step;
use crate::app::rendering::Glyph;
use crate::app::rules::{Board, Mode, Sheet};
use crate::app::theme::{CurrentLanguage, Ink, Layout, Panel, Settings, Side, Tone, Type};
use crate::game::{Mark, Outcome};
use crate::language::{Phrase, say};

const DRAWS_WIDTH: f32 = 42.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawn_cards
                .run_if(resource_changed::<Layout>.or_eager(state_changed::<Mode>))
                .in_set(Step::Spawn),
            (show_cards, show_draws).run_if(super::players_changed).in_set(Step::Show),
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
    Points,
}

#[derive(Component)]
struct DrawBox;

#[derive(Component)]
struct DrawCount;

pub(super) fn holder() -> impl Bundle {
    (Name::new("Cards"), Cards, Node::default())
}

/// The width of a card, of its mark, and of the space around and between its parts.
fn measures(layout: &Layout) -> (f32, f32, f32) {
    let beside_draws = (layout.header.width() - DRAWS_WIDTH) / 2.0 - layout.gap();
    let width = if layout.is_wide { layout.header.width() } else { beside_draws };
    if width < 156.0 || layout.is_compact { (width, 16.0, 4.0) } else { (width, 24.0, 7.0) }
}

fn spawn_cards(
    mut commands: Commands,
    layout: Res<Layout>,
    mode: Res<State<Mode>>,
    cards: Single<(Entity, &mut Node), With<Cards>>,
) {
    let (entity, mut node) = cards.into_inner();
    *node = if layout.is_wide { column(layout.gap()) } else { row(layout.gap()) };
    let mut cards = commands.entity(entity);
    cards.despawn_children();
    // Where there is no other room for a review's graph, it takes their place.
    if *mode.get() == Mode::Review && layout.graph_panel() == Panel::Header {
        node.display = Display::None;
        return;
    }
    cards.with_children(|cards| {
        cards.spawn((card(Side::First, &layout), opens(Sheet::Names)));
        if !layout.is_wide {
            cards.spawn(draws(Node {
                width: px(DRAWS_WIDTH),
                flex_direction: FlexDirection::Column,
                ..row(0.0)
            }));
        }
        cards.spawn((card(Side::Second, &layout), opens(Sheet::Choose)));
        if layout.is_wide {
            cards.spawn(draws(Node {
                align_self: AlignSelf::Center,
                padding: px(10).horizontal(),
                ..row(6.0)
            }));
        }
    });
}

fn card(side: Side, layout: &Layout) -> impl Bundle {
    let (width, mark, space) = measures(layout);
    let height = if layout.is_compact { 44.0 } else { 58.0 };
    let crown = Node {
        position_type: PositionType::Absolute,
        left: px(space + 1.0),
        top: px(-0.6 * mark),
        ..square(mark)
    };
    (
        button(format!("{side:?} card"), Phrase::NONE, ButtonLook::Card(None)),
        Card(side),
        Node {
            width: px(width),
            height: px(height),
            padding: px(space + 1.0).horizontal(),
            column_gap: px(space),
            ..button_node()
        },
        children![
            (Part::Mark, icon(Glyph::Mark(Mark::X), mark, side.ink(Tone::Full))),
            (
                Node { flex_grow: 1.0, ..column(0.0) },
                children![
                    (Part::Name, text(Phrase::NONE, Type::Strong, Ink::Text), one_line()),
                    (Part::Detail, text(Phrase::NONE, Type::Small, Ink::QuietText), one_line()),
                ],
            ),
            (Part::Points, text(Phrase::NONE, Type::Title, Ink::Text), one_line()),
            (crown, children![(Part::Crown, icon(Glyph::Crown, mark, side.ink(Tone::Full)))]),
        ],
    )
}

fn draws(node: Node) -> impl Bundle {
    (
        Name::new("Draws"),
        DrawBox,
        Surface::plain(Ink::Clear),
        Node {
            border_radius: BorderRadius::all(px(8)),
            flex_shrink: 0.0,
            padding: node.padding.with_top(px(3)).with_bottom(px(3)),
            ..node
        },
        children![
            text(say!("draws"), Type::Small, Ink::QuietText),
            (DrawCount, text(Phrase::NONE, Type::Strong, Ink::Text))
        ],
    )
}

fn show_cards(
    board: Res<Board>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    language: Res<CurrentLanguage>,
    mut cards: Query<(Entity, &Card, &mut ButtonLook, &mut Spoken)>,
    children: Query<&Children>,
    mut parts: Query<(&Part, &mut Node, Option<&mut Words>, Option<&mut Icon>)>,
) {
    let (names, score) = (Names::new(&settings, board.series().current()), board.series().score());
    let [own_mark, other_mark] = board.series().seats().marks();
    let winner = board
        .series()
        .outcome()
        .and_then(Outcome::winner)
        .filter(|_| board.series().review().is_none());
    let lit = match board.series().review() {
        Some(review) => Some(review.step().before.turn()),
        None if board.series().is_over() => winner,
        None => Some(board.series().position().turn()),
    };
    for (entity, &Card(side), mut look, mut spoken) in &mut cards {
        let (mark, points) = match side {
            Side::First => (own_mark, score.wins),
            Side::Second => (other_mark, score.losses),
        };
        let detail = language.say(&words::card_detail(&board, mark));
        look.set_if_neq(ButtonLook::Card((lit == Some(mark)).then_some(side)));
        spoken.set_if_neq(Spoken(words::spoken_card(&board, &names, mark, points)));

        let points =
            if board.series().current().is_position() { String::new() } else { points.to_string() };
        let (width, mark_width, space) = measures(&layout);
        let room = width - mark_width - 4.0 * space - 6.0 - Type::Title.width(&points, &layout);
        let mut parts = parts.iter_many_mut(children.iter_descendants(entity));
        while let Some((part, mut node, words, icon)) = parts.fetch_next() {
            let text = match part {
                Part::Name => Type::Strong.shorten(&language.say(&names.of(mark)), room, &layout),
                Part::Detail => Type::Small.shorten(&detail, room, &layout),
                Part::Points => points.clone(),
                Part::Mark | Part::Crown => String::new(),
            };
            match (part, icon) {
                (Part::Mark, Some(mut icon)) => _ = icon.set_if_neq(Icon(Glyph::Mark(mark))),
                (Part::Crown, _) => set_shown(&mut node, winner == Some(mark)),
                (Part::Detail, _) => set_shown(&mut node, !detail.is_empty()),
                _ => {}
            }
            if let Some(mut words) = words {
                words.set_if_neq(Words(text.into()));
            }
        }
    }
}

fn show_draws(
    board: Res<Board>,
    mut count: Single<&mut Words, With<DrawCount>>,
    draw_box: Single<(&mut Surface, &mut Visibility), With<DrawBox>>,
) {
    let (mut surface, mut visibility) = draw_box.into_inner();
    // Hidden, it still keeps the cards apart.
    let has_score = !board.series().current().is_position();
    visibility.set_if_neq(if has_score { Visibility::Inherited } else { Visibility::Hidden });
    count.set_if_neq(Words(board.series().score().draws.into()));
    let is_drawn = board.series().outcome() == Some(Outcome::Draw);
    surface.set_if_neq(Surface::plain(if is_drawn { Ink::ButtonHovered } else { Ink::Clear }));
}

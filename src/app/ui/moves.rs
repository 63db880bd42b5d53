//! The list of moves, in a window that has room for it.

use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::ui::{Checked, UiSystems};
use bevy::ui_widgets::{Activate, ScrollIntoView, observe};

use super::scrolling::with_scrollbar;
use super::widgets::*;
use super::words;
use crate::app::Step;
use crate::app::rendering::{Glyph, Picture};
use crate::app::rules::Board;
use crate::app::theme::{Ink, Layout, Side, TOUCH_TARGET, Tone, Type, legible};
use crate::computer::Severity;
use crate::game::{Mark, Move};
use crate::language::say;
use crate::series::{Intent, Jump};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Board>.or_eager(resource_changed::<Layout>);
    app.add_systems(
        Update,
        (list_moves, mark_featured_move).chain().run_if(outdated).in_set(Step::Spawn),
    );
    app.add_systems(PostUpdate, scroll_to_featured_move.after(UiSystems::PostLayout));
}

#[derive(Component)]
struct MovePanel;

/// What the list lies on. It is as tall as the moves, up to the height of the panel.
#[derive(Component)]
struct Paper;

#[derive(Component)]
struct MoveList;

/// The logo, which stands in the list until there is a move.
#[derive(Component)]
struct Emblem;

#[derive(Component, Clone, Copy, PartialEq)]
struct ListedMove {
    index: usize,
    place: Move,
    side: Side,
    severity: Option<Severity>,
}

pub(super) fn holder() -> impl Bundle {
    // The list spans as many whole rows as fit, so that it shows no sliver of another.
    let panel = Node {
        display: Display::Grid,
        grid_template_rows: RepeatedGridTrack::px(GridTrackRepetition::AutoFill, TOUCH_TARGET),
        grid_template_columns: RepeatedGridTrack::flex(1, 1.0),
        align_content: AlignContent::Start,
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        ..default()
    };
    let paper = Node {
        grid_row: GridPlacement::start_end(1, -1),
        max_height: percent(100),
        // The scrollbar lies in the padding.
        padding: px(4).left().with_right(px(8)),
        border_radius: BorderRadius::all(px(RADIUS)),
        ..default()
    };
    let list = Node {
        width: percent(100),
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Start,
        overflow: Overflow::scroll_y(),
        ..default()
    };
    let emblem = (
        Emblem,
        Node {
            // Half of what the scrollbar takes, so that it is in the middle of the panel.
            left: px(4),
            width: percent(100),
            height: percent(100),
            flex_direction: FlexDirection::Column,
            ..row(10.0)
        },
        children![
            picture(Picture::Logo, square(72.0)),
            (text(say!("game-name"), Type::Title, Ink::QuietText), centred())
        ],
    );
    let list = (Name::new("Moves"), MoveList, list, children![emblem]);
    let frame = Node { width: percent(100), padding: px(4).right(), ..default() };
    let frame = (frame, with_scrollbar(list));
    (MovePanel, panel, children![(Paper, paper, Surface::plain(Ink::Clear), children![frame])])
}

/// The moves that are already right stay, so a new move costs one row.
fn list_moves(
    mut commands: Commands,
    board: Res<Board>,
    layout: Res<Layout>,
    panel: Single<&mut Node, (With<MovePanel>, Without<Paper>)>,
    paper: Single<(&mut Node, &mut Surface), With<Paper>>,
    list: Single<(Entity, Option<&Children>), With<MoveList>>,
    mut emblem: Single<&mut Node, (With<Emblem>, Without<MovePanel>, Without<Paper>)>,
    listed: Query<(Entity, &ListedMove)>,
) {
    let ((node, mut surface), (list, children)) = (paper.into_inner(), *list);
    let moves = if layout.has_move_list() { board.series().game().moves() } else { &[] };
    let display = if layout.has_move_list() { Display::Grid } else { Display::None };
    panel.into_inner().map_unchanged(|node| &mut node.display).set_if_neq(display);
    let alignment = if moves.is_empty() { AlignSelf::Stretch } else { AlignSelf::Start };
    node.map_unchanged(|node| &mut node.align_self).set_if_neq(alignment);
    set_shown(&mut emblem, moves.is_empty());
    surface.set_if_neq(Surface::plain(if moves.is_empty() { Ink::Clear } else { Ink::Tile }));

    let old: Vec<_> = listed.iter_many(children.into_iter().flatten()).collect();
    old.iter().skip(moves.len()).for_each(|&(entity, _)| commands.entity(entity).despawn());
    for (index, &place) in moves.iter().enumerate() {
        let mistake =
            board.series().review().and_then(|review| review.steps().get(index)?.mistake.as_ref());
        let side = Side::of(Mark::after(index), board.series().seats());
        let wanted =
            ListedMove { index, place, side, severity: mistake.map(|mistake| mistake.severity) };
        match old.get(index) {
            Some(&(_, &listed)) if listed == wanted => continue,
            Some(&(entity, _)) => commands.entity(entity).despawn(),
            None => {}
        }
        let row = commands.spawn(listed_move(wanted)).id();
        commands.entity(list).insert_child(index, row);
    }
}

fn listed_move(listed: ListedMove) -> impl Bundle {
    let ListedMove { index, place, side, severity } = listed;
    let go_there = move |_: On<Activate>, board: Res<Board>, mut intents: MessageWriter<Intent>| {
        intents.write_batch(board.series().review().is_none().then_some(Intent::OpenReview));
        intents.write(Intent::Review(Jump::To(index)));
    };
    (
        button(
            format!("Move {}", index + 1),
            words::spoken_move(index, place, severity),
            ButtonLook::Flat,
        ),
        listed,
        Node {
            width: percent(50),
            justify_content: JustifyContent::Start,
            padding: px(6).left(),
            column_gap: px(6),
            ..button_node()
        },
        observe(go_there),
        children![
            (
                text(say!("move-number", number = index + 1), Type::Small, Ink::QuietText),
                one_line(),
                // Down to the larger text's baseline.
                Node { width: px(26), top: px(1), ..default() }
            ),
            icon(Glyph::Mark(Mark::after(index)), 14.0, side.ink(Tone::Full)),
            caption(legible(place), Type::Body),
            (text(severity.map_or("", sign).to_owned(), Type::Strong, Ink::Alarm), one_line()),
        ],
    )
}

/// As in chess.
fn sign(severity: Severity) -> &'static str {
    match severity {
        Severity::Inaccuracy => "?!",
        Severity::Mistake => "?",
        Severity::Blunder => "??",
    }
}

/// The list is one Tab stop, at the move that the board shows.
fn mark_featured_move(
    mut commands: Commands,
    board: Res<Board>,
    mut listed: Query<(Entity, &ListedMove, &mut TabIndex, Has<Checked>)>,
) {
    let last = board.series().game().moves().len().saturating_sub(1);
    let featured = board.series().review().map_or(last, |review| review.index());
    for (entity, listed, mut tab_index, is_checked) in &mut listed {
        tab_index.set_if_neq(TabIndex(if listed.index == featured { 0 } else { -1 }));
        match (listed.index == featured && board.series().review().is_some(), is_checked) {
            (true, false) => _ = commands.entity(entity).insert(Checked),
            (false, true) => _ = commands.entity(entity).remove::<Checked>(),
            _ => {}
        }
    }
}

fn scroll_to_featured_move(
    mut commands: Commands,
    changed: Query<(&ListedMove, &TabIndex), Changed<TabIndex>>,
    listed: Query<(Entity, &ListedMove)>,
) {
    let Some((featured, _)) = changed.iter().find(|(_, tab_index)| tab_index.0 == 0) else {
        return;
    };
    // The row below comes into view too, since a review is about what a move led to.
    for index in [featured.index + 2, featured.index + 1, featured.index] {
        if let Some((entity, _)) = listed.iter().find(|(_, listed)| listed.index == index) {
            commands.trigger(ScrollIntoView { entity });
        }
    }
}

//! The menu's entities, built afresh whenever its rows or the window change.

use bevy::prelude::*;

use super::buttons::{ControlButton, button};
use super::widgets::{SMALL_TEXT, Surface, row, text};
use crate::app::controls::{Controls, Menu, Page, Row, Slot, Target};
use crate::app::layout::{Layout, SPACE_L, SPACE_M, SPACE_S};
use crate::app::palette::Ink;
use crate::app::typeface::Typeface;

const TALL_CARD: Vec2 = Vec2::new(360.0, 420.0);
const WIDE_CARD: Vec2 = Vec2::new(520.0, 320.0);
/// The column of headings beside their rows, or of keys beside what they do.
const SIDE_COLUMN: f32 = 100.0;

#[derive(Component)]
pub(super) struct MenuRoot;

/// What decides which entities there are. A new choice in a row only repaints them, which lets a
/// screen reader keep its place.
#[derive(Default, PartialEq)]
pub(super) struct Built(Option<(Page, Layout)>, Vec<(&'static str, usize)>);

pub(super) fn rebuild_menu(
    mut commands: Commands,
    menu: Res<Menu>,
    controls: Res<Controls>,
    layout: Res<Layout>,
    typeface: Res<Typeface>,
    old: Option<Single<Entity, With<MenuRoot>>>,
    mut built: Local<Built>,
) {
    let shape = controls.menu_rows.iter().map(|row| (row.heading, row.controls.len())).collect();
    let wanted = Built(menu.0.map(|page| (page, *layout)), shape);
    if *built == wanted {
        return;
    }
    *built = wanted;
    if let Some(old) = old {
        commands.entity(*old).despawn();
    }
    let Some(page) = menu.0 else { return };

    let shade = commands.spawn(shade()).id();
    commands.spawn((card(page, &layout), ChildOf(shade))).with_children(|card| {
        for (index, row) in controls.menu_rows.iter().enumerate() {
            if !row.controls.is_empty() {
                spawn_buttons(card, index, row, &layout, &typeface);
            }
            if !row.text.is_empty() {
                spawn_text(card, row, &typeface);
            }
        }
        card.spawn(Node::default()).with_child(button(
            Slot::CloseMenu,
            ControlButton::Raised,
            &typeface,
        ));
    });
}

/// Covers the game, and closes the menu when it is pressed.
fn shade() -> impl Bundle {
    (
        Name::new("Menu"),
        MenuRoot,
        Target::Control(Slot::CloseMenu),
        GlobalZIndex(1),
        Surface { fill: Ink::Shade, edge: Ink::Clear },
        Node { width: percent(100), height: percent(100), ..row(0.0) },
    )
}

fn card(page: Page, layout: &Layout) -> impl Bundle {
    let room = layout.window / layout.scale - 2.0 * SPACE_M;
    let size = if layout.is_short() { WIDE_CARD } else { TALL_CARD }.min(room);
    let is_cramped = size.y < TALL_CARD.y;
    (
        Name::new("Card"),
        Surface { fill: Ink::Background, edge: Ink::Edge },
        Node {
            width: px(size.x),
            // The pages share one height, so that the tabs stay under the pointer.
            height: if page == Page::ConfirmReset { auto() } else { px(size.y) },
            flex_direction: FlexDirection::Column,
            justify_content: JustifyContent::SpaceBetween,
            row_gap: px(if layout.is_short() { SPACE_S } else { SPACE_M }),
            padding: UiRect::all(px(if is_cramped { SPACE_M } else { SPACE_L })),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(SPACE_L)),
            ..default()
        },
    )
}

fn spawn_buttons(
    card: &mut ChildSpawnerCommands,
    index: usize,
    row: &Row,
    layout: &Layout,
    typeface: &Typeface,
) {
    let (flex_direction, align_items, heading) = if layout.is_short() {
        (FlexDirection::Row, AlignItems::Center, side_column())
    } else {
        (FlexDirection::Column, AlignItems::Stretch, default())
    };
    let (look, gap) =
        if index == 0 { (ControlButton::Tab, 0.0) } else { (ControlButton::Raised, SPACE_S) };
    let buttons: Vec<_> = (0..row.controls.len())
        .map(|column| button(Slot::Menu { row: index, column }, look, typeface))
        .collect();

    let mut line =
        card.spawn(Node { flex_direction, align_items, row_gap: px(SPACE_S), ..default() });
    if !row.heading.is_empty() {
        line.with_child((
            text(row.heading, typeface.regular(SMALL_TEXT), Ink::QuietText),
            TextLayout::no_wrap(),
            heading,
        ));
    }
    line.with_child((
        Node { flex_grow: 1.0, column_gap: px(gap), ..default() },
        Children::spawn(SpawnIter(buttons.into_iter())),
    ));
}

fn spawn_text(card: &mut ChildSpawnerCommands, row: &Row, typeface: &Typeface) {
    let column = Node {
        flex_grow: 1.0,
        flex_direction: FlexDirection::Column,
        row_gap: px(SPACE_S),
        padding: UiRect::horizontal(px(SPACE_S)),
        ..default()
    };
    card.spawn(column).with_children(|column| {
        for &(term, paragraph) in row.text {
            let mut line = column.spawn(Node::default());
            if !term.is_empty() {
                line.with_child((
                    text(term, typeface.bold(SMALL_TEXT), Ink::Text),
                    TextLayout::no_wrap(),
                    side_column(),
                ));
            }
            line.with_child(text(paragraph, typeface.regular(SMALL_TEXT), Ink::Text));
        }
    });
}

fn side_column() -> Node {
    Node { width: px(SIDE_COLUMN), flex_shrink: 0.0, ..default() }
}

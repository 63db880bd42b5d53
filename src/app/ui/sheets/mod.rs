//! The sheets that open over the game.
//!
//! Each is spawned on entering its state, and despawned on leaving it. To show a change, a sheet
//! enters its state again; the focus and the scroll position carry over.

mod choose;
mod fields;
mod games;
mod help;
mod live;
mod menu;
mod names;
mod parts;
mod settings;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::{TabGroup, TabIndex};
use bevy::picking::pointer::PointerPress;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;
use bevy::ui_widgets::Button;

pub use fields::Invalid;
pub use live::{InviteFriend, Network};

use super::scrolling::{scrollbar, scrolls};
use super::widgets::*;
use crate::app::Step;
use crate::app::input::{FirstFocus, Reachable};
use crate::app::rules::{Board, OpenSheets, Sheet};
use crate::app::theme::{CurrentLanguage, Ink, Layout, SMALLEST_WINDOW, Settings};
use crate::language::Phrase;
use crate::series::Intent;

const WIDTH: f32 = 440.0;
/// Of the sheets that have tabs, so that the tabs stay put.
const TABBED_HEIGHT: f32 = 600.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scrolled>().add_observer(remember_scroll);
    app.add_systems(PreUpdate, refresh.run_if(is_outdated).after(Step::Rules));
    app.add_systems(
        Update,
        (allow_arrow_keys, forget_scroll.run_if(resource_changed::<OpenSheets>)).in_set(Step::Show),
    );
    app.add_plugins((
        fields::plugin,
        menu::plugin,
        choose::plugin,
        names::plugin,
        games::plugin,
        settings::plugin,
        help::plugin,
        live::plugin,
    ));
}

/// The part of a sheet that scrolls, and which of the sheet's pages it holds.
#[derive(Component, Clone, Copy, PartialEq)]
struct Body(Sheet, usize);

/// How far each of the open sheets was scrolled.
#[derive(Resource, Default)]
struct Scrolled(Vec<(Body, Vec2)>);

#[derive(SystemParam)]
struct Sheets<'w, 's> {
    commands: Commands<'w, 's>,
    state: Res<'w, State<Sheet>>,
    layout: Res<'w, Layout>,
    scrolled: Res<'w, Scrolled>,
}

/// A sheet that is being filled.
struct OpenSheet<'w, 's> {
    commands: Commands<'w, 's>,
    head: Entity,
    body: Entity,
    foot: Entity,
}

impl Sheets<'_, '_> {
    /// A sheet as tall as what is in it.
    fn open(&mut self) -> OpenSheet<'_, '_> {
        self.frame(auto(), 0)
    }

    /// One of the menu's tabs, with the row of tabs and Done.
    fn open_tab(&mut self, page: usize) -> OpenSheet<'_, '_> {
        let current = *self.state.get();
        let mut sheet = self.frame(px(TABBED_HEIGHT), page);
        menu::add_tabs(&mut sheet, current);
        sheet
    }

    /// A question before something that cannot be undone: its title, a warning, yes and no.
    fn ask(&mut self, [question, warning, yes, no]: [Phrase; 4], intent: Intent) {
        let mut sheet = self.open();
        sheet.head(parts::title(question));
        sheet.body(parts::paragraph(warning, Ink::Text));
        sheet.foot((
            wide_button("Yes", yes, ButtonLook::Plain),
            sends(intent),
            opens(Sheet::Closed),
        ));
        sheet.foot((wide_button("No", no, ButtonLook::Strong), closes_sheet(), FirstFocus));
    }

    fn frame(&mut self, height: Val, page: usize) -> OpenSheet<'_, '_> {
        let (sheet, commands) = (*self.state.get(), &mut self.commands);
        let is_short = is_short(&self.layout);
        let (edge, gap) = if self.layout.is_compact { (6.0, 2.0) } else { (14.0, 8.0) };
        let whole = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            ..default()
        };
        let root = commands
            .spawn((
                Name::new("Sheet"),
                Node {
                    padding: vmin(1.5).all(),
                    align_items: AlignItems::Center,
                    justify_content: JustifyContent::Center,
                    ..whole.clone()
                },
                GlobalZIndex(1),
                TabGroup::modal(),
                DespawnOnExit(sheet),
            ))
            .id();
        let backdrop = Node { left: px(0), top: px(0), ..whole };
        commands.spawn((
            Name::new("Backdrop"),
            backdrop,
            Surface::plain(Ink::Shade),
            Button,
            Pickable::default(),
            opens(Sheet::Closed),
            ChildOf(root),
        ));

        let card = Node {
            width: px(WIDTH),
            height,
            max_width: percent(100),
            max_height: percent(100),
            padding: UiRect::axes(px(edge + 2.0), px(edge)),
            border_radius: BorderRadius::all(px(20)),
            ..column(gap)
        };
        let card = commands
            .spawn((
                Name::new("Card"),
                card,
                Surface::plain(Ink::Background),
                Pickable::default(),
                ChildOf(root),
            ))
            .id();

        // The padding leaves room for the ring around a focused button.
        let fixed = Node { flex_shrink: 0.0, padding: px(4).all(), ..default() };
        let mut head = commands
            .spawn((Node { flex_direction: FlexDirection::Column, ..fixed.clone() }, ChildOf(card)))
            .id();
        let middle = commands
            .spawn((Node { flex_grow: 1.0, min_height: px(0), ..column(0.0) }, ChildOf(card)))
            .id();
        let kept = self.scrolled.0.iter().find(|(body, _)| *body == Body(sheet, page));
        let body = commands
            .spawn((
                Body(sheet, page),
                Node {
                    flex_grow: 1.0,
                    min_height: px(0),
                    padding: px(4).all(),
                    overflow: Overflow::scroll_y(),
                    ..column(8.0)
                },
                ScrollPosition(kept.map(|&(_, position)| position).unwrap_or_default()),
                scrolls(),
                ChildOf(middle),
            ))
            .id();
        commands.spawn((scrollbar(body), ChildOf(middle)));
        // On a phone held sideways, a fixed head would leave no room for the rest.
        if is_short {
            commands.entity(head).despawn();
            head = body;
        }
        let foot = commands
            .spawn((Node { flex_shrink: 0.0, padding: fixed.padding, ..row(8.0) }, ChildOf(card)))
            .id();
        OpenSheet { commands: commands.reborrow(), head, body, foot }
    }
}

impl OpenSheet<'_, '_> {
    fn head(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, ChildOf(self.head)))
    }

    fn body(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, ChildOf(self.body)))
    }

    fn foot(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, ChildOf(self.foot)))
    }
}

/// Enters the open sheet's state again, which spawns it afresh.
fn refresh(state: Res<State<Sheet>>, mut next: ResMut<NextState<Sheet>>) {
    if matches!(*next, NextState::Unchanged) {
        next.set(*state.get());
    }
}

/// Whether the open sheet may no longer show how things stand, or fit the window.
fn is_outdated(
    board: Res<Board>,
    settings: Res<Settings>,
    network: Res<Network>,
    language: Res<CurrentLanguage>,
    layout: Res<Layout>,
    sheets: Res<OpenSheets>,
    fields: Query<(), With<EditableText>>,
    pointers: Query<&PointerPress>,
    mut last_room: Local<(bool, bool)>,
    mut is_due: Local<bool>,
) -> bool {
    let room = (layout.is_compact, is_short(&layout));
    *is_due |= std::mem::replace(&mut *last_room, room) != room;
    *is_due |= board.is_changed() || settings.is_changed() || network.is_changed();
    *is_due |= language.is_changed();
    // Spawning it afresh would lose what has been typed, or a press or a swipe that is under way.
    let is_in_use = !fields.is_empty() || pointers.iter().any(PointerPress::is_any_pressed);
    !is_in_use && std::mem::take(&mut *is_due) && !sheets.is_empty()
}

fn is_short(layout: &Layout) -> bool {
    layout.window.y < SMALLEST_WINDOW.y
}

fn remember_scroll(
    remove: On<Remove, Body>,
    bodies: Query<(&Body, &ScrollPosition)>,
    mut scrolled: ResMut<Scrolled>,
) {
    if let Ok((&body, position)) = bodies.get(remove.entity) {
        scrolled.0.retain(|(Body(sheet, _), _)| *sheet != body.0);
        scrolled.0.push((body, position.0));
    }
}

fn forget_scroll(sheets: Res<OpenSheets>, mut scrolled: ResMut<Scrolled>) {
    scrolled.0.retain(|(Body(sheet, _), _)| sheets.contains(sheet));
}

fn allow_arrow_keys(
    mut commands: Commands,
    reachable: Reachable,
    stops: Query<Entity, Added<TabIndex>>,
) {
    for stop in stops.iter().filter(|&stop| reachable.sheet_is_open() && reachable.includes(stop)) {
        commands.entity(stop).insert(AutoDirectionalNavigation::default());
    }
}

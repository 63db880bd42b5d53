//! The sheets that open over the game.
//!
//! Each is spawned on entering its state, and despawned on leaving it. To show a change, a sheet
//! enters its state again; the focus and the scroll position carry over.

mod appearance;
mod boards;
mod choose;
mod clock;
mod fields;
mod frame;
mod games;
mod help;
mod keys;
mod ladder;
mod languages;
mod learn;
mod live;
mod menu;
mod names;
mod parts;
mod records;
mod settings;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::picking::pointer::PointerPress;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;

pub use fields::Invalid;
pub use live::{InviteFriend, Network};

use super::widgets::*;
use crate::app::Step;
use crate::app::input::{FirstFocus, Reachable};
use crate::app::rules::{Board, OpenSheets, Sheet};
use crate::app::theme::{CurrentLanguage, Ink, Layout, SMALLEST_WINDOW, Settings};
use crate::language::Phrase;
use crate::series::Intent;

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<Board>
        .or_eager(resource_changed::<Settings>)
        .or_eager(resource_changed::<Network>)
        .or_eager(resource_changed::<CurrentLanguage>)
        .or_eager(resource_changed::<Space>);
    app.init_resource::<Scrolled>().init_resource::<Space>().init_resource::<Outdated>();
    app.add_observer(remember_scroll);
    app.add_systems(
        PreUpdate,
        (
            measure_space.run_if(resource_changed::<Layout>),
            mark_outdated.run_if(has_news),
            refresh_when_free,
        )
            .chain()
            .after(Step::Rules),
    );
    app.add_systems(
        Update,
        (allow_arrow_keys, forget_scroll.run_if(resource_changed::<OpenSheets>)).in_set(Step::Show),
    );
    app.add_plugins((
        frame::plugin,
        fields::plugin,
        menu::plugin,
        choose::plugin,
        learn::plugin,
        names::plugin,
        appearance::plugin,
        games::plugin,
        settings::plugin,
        languages::plugin,
        help::plugin,
        keys::plugin,
        live::plugin,
    ));
}

/// The part of a sheet that scrolls, which of the sheet's pages it holds, and what it was laid out for.
#[derive(Component, Clone, Copy, PartialEq)]
struct Body(Sheet, usize, Space);

/// How far each of the open sheets was scrolled.
#[derive(Resource, Default)]
struct Scrolled(Vec<(Body, Vec2)>);

/// What a sheet's contents depend on, of all that changes with the window.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
struct Space {
    is_compact: bool,
    is_spacious: bool,
    /// As on a phone held sideways.
    is_short: bool,
    /// With height to spare above and below the menu.
    is_tall: bool,
    /// Too narrow for a paragraph beside a picture.
    is_narrow: bool,
}

/// Whether the open sheet may no longer show how things stand, or fit the window.
#[derive(Resource, Default)]
struct Outdated(bool);

#[derive(SystemParam)]
struct Sheets<'w, 's> {
    commands: Commands<'w, 's>,
    state: Res<'w, State<Sheet>>,
    board: Res<'w, Board>,
    space: Res<'w, Space>,
    scrolled: Res<'w, Scrolled>,
}

/// A sheet that is being filled.
struct OpenSheet<'w, 's> {
    commands: Commands<'w, 's>,
    space: Space,
    /// If so, the focus starts on its own tab.
    has_tabs: bool,
    head: Entity,
    body: Entity,
    foot: Entity,
}

impl Sheets<'_, '_> {
    fn open(&mut self) -> OpenSheet<'_, '_> {
        self.frame(0)
    }

    /// One of the menu's tabs, with the row of tabs and Done.
    fn open_tab(&mut self, page: usize) -> OpenSheet<'_, '_> {
        let current = *self.state.get();
        let mut sheet = self.frame(page);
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

fn measure_space(layout: Res<Layout>, mut space: ResMut<Space>) {
    space.set_if_neq(Space {
        is_compact: layout.is_compact,
        is_spacious: layout.is_spacious(),
        is_short: layout.window.y < SMALLEST_WINDOW.y,
        is_tall: layout.window.y / layout.scale >= 760.0,
        is_narrow: layout.window.x / layout.scale < 400.0,
    });
}

fn mark_outdated(mut outdated: ResMut<Outdated>) {
    outdated.0 = true;
}

/// Spawning a sheet afresh would lose what has been typed, or a press or a swipe that is under way.
fn refresh_when_free(
    mut commands: Commands,
    mut outdated: ResMut<Outdated>,
    sheets: Res<OpenSheets>,
    fields: Query<(), With<EditableText>>,
    pointers: Query<&PointerPress>,
) {
    let is_in_use = !fields.is_empty() || pointers.iter().any(PointerPress::is_any_pressed);
    if outdated.0 && !is_in_use {
        outdated.0 = false;
        if !sheets.is_empty() {
            commands.run_system_cached(refresh);
        }
    }
}

fn remember_scroll(
    remove: On<Remove, Body>,
    bodies: Query<(&Body, &ScrollPosition)>,
    mut scrolled: ResMut<Scrolled>,
) {
    if let Ok((&body, position)) = bodies.get(remove.entity) {
        scrolled.0.retain(|(Body(sheet, ..), _)| *sheet != body.0);
        scrolled.0.push((body, position.0));
    }
}

fn forget_scroll(sheets: Res<OpenSheets>, mut scrolled: ResMut<Scrolled>) {
    scrolled.0.retain(|(Body(sheet, ..), _)| sheets.contains(sheet));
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

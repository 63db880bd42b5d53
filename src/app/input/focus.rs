//! Keeps Bevy's `InputFocus` somewhere sensible as buttons come and go.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::{TabGroup, TabIndex};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::{BoardCell, aim};
use crate::app::Step;
use crate::app::rules::{Board, Cue, GameState, OpenSheets};
use crate::game::Move;
use crate::series::{Effect, GameId};

/// After a game ends or starts, Enter waits this long, so that a doubled key cannot skip the result.
const SETTLING_TIME: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settling>().init_resource::<Memory>();
    app.add_systems(
        Update,
        (
            place_cursor,
            follow_game.run_if(on_message::<StateTransitionEvent<GameState>>),
            keep_focus,
        )
            .chain()
            .after(Step::Spawn)
            .before(aim::follow_cursor),
    );
}

/// The button to start from, in a sheet that opens or a state that is entered.
#[derive(Component)]
pub struct FirstFocus;

#[derive(Resource, Default)]
pub(super) struct Settling {
    until: Duration,
}

impl Settling {
    pub fn is_on(&self, time: &Time<Real>) -> bool {
        time.elapsed() < self.until
    }
}

/// What had the focus, by name, since a button may be spawned afresh. `None` is the board.
#[derive(Resource, Default)]
struct Memory {
    in_game: Option<Name>,
    /// One for each open sheet. The menu's tabs count as one.
    in_sheets: Vec<Option<Name>>,
    /// The game that `in_game` is about.
    game: Option<GameId>,
}

/// What can be pressed: an open sheet blocks everything behind it.
#[derive(SystemParam)]
pub struct Reachable<'w, 's> {
    groups: Query<'w, 's, (Entity, &'static TabGroup)>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Reachable<'_, '_> {
    /// The roots of what is within reach, in reading order.
    pub fn roots(&self) -> Vec<Entity> {
        let sheet_is_open = self.sheet_is_open();
        let mut groups: Vec<_> =
            self.groups.iter().filter(|(_, group)| group.modal == sheet_is_open).collect();
        groups.sort_by_key(|(_, group)| group.order);
        groups.into_iter().map(|(root, _)| root).collect()
    }

    pub fn includes(&self, entity: Entity) -> bool {
        let root = self.groups.get(self.parents.root_ancestor(entity));
        root.is_ok_and(|(_, group)| group.modal == self.sheet_is_open())
    }

    pub fn sheet_is_open(&self) -> bool {
        self.groups.iter().any(|(_, group)| group.modal)
    }
}

/// The cursor is the one cell that Tab stops at. It follows the focus, and saves a keyboard player
/// the walk to the group that they are sent to.
fn place_cursor(
    board: Res<Board>,
    mut focus: ResMut<InputFocus>,
    mut cells: Query<(Entity, Ref<BoardCell>, &mut TabIndex)>,
) {
    if !(board.is_changed() || focus.is_changed()) {
        return;
    }
    let focused = focus.get().and_then(|entity| cells.get(entity).ok()).map(|(_, cell, _)| cell.0);
    let cursor =
        focused.or(cells.iter().find(|(.., index)| index.0 == 0).map(|(_, cell, _)| cell.0));
    let (description, forced) =
        (board.series().shown().description(), board.series().shown().forced_group());
    let is_sent_away =
        |cursor: Move| board.is_changed() && forced.is_some() && cursor.group() != forced;
    let kept = cursor.filter(|&cursor| !is_sent_away(cursor));
    let Some(wanted) = kept.or_else(|| description.middle(forced)) else { return };
    for (entity, cell, mut index) in &mut cells {
        index.set_if_neq(TabIndex(if cell.0 == wanted { 0 } else { -1 }));
        if cell.0 == wanted && focused.is_some_and(|focused| focused != wanted) {
            focus.set(entity, FocusCause::Navigated);
        }
    }
}

/// The end of a game takes the focus to Rematch, and another game takes it to the board.
fn follow_game(
    board: Res<Board>,
    time: Res<Time<Real>>,
    firsts: Query<(Entity, &Name), Added<FirstFocus>>,
    groups: Query<&TabGroup>,
    parents: Query<&ChildOf>,
    mut cues: MessageReader<Cue>,
    mut memory: ResMut<Memory>,
    mut focus: ResMut<InputFocus>,
    mut settling: ResMut<Settling>,
) {
    let is_in_game =
        |entity| groups.get(parents.root_ancestor(entity)).is_ok_and(|group| !group.modal);
    let first = firsts.iter().find(|&(entity, _)| is_in_game(entity)).map(|(_, name)| name.clone());
    let is_another_game = memory
        .game
        .replace(board.series().current().id)
        .is_some_and(|last| last != board.series().current().id);
    // Whoever is pressing Undo may well press it again.
    let is_undoing = cues.read().last() == Some(&Cue::Accepted(Effect::BroughtBack));
    if (first.is_some() || is_another_game) && !is_undoing {
        if board.series().review().is_none() && memory.in_game != first {
            settling.until = time.elapsed() + SETTLING_TIME;
        }
        memory.in_game = first;
        focus.clear();
    }
}

/// Remembers where the focus is, and puts it back if that entity has gone or is behind a sheet.
fn keep_focus(
    reachable: Reachable,
    stops: Query<(Entity, &Name, &TabIndex, Has<BoardCell>, Has<FirstFocus>)>,
    sheets: Res<OpenSheets>,
    mut memory: ResMut<Memory>,
    mut focus: ResMut<InputFocus>,
) {
    let Memory { in_game, in_sheets, .. } = &mut *memory;
    in_sheets.resize(sheets.len(), None);
    let memory = in_sheets.last_mut().unwrap_or(in_game);
    let focused = focus.get().and_then(|entity| stops.get(entity).ok());
    if let Some((_, name, _, is_cell, _)) =
        focused.filter(|&(entity, ..)| reachable.includes(entity))
    {
        if focus.is_changed() {
            *memory = (!is_cell).then(|| name.clone());
        }
        return;
    }
    let stops = || {
        stops.iter().filter(|&(entity, _, index, ..)| index.0 == 0 && reachable.includes(entity))
    };
    let remembered = stops().find(|&(_, name, ..)| Some(name) == memory.as_ref());
    let cursor = || stops().find(|&(.., is_cell, _)| is_cell);
    let first = || stops().find(|&(.., is_first)| is_first);
    if let Some((entity, name, _, is_cell, _)) = remembered.or_else(cursor).or_else(first) {
        *memory = (!is_cell).then(|| name.clone());
        focus.set(entity, FocusCause::Navigated);
    }
}

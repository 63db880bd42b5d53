//! The states. They own what is on the screen, but whether a move is legal is asked of the board.

use bevy::prelude::*;

use super::Board;
use super::live::Exchange;
use crate::app::Step;
use crate::computer::Sketch;
use crate::game::Position;
use crate::series::{GameId, Seats, Series};

pub(super) fn plugin(app: &mut App) {
    let series = app.world().resource::<Board>().series();
    let (game, position) = (ShownGame::of(series), ShownPosition::of(series));
    app.insert_resource(game).insert_resource(position).init_resource::<ShownSketch>();
    app.init_state::<GameState>().add_sub_state::<Mode>();
    app.add_systems(
        PreUpdate,
        (
            follow_board.run_if(resource_changed::<Board>),
            enter_states.run_if(resource_changed::<ShownGame>),
        )
            .chain()
            .after(Exchange)
            .in_set(Follow)
            .in_set(Step::Rules),
    );
}

/// After this, the resources below are up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Follow;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameState {
    #[default]
    Playing,
    GameOver,
}

/// A game can be reviewed whether it is over or not.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GameState = GameState::Playing | GameState::GameOver)]
pub enum Mode {
    #[default]
    Game,
    Review,
    /// A puzzle, a step of a lesson or a mistake to fix.
    Exercise,
}

/// Which game is on the screen, and in which states. Unlike the board, it does not change at each move.
#[derive(Resource, PartialEq)]
pub struct ShownGame {
    id: GameId,
    seats: Seats,
    has_open_room: bool,
    state: GameState,
    mode: Mode,
    /// Whether an exercise has been failed, and whether it has been done.
    verdict: Option<(bool, bool)>,
}

impl ShownGame {
    fn of(series: &Series) -> Self {
        let mode = match (series.review(), series.exercise()) {
            (Some(_), _) => Mode::Review,
            (None, Some(_)) => Mode::Exercise,
            (None, None) => Mode::Game,
        };
        Self {
            id: series.current().id,
            seats: series.seats(),
            has_open_room: series.current().open_room().is_some(),
            state: if series.is_over() { GameState::GameOver } else { GameState::Playing },
            mode,
            verdict: series.exercise().map(|exercise| (exercise.is_failed(), exercise.is_done())),
        }
    }
}

/// The position on the screen. Unlike the board, it does not change with news of other things.
#[derive(Resource, PartialEq)]
pub struct ShownPosition {
    game: GameId,
    position: Position,
    is_reviewed: bool,
    awaits_check: bool,
}

impl ShownPosition {
    fn of(series: &Series) -> Self {
        Self {
            game: series.current().id,
            position: series.shown(),
            is_reviewed: series.review().is_some(),
            awaits_check: series.awaits_check(),
        }
    }
}

/// What the coach draws on that position.
#[derive(Resource, Default, PartialEq, Deref)]
pub(crate) struct ShownSketch(Sketch);

fn follow_board(
    board: Res<Board>,
    mut game: ResMut<ShownGame>,
    mut position: ResMut<ShownPosition>,
    mut sketch: ResMut<ShownSketch>,
) {
    game.set_if_neq(ShownGame::of(board.series()));
    position.set_if_neq(ShownPosition::of(board.series()));
    let whole = board.series().sketch();
    let has_small_cells = board.series().shown().description().has_small_cells();
    sketch.set_if_neq(ShownSketch(if has_small_cells { whole.for_small_cells() } else { whole }));
}

/// A state is entered afresh even if it is the same, so that what it has spawned is always about the
/// game on the screen.
fn enter_states(
    game: Res<ShownGame>,
    mut next_state: ResMut<NextState<GameState>>,
    mut next_mode: ResMut<NextState<Mode>>,
) {
    next_state.set(game.state);
    next_mode.set(game.mode);
}

//! The states. They own what is on the screen, but whether a move is legal is asked of the board.

use bevy::prelude::*;

use super::Board;
use super::live::Exchange;
use crate::app::Step;
use crate::series::{GameId, Seats};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<GameState>().add_sub_state::<View>();
    app.add_systems(
        PreUpdate,
        follow_board.run_if(resource_changed::<Board>).after(Exchange).in_set(Step::Rules),
    );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameState {
    #[default]
    Playing,
    GameOver,
}

/// A game can be reviewed whether it is over or not.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GameState = GameState::Playing | GameState::GameOver)]
pub enum View {
    #[default]
    Game,
    Review,
}

/// Another game, or a review or a live room that opens or closes, enters the state afresh. So what a state has
/// spawned is always about what is on the screen.
fn follow_board(
    board: Res<Board>,
    mut last: Local<Option<(GameId, Seats, bool, GameState, View)>>,
    mut next_state: ResMut<NextState<GameState>>,
    mut next_view: ResMut<NextState<View>>,
) {
    let state = if board.is_over() { GameState::GameOver } else { GameState::Playing };
    let view = if board.review().is_some() { View::Review } else { View::Game };
    let now =
        (board.current().id, board.seats(), board.current().open_room().is_some(), state, view);
    if last.replace(now) != Some(now) {
        next_state.set(state);
        next_view.set(view);
    }
}

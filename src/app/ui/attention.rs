//! Calls the player to a live game that waits for them, whichever game is on the screen.

use bevy::prelude::*;

use crate::app::Step;
use crate::app::rules::Board;
use crate::series::{Entry, GameId};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attention>().add_message::<Alert>();
    app.add_systems(Update, follow_games.run_if(resource_changed::<Board>).in_set(Step::Theme));
}

#[derive(Resource, Default, PartialEq)]
pub struct Attention {
    /// Whether any live game waits for the player.
    pub is_wanted: bool,
}

/// News from a live game that the player should hear of even when they are not looking.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Alert {
    pub game: GameId,
    pub text: String,
}

fn follow_games(board: Res<Board>, mut attention: ResMut<Attention>) {
    let is_wanted = board.list().latest_first().any(Entry::waits_for_you);
    attention.set_if_neq(Attention { is_wanted });
}

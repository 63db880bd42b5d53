//! The remote player's turns. The platform lends a socket, and the client in `online` decides.

use bevy::prelude::*;

use super::{Board, Cue, apply_intents};
use crate::app::Step;
use crate::online::{Client, Event as LiveEvent, SocketEvent};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(rename);
    // After the intents, so that a move goes out in the frame that it was made in.
    app.add_systems(PreUpdate, exchange.after(apply_intents).in_set(Exchange).in_set(Step::Rules));
}

/// Whatever follows the board runs after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Exchange;

/// Keeps open the socket that the client names, sends what it has to send, and gives the next thing
/// that has come in. It must wake the game when something does.
pub struct Wire(pub Box<dyn FnMut(&mut Client) -> Option<SocketEvent>>);

/// What the other side of a live game should call the player.
#[derive(Event)]
pub struct Rename(pub String);

fn rename(name: On<Rename>, mut board: ResMut<Board>) {
    board.client.set_name(&name.0);
}

fn exchange(mut wire: NonSendMut<Wire>, mut board: ResMut<Board>, mut cues: MessageWriter<Cue>) {
    while let Some(event) = wire.0(&mut board.bypass_change_detection().client) {
        let Board { series, client } = &mut *board;
        cues.write_batch(client.hear(series, event).into_iter().map(|event| match event {
            LiveEvent::Moved(_, place) => Cue::Replied(place),
            event => Cue::Live(event),
        }));
    }
}

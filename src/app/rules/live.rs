//! The remote player's turns. The platform lends sockets, and the client in `online` decides.

use bevy::prelude::*;

use super::{Board, Cue, apply_intents};
use crate::app::Step;
use crate::app::awake::Awake;
use crate::online::{Client, Event as LiveEvent, SocketEvent, SocketId};
use crate::series::{GameId, GameList};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Elsewhere>().add_observer(use_saved_secrets);
    // After the intents, so that a move goes out in the frame that it was made in.
    app.add_systems(
        PreUpdate,
        (exchange, watch_for_overdue)
            .chain()
            .after(apply_intents)
            .in_set(Exchange)
            .in_set(Step::Rules),
    );
}

/// Whatever follows the board runs after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Exchange;

/// Keeps open the sockets that the client names, sends what it has to send, and gives the next thing
/// that has come in. It must wake the game when something does.
pub struct Wire(pub Box<dyn FnMut(&mut Client) -> Option<(SocketId, SocketEvent)>>);

/// This list is in the save, or else cannot be saved.
#[derive(Event)]
pub struct Saved(pub GameList);

/// News of a live game that is not on the screen. That of the one that is comes as a [`Cue`].
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Elsewhere(pub GameId, pub LiveEvent);

fn use_saved_secrets(saved: On<Saved>, mut board: ResMut<Board>) {
    // It only lets a socket open, which changes nothing that is shown.
    board.bypass_change_detection().client.saved(&saved.0);
}

fn exchange(
    mut wire: NonSendMut<Wire>,
    mut board: ResMut<Board>,
    mut cues: MessageWriter<Cue>,
    mut elsewhere: MessageWriter<Elsewhere>,
) {
    while let Some((socket, heard)) = wire.0(&mut board.bypass_change_detection().client) {
        let Board { series, client } = &mut *board;
        for (game, event) in client.hear(series, socket, heard) {
            if game != series.current().id {
                elsewhere.write(Elsewhere(game, event));
            } else if let LiveEvent::Moved(_, place) | LiveEvent::InTime(place) = event {
                cues.write(Cue::Replied(place));
            } else {
                cues.write(Cue::Live(event));
            }
        }
    }
}

/// Time alone makes an answer overdue, so nothing else would change the board or wake the game for it.
fn watch_for_overdue(
    mut board: ResMut<Board>,
    mut awake: ResMut<Awake>,
    mut was_overdue: Local<bool>,
) {
    let wait = board.client.until_overdue(&board.series);
    if let Some(wait) = wait.filter(|wait| !wait.is_zero()) {
        awake.wake_after(wait);
    }
    let is_overdue = wait.is_some_and(|wait| wait.is_zero());
    if std::mem::replace(&mut *was_overdue, is_overdue) != is_overdue {
        board.set_changed();
    }
}

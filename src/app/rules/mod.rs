//! The `Board` resource, and the only system that changes it.

mod thinking;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub(super) use thinking::Thinking;

use super::Step;
use crate::computer::Hint;
use crate::game::{Move, NotationError, Outcome};
use crate::series::{Command, Refusal, Series};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Board>().init_resource::<Notice>().init_state::<GameState>();
    app.add_message::<Intent>().add_message::<Cue>();
    app.add_plugins(thinking::plugin);
    app.add_systems(
        Update,
        (apply_intents, mirror_outcome.run_if(resource_changed::<Board>))
            .chain()
            .in_set(Step::Rules),
    );
}

/// The game, with its players, history and score. Other modules can only read it.
#[derive(Resource, Default, Deref)]
pub(super) struct Board(Series);

impl From<Series> for Board {
    fn from(series: Series) -> Self {
        Self(series)
    }
}

/// Follows the board by a frame, so whether a move is legal is always asked of the board itself.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum GameState {
    #[default]
    Playing,
    GameOver,
}

/// A request to the rules. Clicks, keys, screen readers and the computer all send these.
#[derive(Message, Clone, Debug)]
pub(super) enum Intent {
    Do(Command),
    Hint,
    /// A try at a move that names no cell, such as the key 0.
    Mistake(NotationError),
    #[cfg(target_arch = "wasm32")]
    OpenLink(crate::game::Game),
}

/// Something momentary, for animation and sound. All that lasts is read from the board.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    Placed,
    Ended(Outcome),
    Refused(Option<Move>),
}

/// What the player is being told, until they next do something.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Notice {
    #[default]
    Welcome,
    Nothing,
    Refused {
        place: Option<Move>,
        cause: NotationError,
    },
    SeekingHint,
    Hint(Hint),
    /// News from outside the game, such as a save that failed.
    News(String),
}

fn apply_intents(
    mut intents: MessageReader<Intent>,
    mut board: ResMut<Board>,
    mut notice: ResMut<Notice>,
    mut cues: MessageWriter<Cue>,
) {
    for intent in intents.read() {
        let Some(answer) = board.answer(intent) else { continue };
        match (intent, &answer) {
            (_, &Notice::Refused { place, .. }) => {
                cues.write(Cue::Refused(place));
            }
            (Intent::Do(Command::Play(_) | Command::ComputerPlays(_)), _) => {
                cues.write(board.game().position().outcome().map_or(Cue::Placed, Cue::Ended));
            }
            _ => {}
        }
        // The computer's quick reply should not take away news before it has been read.
        if !matches!((intent, &*notice), (Intent::Do(Command::ComputerPlays(_)), Notice::News(_))) {
            *notice = answer;
        }
    }
}

impl Board {
    /// Carries out an intent and says what to tell the player, or `None` if it is ignored. After
    /// the game, or while the computer thinks, a stray click deserves no scolding.
    fn answer(&mut self, intent: &Intent) -> Option<Notice> {
        let persons_turn = self.person_to_move();
        match *intent {
            Intent::Do(command) => match (self.0.apply(command), command) {
                (Ok(()), _) => Some(Notice::Nothing),
                (Err(Refusal::Illegal(cause)), Command::Play(place)) if persons_turn => {
                    Some(Notice::Refused { place: Some(place), cause: cause.into() })
                }
                (Err(_), _) => None,
            },
            Intent::Mistake(cause) => {
                persons_turn.then_some(Notice::Refused { place: None, cause })
            }
            Intent::Hint => persons_turn.then_some(Notice::SeekingHint),
            #[cfg(target_arch = "wasm32")]
            Intent::OpenLink(ref game) => {
                self.0.open_guest(game.clone(), crate::series::Opponent::Human);
                Some(Notice::Welcome)
            }
        }
    }
}

fn mirror_outcome(
    board: Res<Board>,
    mut next: ResMut<NextState<GameState>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_over = board.is_over();
    NextState::set_if_neq(
        &mut next,
        if is_over { GameState::GameOver } else { GameState::Playing },
    );
    redraw.write(RequestRedraw);
}

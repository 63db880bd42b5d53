//! The `Board` resource, the states that follow it, and the only systems that change it.

mod clock;
mod coaching;
mod live;
mod sheets;
mod states;
mod thinking;

use bevy::prelude::*;

pub(super) use clock::{HasLostFocus, IsHidden, ShownTimes};
pub(super) use coaching::{Advising, AskForHint, Judging};
pub(super) use live::{Elsewhere, Saved, Wire};
pub(super) use sheets::{CloseSheet, OpenSheets, Sheet};
#[cfg(not(target_arch = "wasm32"))]
pub(super) use states::ShownGame;
pub(super) use states::{GameState, Mode, ShownPosition, ShownSketch};

use super::Step;
use super::awake::keep_drawing;
use crate::game::{IllegalMove, Move};
use crate::online::{self, Client};
use crate::series::{Appearance, Effect, Entry, GameList, Intent, Refusal, Series};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_message::<Cue>()
        .add_observer(merge_other_window)
        .add_observer(follow_names)
        .add_observer(seat_players);
    app.add_systems(PreUpdate, apply_intents.run_if(on_message::<Intent>).in_set(Step::Rules));
    let has_changed = resource_changed::<Board>.or_eager(on_message::<Intent>);
    app.add_systems(PostUpdate, keep_drawing.run_if(has_changed));
    app.add_plugins((
        clock::plugin,
        coaching::plugin,
        live::plugin,
        sheets::plugin,
        states::plugin,
        thinking::plugin,
    ));
}

/// The games, with their players and the score. Other modules can only read it.
#[derive(Resource)]
pub(super) struct Board {
    series: Series,
    /// Every intent goes through it. It passes a local game's straight on to the series.
    client: Client,
}

impl Board {
    pub fn new(mut series: Series, mut client: Client) -> Self {
        client.take_up(&mut series);
        Self { series, client }
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn allows(&self, intent: Intent) -> bool {
        self.client.allows(&self.series, intent)
    }

    /// How the live game on the screen stands, if it is one.
    pub fn live(&self) -> Option<online::LiveStatus> {
        self.client.status(&self.series)
    }

    pub fn is_cut_off_from(&self, entry: &Entry) -> bool {
        self.client.is_cut_off_from(entry)
    }

    /// For a while after it has been down, a server holds the clock of a player who is away.
    pub fn is_clock_held(&self) -> bool {
        self.client.is_clock_held(&self.series)
    }

    /// Whether the turn hangs on something that the player did, and that the server has yet to answer.
    pub fn is_sending(&self) -> bool {
        self.series.current().awaits_result() || self.client.is_overdue(&self.series)
    }

    /// The latest live game that waits for the player, and is not on the screen.
    pub fn waiting_elsewhere(&self) -> Option<&Entry> {
        let mut others =
            self.series.list().latest_first().filter(|entry| entry.id != self.series.current().id);
        others.find(|entry| entry.waits_for_you())
    }

    pub fn can_play(&self, place: Move) -> bool {
        self.series.review().is_none()
            && self.series.person_to_move()
            && self.series.position().play(place).is_ok()
    }

    pub fn can_give_hint(&self) -> bool {
        self.series.review().is_none()
            && self.series.person_to_move()
            && self.series.current().live.is_none()
    }

    /// What the review would have played in place of the open move.
    pub fn better_moves(&self) -> &[Move] {
        let mistake = self.series.review().and_then(|review| review.step().mistake.as_ref());
        mistake.filter(|_| self.series.open_line().is_none()).map_or(&[], |it| &it.better)
    }
}

/// Clicks, keys, screen readers and the computer all send the series' own requests.
impl Message for Intent {}

/// Something momentary, for animation, sound and the note. All that lasts is read from the board.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    Accepted(Effect),
    /// A move that the player did not make, or whose result has only now come.
    Replied(Move),
    /// With the cell that was tried, if one was.
    Illegal(IllegalMove, Option<Move>),
    Refused(Refusal),
    Live(online::Event),
    /// In a game on this screen.
    OutOfTime,
}

impl Cue {
    pub fn placed(self) -> Option<Move> {
        match self {
            Self::Accepted(Effect::Moved(place)) | Self::Replied(place) => Some(place),
            Self::Accepted(_)
            | Self::Illegal(..)
            | Self::Refused(_)
            | Self::Live(_)
            | Self::OutOfTime => None,
        }
    }
}

/// Another window or tab has changed the saved list from `base` to `theirs`.
#[derive(Event)]
pub(super) struct SavedElsewhere {
    pub base: GameList,
    pub theirs: GameList,
}

/// What Player 1 and Player 2 are now called, and how Player 1 looks to a friend far away.
#[derive(Event)]
pub(super) struct NamesChanged(pub [String; 2], pub Appearance);

/// The players have said who they are, even if no name has changed.
#[derive(Event)]
pub(super) struct NamesSaved {
    pub names: [String; 2],
    /// Whether Player 1 and Player 2 have taken each other's names.
    pub has_changed_seats: bool,
}

fn apply_intents(
    mut intents: MessageReader<Intent>,
    mut board: ResMut<Board>,
    mut cues: MessageWriter<Cue>,
) {
    let Board { series, client } = &mut *board;
    for intent in intents.read() {
        let cue = match (intent, client.apply(series, intent.clone())) {
            (Intent::ComputerPlays(_) | Intent::Judged(_), Ok(Effect::Moved(place))) => {
                Cue::Replied(place)
            }
            (_, Ok(effect)) => Cue::Accepted(effect),
            // After the game, or while the other side thinks, a stray click deserves no scolding.
            (_, Err(Refusal::OutOfTurn | Refusal::Illegal(IllegalMove::GameOver))) => continue,
            (&Intent::Play(place), Err(Refusal::Illegal(cause))) => {
                Cue::Illegal(cause, Some(place))
            }
            (_, Err(refusal)) => Cue::Refused(refusal),
        };
        cues.write(cue);
    }
}

fn follow_names(names: On<NamesChanged>, mut board: ResMut<Board>) {
    board.series.follow_names(&names.0);
    board.client.introduce(&names.0[0], Some(names.1));
}

fn seat_players(saved: On<NamesSaved>, mut board: ResMut<Board>, mut cues: MessageWriter<Cue>) {
    cues.write(Cue::Accepted(board.series.seat_players(&saved.names)));
}

fn merge_other_window(saved: On<SavedElsewhere>, mut board: ResMut<Board>) {
    let Board { series, client } = &mut *board;
    series.merge(&saved.base, &saved.theirs);
    client.take_up(series);
}

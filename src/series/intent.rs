//! Everything that changes a series, and every reason to say no.

use super::{
    GameId, GameList, Link, Opponent, PlayAs, Reaction, Request, Seats, Series, ServerUrl, Study,
    TimeControl, TurnLink,
};
use crate::computer::{Branch, Judgement};
use crate::game::{Game, IllegalMove, Mark, Move, Variant};

/// Something that a player, or the computer, asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Play(Move),
    ComputerPlays(Move),
    Undo,
    /// Undo from a key that is being held, which never leaves the game that it is in.
    KeepUndoing,
    Redo,
    /// Another game with the same set-up, or the next exercise.
    NewGame,
    Choose(GameChoice),
    /// A position from a link or a list of moves.
    Open(Game, Seats),
    /// A new game with a friend who is sent a link after each move.
    StartByLink(Variant, PlayAs),
    /// A link from such a game.
    OpenTurn(TurnLink),
    /// Adds the games of an exported file to the list.
    Import(GameList),
    Resume(GameId),
    Delete(GameId),
    /// Leaves a practice, shared or live game for the player's own.
    BackToOwnGame,
    ResetScore,
    OpenReview,
    /// Reviews a game of the list. Closing the review goes back to the game on the screen now.
    ReviewGame(GameId),
    Review(Jump),
    CloseReview,
    /// Starts a practice game before the move under review, perhaps with another in its place.
    TryFromHere(Option<Move>),
    Learn(Study),
    /// What the coach has made of the player's last move in an exercise.
    Judged(Box<Judgement>),

    // The rest take a server, so they are for the client in `online` to carry out.
    Invite(Invitation),
    Join(Link),
    /// The server inside this program is now at this address, with all the games that it holds.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    Rehost(ServerUrl),
    Resign,
    /// Agrees to this request and to no other, so a yes that comes too late does nothing.
    Accept(Request),
    /// Turns down a request, or withdraws one's own.
    Decline(Request),
    /// A watcher asks for the seat of a player who is not connected.
    TakeSeat(Mark),
    React(Reaction),
    /// Gives up the seat for good, which resigns once both have moved. Also cancels joining.
    Leave,
}

/// What the player would like to play. Whatever is left out stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameChoice {
    pub variant: Option<Variant>,
    pub opponent: Option<Opponent>,
    pub play_as: Option<PlayAs>,
    /// `Some(None)` asks for no clock. Only two people can have one.
    pub clock: Option<Option<TimeControl>>,
}

/// Where to go in a review. While a line is open, `Back` and `Next` step through that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    Back,
    Next,
    First,
    Last,
    /// To the move with so many before it.
    To(usize),
    /// After the last mistake, it goes round to the first.
    NextMistake,
    /// Into what follows the open mistake, or the better move.
    Line(Branch),
    /// From a line or the summary to the open move itself.
    Comment,
}

/// A live game to set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: ServerUrl,
    /// Whether that server runs inside this program.
    pub is_hosted: bool,
    pub variant: Variant,
    /// The side in the first game. Rematches always swap.
    pub play_as: PlayAs,
    pub clock: Option<TimeControl>,
}

/// What came of an intent, where the board alone does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Moved(Move),
    /// A new game took the place of an unfinished one, which stays in the list.
    SetAside,
    /// Undo went back to the game before a new one.
    BroughtBack,
    ScoreReset,
    /// The names were changed while a finished game was on the screen.
    NamesKept,
    SeatsChanged,
    /// Other people play now, and the score that was on show is not theirs.
    ScoreStays,
    /// An exercise was done.
    Solved,
    /// With the number of games that were not in the list yet.
    Imported(usize),
    /// An import added no game, but had later moves of some that were there.
    ImportedMoves,
    /// The game has gone on since that link was made.
    LinkWasEarlier,
    /// The link has other moves than the game had here, and the game now follows the link.
    LinkChangedMoves,
    /// The link of a rematch has also brought the end of this game before it.
    LinkEndedGame(GameId),
    /// It is on its way to the server, and takes effect when the server has answered.
    Sent,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("there are no moves to review")]
    NothingToReview,
    #[error("no review is open")]
    NoReview,
    #[error("there are no more moves that way")]
    NoMoreMoves,
    #[error("no move is marked as a mistake")]
    NoMistakes,
    #[error("none of your moves is marked as a mistake")]
    NoOwnMistakes,
    #[error("this move is no mistake, so there is nothing to show")]
    NoLine,
    #[error("a puzzle or a lesson has no review")]
    InExercise,
    #[error("this game has no score")]
    NoScore,
    #[error("that game is no longer in the list")]
    NoSuchGame,
    #[error("hints and reviews are off until the game is over")]
    NoAdviceYet,
    #[error("this is not a live game")]
    NotLive,
    #[error("you are only watching")]
    OnlyWatching,
    #[error("this live game is closed")]
    RoomClosed,
    #[error("your friend has not joined yet")]
    NobodyThere,
    #[error("the game is not over; finish it or resign first")]
    NotOver,
    /// Whatever was sent after that move would come too late.
    #[error("your last move ends the game, and is still on its way")]
    AwaitsResult,
    #[error("you have asked already")]
    AlreadyAsked,
    #[error("that was declined or withdrawn, and cannot be asked for again yet")]
    AlreadyDeclined,
    #[error("that seat is not free to take")]
    SeatNotFree,
    #[error("the score of a live game is the same for everybody, so it cannot be reset")]
    SharedScore,
    #[error("nothing has been offered")]
    NoOffer,
    #[error("this device gives no random numbers to keep a seat safe with")]
    NoRandomness,
    #[error("wait a few seconds before you say something again")]
    ReactedJustNow,
    #[error("the server is too old to pass that on")]
    CannotReact,
    #[error("there is no connection, so that was not sent")]
    NotConnected,
}

impl Series {
    /// Carries out an intent. A refused one changes nothing.
    pub fn apply(&mut self, intent: Intent) -> Result<Effect, Refusal> {
        self.record_time_used();
        let exercise = self.exercise();
        match intent {
            // After a wrong move, the first touch of the board takes it back.
            Intent::Play(_) if exercise.is_some_and(|it| it.is_failed()) => {
                return self.try_again();
            }
            Intent::Undo if exercise.is_some() => return self.try_again(),
            Intent::KeepUndoing if exercise.is_some() => return Err(Refusal::NothingToUndo),
            Intent::NewGame if exercise.is_some() => return self.next_exercise(),
            Intent::BackToOwnGame if exercise.is_some() => return Ok(self.leave_exercise()),
            Intent::Learn(study) => return self.study(study),
            Intent::Judged(judgement) => return self.take_judgement(*judgement),
            Intent::Play(place) => return self.play(place, true),
            Intent::ComputerPlays(place) => return self.play(place, false),
            Intent::Undo => return self.undo(),
            Intent::KeepUndoing => self.keep_undoing()?,
            Intent::Redo => self.redo()?,
            Intent::NewGame => return Ok(self.new_game()),
            Intent::Choose(choice) => return Ok(self.choose(choice)),
            Intent::Open(game, seats) => self.open(game, seats),
            Intent::StartByLink(variant, play_as) => self.start_by_link(variant, play_as),
            Intent::OpenTurn(link) => return Ok(self.open_turn(link)),
            Intent::Import(games) => return Ok(self.import(games)),
            Intent::Resume(id) => self.show(self.list.get(id).ok_or(Refusal::NoSuchGame)?.clone()),
            Intent::Delete(id) => self.delete(id),
            Intent::BackToOwnGame => self.go_back(),
            Intent::ResetScore if !self.current.has_score() => return Err(Refusal::NoScore),
            Intent::ResetScore if self.current.live.is_some() => return Err(Refusal::SharedScore),
            Intent::ResetScore => return Ok(self.reset_score()),
            Intent::OpenReview => self.open_review()?,
            Intent::ReviewGame(id) => self.review_game(id)?,
            Intent::Review(jump) => self.jump(jump)?,
            Intent::CloseReview => self.close_review(),
            Intent::TryFromHere(instead) => return self.try_from_here(instead),
            Intent::Invite(_)
            | Intent::Join(_)
            | Intent::Rehost(_)
            | Intent::Resign
            | Intent::Accept(_)
            | Intent::Decline(_)
            | Intent::TakeSeat(_)
            | Intent::React(_)
            | Intent::Leave => return Err(Refusal::NotLive),
        }
        Ok(Effect::Done)
    }

    /// Whether an intent would be accepted. Trying it on a copy cannot disagree with `apply`.
    pub fn allows(&self, intent: Intent) -> bool {
        self.clone().apply(intent).is_ok()
    }

    fn play(&mut self, place: Move, by_person: bool) -> Result<Effect, Refusal> {
        self.check_turn(by_person)?;
        self.current.game.play(place)?;
        if let Some(clock) = self.own_clock() {
            clock.press();
        }
        self.current.cleared = false;
        self.undone.clear();
        self.record();
        // Undo can bring back the game before until a person moves, even if the computer has opened.
        self.other_game.take_if(|_| !self.current.is_empty());
        Ok(Effect::Moved(place))
    }

    fn reset_score(&mut self) -> Effect {
        if self.seats().opponent == Opponent::ByLink {
            self.list.reset_by_link(self.current.id);
        } else {
            self.list.reset(self.current.rivalry(), &self.shown_names().clone());
        }
        self.current.cleared = self.list.get(self.current.id).is_some_and(|entry| entry.cleared);
        Effect::ScoreReset
    }
}

//! The message for each cause of a refusal.

use std::io::ErrorKind;

use super::board_name;
use crate::game::{Game, IllegalMove, Move, NotationError, Position, ReadError, Variant};
use crate::language::{Phrase, say};
use crate::series::{LinkError, Refusal};

/// `place` is the cell that was tried, if one was.
pub fn illegal(cause: IllegalMove, place: Option<Move>, position: Position) -> Phrase {
    match cause {
        IllegalMove::SentTo(board) => say!("illegal-sent-to", number = board.number()),
        IllegalMove::BoardClosed(board) => say!("illegal-board-closed", number = board.number()),
        IllegalMove::GameOver => say!("illegal-game-over"),
        IllegalMove::WrongVariant => say!("illegal-other-board"),
        IllegalMove::Taken(_) | IllegalMove::SquareTaken(_) => taken(place, position),
    }
}

fn taken(place: Option<Move>, position: Position) -> Phrase {
    // The cells of a small board show no numbers.
    let Some(place) = place.filter(|place| place.board().is_none()) else {
        return say!("illegal-taken-unnamed");
    };
    if position.fading() == Some(place) {
        say!("fading-taken")
    } else {
        say!("illegal-taken", place = place)
    }
}

/// Why something was not done, unless a button that is greyed out says it well enough.
pub fn refusal(refusal: Refusal) -> Option<Phrase> {
    Some(match refusal {
        Refusal::NoMistakes => say!("no-mistakes"),
        Refusal::NoOwnMistakes => say!("no-own-mistakes"),
        Refusal::NoAdviceYet => say!("no-advice-yet"),
        Refusal::OnlyWatching => say!("only-watching"),
        Refusal::RoomClosed => say!("room-closed"),
        Refusal::NobodyThere => say!("nobody-there"),
        Refusal::NotOver => say!("not-over"),
        Refusal::NoRandomness => say!("no-randomness"),
        Refusal::AlreadyDeclined => say!("already-declined"),
        Refusal::SeatNotFree => say!("seat-not-free"),
        Refusal::SharedScore => say!("shared-score"),
        Refusal::ReactedJustNow => say!("reacted-just-now"),
        Refusal::CannotReact => say!("cannot-react"),
        Refusal::NotConnected => say!("not-connected"),
        Refusal::NoSuchGame => say!("game-is-gone"),
        Refusal::Illegal(_)
        | Refusal::OutOfTurn
        | Refusal::NothingToUndo
        | Refusal::NothingToRedo
        | Refusal::NothingToReview
        | Refusal::NoReview
        | Refusal::NoLine
        | Refusal::InExercise
        | Refusal::NoScore
        | Refusal::NoMoreMoves
        | Refusal::NotLive
        | Refusal::AwaitsResult
        | Refusal::AlreadyAsked
        | Refusal::NoOffer => return None,
    })
}

pub fn not_a_game(error: &ReadError) -> Phrase {
    let (moves, link) = (example(Variant::default()), ReadError::EXAMPLE_LINK.to_owned());
    match *error {
        ReadError::TooLong => {
            say!("read-too-long", kilobytes = Game::READ_LIMIT / 1024, moves = moves)
        }
        ReadError::NoMoves => say!("read-no-moves", moves = moves, link = link),
        ReadError::CutOff => say!("read-cut-off", link = link),
        ReadError::UnknownVariant => say!("read-unknown-board", link = link),
        ReadError::BadMove { variant, ref fault } => Phrase::Sentences(vec![
            say!("read-bad-move", number = fault.number, text = fault.text.clone()),
            bad_move(fault.cause),
            say!("read-example", moves = example(variant)),
        ]),
        ReadError::WrongMark { number } => say!("read-wrong-mark", number = number),
        ReadError::OtherVariant { asked, found } => {
            say!("read-other-board", asked = board_name(asked), found = board_name(found))
        }
        ReadError::WhichSize(_) => {
            say!("read-which-size", moves = ReadError::EXAMPLE_WITH_SIZE.to_owned())
        }
        ReadError::Ambiguous(ref games) => say!(
            "read-ambiguous",
            first = games[0].opening(),
            first_board = board_name(games[0].variant()),
            second = games[1].opening(),
            second_board = board_name(games[1].variant()),
        ),
    }
}

fn example(variant: Variant) -> Phrase {
    ReadError::example(variant).to_owned().into()
}

fn bad_move(cause: NotationError) -> Phrase {
    match cause {
        NotationError::Empty => say!("move-empty"),
        NotationError::NotANumber => say!("move-not-a-number"),
        NotationError::NotWhole => say!("move-not-whole"),
        NotationError::TooManyNumbers => say!("move-too-many-numbers"),
        NotationError::OffTheBoard => say!("move-off-the-board"),
        NotationError::NoBoard => say!("move-without-board"),
        NotationError::Illegal(IllegalMove::Taken(_) | IllegalMove::SquareTaken(_)) => {
            say!("move-taken")
        }
        NotationError::Illegal(IllegalMove::SentTo(board)) => say!("move-sent-to", board = board),
        NotationError::Illegal(IllegalMove::BoardClosed(board)) => {
            say!("move-board-closed", board = board)
        }
        NotationError::Illegal(IllegalMove::GameOver) => say!("illegal-game-over"),
        NotationError::Illegal(IllegalMove::WrongVariant) => say!("illegal-other-board"),
    }
}

pub fn bad_invitation(error: LinkError) -> Phrase {
    let link = LinkError::EXAMPLE.to_owned();
    match error {
        LinkError::CutOff => say!("invitation-cut-off", link = link),
        LinkError::BadCode => say!("invitation-bad-code", link = link),
        LinkError::BadServer => say!("invitation-bad-server", link = link),
        LinkError::NotLive => say!("invitation-not-whole", link = link),
    }
}

pub fn cannot_write(cause: ErrorKind) -> Phrase {
    match cause {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("write-no-room"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!("write-not-allowed"),
        ErrorKind::NotFound | ErrorKind::NotADirectory => say!("write-no-folder"),
        ErrorKind::ResourceBusy => say!("write-busy"),
        _ => say!("write-failed", cause = cause.to_string()),
    }
}

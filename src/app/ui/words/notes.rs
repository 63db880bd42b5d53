//! What the note says.

use std::io::ErrorKind;

use super::labels::{HAS_LINKS, place_name};
use super::names::Who;
use super::{Names, STAYS_UNDER_GAMES, level, live_event, live_note, refusal};
use crate::app::theme::Settings;
use crate::app::ui::note::Note;
use crate::app::ui::{Flaw, News, SaveTrouble};
use crate::game::{IllegalMove, Mark, Move, Outcome, Position};
use crate::language::{Phrase, say};
use crate::series::{Intent, Series};

pub fn note(note: &Note, series: &Series, names: &Names, settings: &Settings) -> String {
    let text = match *note {
        Note::TapAgain(place) => tap_again(series.position(), place),
        Note::News(ref news) => self::news(news, series, names, settings),
        Note::Live(note) => live_note(note, names),
        Note::SeekingHint => "Looking for a good move…".to_owned(),
        Note::Hint(hint) => {
            hint.phrase(keys_for(hint.place, series), &|mark| names.in_sentence(mark)).to_string()
        }
        Note::BoardPicked(board) => {
            format!("Board {board}. Now press a cell's number, or Esc to pick another board.")
        }
        Note::Judging(share) => format!("Judging the moves… {:.0}%", share * 100.0),
        Note::Comment => series
            .review()
            .map(|review| review.phrase(&|mark| names.in_sentence(mark)).to_string())
            .unwrap_or_default(),
        Note::Dead => "Nobody can win now. A rematch counts this game as a draw.".to_owned(),
        Note::Practice => format!("A practice game, which does not score. {}", sending(series)),
        Note::Shared => format!("A shared game, which does not score. {}", sending(series)),
        Note::SendLink if series.is_over() => {
            "Send the link, so that your friend sees how it ended.".to_owned()
        }
        Note::SendLink => "Send the link, and open the one that comes back.".to_owned(),
        Note::MoveAndSend => move_and_send(series),
        Note::NextLevel(next) => {
            format!("Three wins running. Ready for {}?", level(next, series.game().variant()))
        }
        Note::Result => result(series, names),
        Note::FirstVisit | Note::Guidance => guidance(series, names),
    };
    let text = text.trim_end().to_owned();
    // The count goes on under whatever else there is to say, short of a hint or a review.
    match series.position().countdown() {
        _ if matches!(note, Note::Hint(_)) || series.review().is_some() || series.is_over() => text,
        None => text,
        Some(1) => format!("{text} This is the last move."),
        Some(left) => format!("{text} {left} moves are left."),
    }
}

/// Where the small board is given, a digit plays a cell at once.
fn keys_for(place: Move, series: &Series) -> Phrase {
    match series.position().small_boards().and_then(|boards| boards.forced_board()) {
        Some(_) => say!("hint-cell", cell = place.cell()),
        None => place.into(),
    }
}

fn move_and_send(series: &Series) -> String {
    let mark = series.seats().own_mark;
    format!("You are {mark}. Move, then send the link. {}", sending(series))
}

fn guidance(series: &Series, names: &Names) -> String {
    let seats = series.seats();
    if series.game().moves().is_empty() && (seats.alternates || seats.own_mark == Mark::O) {
        let start = match names.who(Mark::X) {
            Who::You => "You are X this time, so you start.".to_owned(),
            Who::Computer => "The computer is X this time, so it starts.".to_owned(),
            Who::Named(name) => format!("{name} is X this time, and starts."),
        };
        return format!("{start} {}", sending(series));
    }
    match series.position() {
        Position::Classic(_) => "Three in a row wins.".to_owned(),
        Position::Vanishing(_) => fading(series.position()),
        Position::Ultimate(_) if series.game().moves().len() < 2 => {
            format!("Win three small boards in a row. {}", sending(series))
        }
        Position::Ultimate(_) => sending(series),
    }
}

/// Ultimate's rule of sending, as it bears on the move to make. A game can be met at any move.
fn sending(series: &Series) -> String {
    let position = series.position();
    let Some(boards) = position.small_boards().filter(|_| series.person_to_move()) else {
        return String::new();
    };
    match boards.forced_board().map(place_name) {
        Some(place) => format!("A move in a {place} cell sends you to the {place} board."),
        None if series.game().moves().is_empty() => {
            "The cell that you play picks your opponent's board.".to_owned()
        }
        None => "You were sent to a closed board, so play in any outlined one.".to_owned(),
    }
}

fn fading(position: Position) -> String {
    let Some(place) = position.fading() else {
        return "Three in a row wins. Your fourth mark takes your oldest away.".to_owned();
    };
    format!("The striped {} in cell {place} goes next.", position.turn())
}

fn result(series: &Series, names: &Names) -> String {
    let winner = series.outcome().and_then(Outcome::winner);
    match winner.map(|mark| if names.is_here(mark) { names.who(mark) } else { Who::Computer }) {
        Some(Who::You) => "Well played!".to_owned(),
        Some(Who::Named(name)) => format!("Well played, {name}!"),
        Some(Who::Computer) => "Review shows where it turned.".to_owned(),
        None => "Nobody made a line. One more?".to_owned(),
    }
}

fn tap_again(position: Position, place: Move) -> String {
    let after = position.play(place).unwrap_or(position);
    let next = after.turn();
    match after.small_boards().and_then(|boards| boards.forced_board()) {
        _ if after.outcome().is_some() => "Tap again to play here. It ends the game.".to_owned(),
        Some(board) => format!("Tap again to play here. It sends {next} to board {board}."),
        None => format!("Tap again to play here. It gives {next} a free choice."),
    }
}

fn news(news: &News, series: &Series, names: &Names, settings: &Settings) -> String {
    let sentence = match news {
        News::WelcomeBack => "Welcome back! Your game is as you left it.",
        News::Illegal(IllegalMove::Taken(cell), _)
            if series.position().fading().map(Move::cell) == Some(*cell) =>
        {
            "Not there: the striped mark goes only after your move. Try again."
        }
        News::Illegal(IllegalMove::Taken(_), _) if series.position().small_boards().is_some() => {
            "Not there: that cell is taken. Try again."
        }
        News::Illegal(cause, _) => return illegal(*cause),
        News::NoCellZero => "There is no cell 0. The numbers go from 1 to 9.",
        News::Refused(cause) => refusal(*cause).unwrap_or_default(),
        News::Live(event) => return live_event(*event, names).unwrap_or_default(),
        News::BadInvitation(fault) => return format!("That link does not work: {fault}."),
        News::CannotHost(cause) => return format!("This computer cannot host a game: {cause}."),
        News::Sound if settings.sound => "Sound is on.",
        News::Sound => "Sound is off.",
        News::SetAside if series.allows(Intent::Undo) => {
            "Your unfinished game stays under Games. Undo brings it back."
        }
        News::SetAside => STAYS_UNDER_GAMES,
        News::BroughtBack => "The last game is back.",
        News::ScoreReset => "This score is reset. The games stay under Games.",
        News::NamesKept => "Saved. A finished game keeps the names that it was played under.",
        News::LinkWasEarlier => "That is an earlier link. This is how the game stands now.",
        News::LinkChangedMoves => "A move was taken back. The game now follows this link.",
        News::Exported(path) => return format!("Your games are in {path}."),
        News::NotExported(cause) => return format!("Your games could not be exported ({cause})."),
        News::Imported(0) => "That file has no new games.",
        News::Imported(1) => "1 game was added to Games.",
        News::Imported(games) => return format!("{games} games were added to Games."),
        News::NotImported(Flaw::Damaged) => "Not imported: that is not a file of exported games.",
        News::NotImported(Flaw::TooLarge) => "Not imported: that file is over 4 MB.",
        News::NotImported(Flaw::Newer) => "Not imported: that file is from a newer version.",
        News::NotImported(Flaw::Unreadable) => "Not imported: that file cannot be read.",
        News::NoFileChosen => "No file was chosen. You can also drop one on this window.",
        News::Copied if series.current().open_room().is_some() || series.current().is_to_send() => {
            "Link copied. Send it to your friend."
        }
        News::Copied if series.turn_link().is_some() => {
            "Link copied. It opens your own side, so move before you send a link."
        }
        News::Copied if HAS_LINKS && series.review().is_some() => {
            "Link copied. Whoever opens it gets the whole game."
        }
        News::Copied if series.review().is_some() => {
            "Moves copied. Whoever pastes them gets the whole game."
        }
        News::Copied if HAS_LINKS => "Link copied. Whoever opens it gets this position.",
        News::Copied => "Moves copied. Whoever pastes them gets this position.",
        News::NothingToCopy => "There are no moves to copy yet.",
        News::NoClipboard => "The clipboard cannot be used here.",
        News::NothingToPaste => "There is nothing to paste. Copy a link or a list of moves first.",
        News::NotAGame(fault) => return format!("Not opened: {fault}."),
        News::Save(trouble) => return save_trouble(trouble),
    };
    sentence.to_owned()
}

fn illegal(cause: IllegalMove) -> String {
    match cause {
        IllegalMove::Taken(cell) => format!("Not there: cell {cell} is taken. Try again."),
        IllegalMove::SquareTaken(cell) => format!("Not there: cell {cell} is taken. Try again."),
        IllegalMove::SentTo(board) => {
            format!(
                "Not there: the last move sends you to the {} board. Try again.",
                place_name(board)
            )
        }
        IllegalMove::BoardClosed(board) => {
            format!("Not there: the {} board is closed. Try again.", place_name(board))
        }
        IllegalMove::GameOver => "The game is over.".to_owned(),
        IllegalMove::WrongVariant => "That move belongs to another board.".to_owned(),
    }
}

fn save_trouble(trouble: &SaveTrouble) -> String {
    let flaw = |flaw| match flaw {
        Flaw::Damaged => "Your save is damaged.",
        Flaw::TooLarge => "Your save is over 4 MB.",
        Flaw::Newer => "Your save is from a newer version.",
        Flaw::Unreadable => "Your save cannot be read.",
    };
    match *trouble {
        SaveTrouble::KeptAside(cause, ref name) => {
            format!("{} It is kept aside as {name}.", flaw(cause))
        }
        SaveTrouble::InTheWay(cause) => {
            format!("{} It is left alone, and this game is not saved.", flaw(cause))
        }
        SaveTrouble::CannotWrite(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
            "The game cannot be saved here, as there is no room. You can still play.".to_owned()
        }
        SaveTrouble::CannotWrite(cause) => {
            format!("The game cannot be saved here ({cause}). You can still play.")
        }
    }
}

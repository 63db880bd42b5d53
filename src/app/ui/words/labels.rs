//! The words on buttons and sheets.

use super::{COPY_LINK, Names};
use crate::app::theme::{MotionChoice, ThemeChoice};
use crate::app::ui::offers::Offer;
use crate::app::ui::sheets::{NameFault, Topic};
use crate::computer::{Level, Severity};
use crate::game::{Cell, Variant};
use crate::series::{Opponent, Series};

/// A page has an address to send. A window has only the moves.
pub(super) const HAS_LINKS: bool = cfg!(target_arch = "wasm32");

pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const HINT: &str = "Hint";
pub const NEW_GAME: &str = "New game";
pub const MENU: &str = "Menu";
pub const REVIEW: &str = "Review";
pub const REMATCH: &str = "Rematch";
pub const BACK: &str = "Back";
pub const NEXT: &str = "Next";
pub const NEXT_MISTAKE: &str = "Next mistake";
pub const TRY_IT: &str = "Try it";
pub const DONE: &str = "Done";
pub const CANCEL: &str = "Cancel";
pub const SAVE: &str = "Save";

pub const PLAY: &str = "Play";
pub const GAMES: &str = "Games";
pub const SETTINGS: &str = "Settings";
pub const HELP: &str = "Help";
pub const BACK_TO_MY_GAME: &str = "Back to my game";
pub const REVIEW_THIS_GAME: &str = "Review this game";
pub const COPY: &str = if HAS_LINKS { "Copy link" } else { "Copy the moves" };
pub const PASTE: &str = "Paste a game";

pub const CHOOSE_A_GAME: &str = "Choose a game";
pub const BOARD: &str = "Board";
pub const AGAINST: &str = "Against";
pub const LEVEL: &str = "Level";
pub const WHO_STARTS: &str = "Who starts";
pub const TAKE_TURNS: &str = "Take turns";
pub const RESUME: &str = "Resume";
pub const CARRIES_ON: &str = "A game with these choices is under way.";
pub const X_STARTS: &str = "Whoever starts is X.";
pub const STAYS_UNDER_GAMES: &str = "Your unfinished game stays under Games.";

pub const PLAYERS: &str = "Players";
pub const NAMES: &str = "Names";
pub const PLAYER_1: &str = "Player 1";
pub const PLAYER_2: &str = "Player 2";
pub const YOUR_NAME: &str = "Your name";

pub const THEME: &str = "Theme";
pub const THEMES: [(&str, ThemeChoice); 3] =
    [("System", ThemeChoice::System), ("Light", ThemeChoice::Light), ("Dark", ThemeChoice::Dark)];
pub const SOUND: &str = "Sound";
pub const SWITCH: [(&str, bool); 2] = [("On", true), ("Off", false)];
pub const MOTION: &str = "Motion";
pub const MOTIONS: [(&str, MotionChoice); 3] = [
    ("System", MotionChoice::System),
    ("Full", MotionChoice::Full),
    ("Reduced", MotionChoice::Reduced),
];
pub const RESET_SCORE: &str = "Reset score";
pub const RESET_QUESTION: &str = "Reset this score?";
pub const YES_RESET: &str = "Yes, reset it";
pub const KEEP_IT: &str = "Keep it";

/// Its name, and what it is in a few words.
pub fn board(variant: Variant) -> (&'static str, &'static str) {
    match variant {
        Variant::Classic => ("Classic", "Three in a row"),
        Variant::Vanishing => ("Vanishing", "Old marks go"),
        Variant::Ultimate => ("Ultimate", "Nine boards"),
    }
}

/// Where a cell or a small board is among the nine.
pub(super) fn place_name(place: Cell) -> &'static str {
    const NAMES: [[&str; 3]; 3] = [
        ["top left", "top middle", "top right"],
        ["middle left", "centre", "middle right"],
        ["bottom left", "bottom middle", "bottom right"],
    ];
    NAMES[place.row()][place.column()]
}

pub fn opponent_kind(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Human => "A friend",
        Opponent::Computer(_) => "Computer",
        Opponent::Remote | Opponent::Watched => super::ONLINE,
        Opponent::ByLink => super::BY_LINK,
    }
}

/// A short ladder has names, and a long one numbers.
pub fn level(level: Level, variant: Variant) -> String {
    level_name(level)
        .filter(|_| Level::ladder(variant).len() <= 3)
        .map_or_else(|| format!("Level {}", level.number()), str::to_owned)
}

pub fn level_option(strength: Level, variant: Variant) -> String {
    if Level::ladder(variant).len() <= 3 {
        level(strength, variant)
    } else {
        strength.number().to_string()
    }
}

fn level_name(level: Level) -> Option<&'static str> {
    match level {
        Level::Easy => Some("Easy"),
        Level::Medium => Some("Medium"),
        Level::Hard => Some("Hard"),
        Level::Two | Level::Three | Level::Five | Level::Six | Level::Seven => None,
    }
}

pub(in crate::app::ui) fn offer(offer: Offer) -> String {
    match offer {
        Offer::Computer => "Play the computer".to_owned(),
        Offer::Ultimate => "Try Ultimate".to_owned(),
        Offer::Level(strength, variant) => format!("Play {}", level(strength, variant)),
        Offer::ShowLink => "Show link".to_owned(),
        Offer::StopJoining => CANCEL.to_owned(),
        Offer::Accept(_) => "Yes".to_owned(),
        Offer::Decline(_) => "No".to_owned(),
        Offer::Withdraw(_) => "Withdraw".to_owned(),
        Offer::Redo => REDO.to_owned(),
        Offer::Rematch => REMATCH.to_owned(),
        Offer::BackToOwnGame => "My game".to_owned(),
        Offer::Send if HAS_LINKS => "Send link".to_owned(),
        Offer::Send => COPY_LINK.to_owned(),
    }
}

pub(in crate::app::ui) fn topic(topic: Topic) -> &'static str {
    match topic {
        Topic::Board(variant) => board(variant).0,
        Topic::Keys => "Keys",
    }
}

pub fn reset_warning(series: &Series, names: &Names) -> String {
    let (score, [own, other]) = (series.score(), series.seats().marks().map(|mark| names.of(mark)));
    format!(
        "{own}: {}. {other}: {}. Draws: {}. Only this score goes back to zero, on this board and against \
         this opponent. The games stay under Games.",
        score.wins, score.losses, score.draws
    )
}

pub fn name_rule(most: usize) -> String {
    format!("Up to {most} characters, in Latin, Greek or Cyrillic letters.")
}

pub(in crate::app::ui) fn name_fault(fault: NameFault) -> String {
    match fault {
        NameFault::TooLong { most } => {
            format!("That is too long. A name has at most {most} characters.")
        }
        NameFault::CannotDraw(place) => format!(
            "The game cannot draw character {place}. It has Latin, Greek and Cyrillic letters, and no emoji."
        ),
    }
}

pub fn move_number(index: usize) -> String {
    format!("{}.", index + 1)
}

/// As in chess.
pub fn severity_sign(severity: Severity) -> &'static str {
    match severity {
        Severity::Inaccuracy => "?!",
        Severity::Mistake => "?",
        Severity::Blunder => "??",
    }
}

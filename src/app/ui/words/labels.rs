//! What boards, opponents and levels are called.

use crate::computer::Level;
use crate::game::Variant;
use crate::language::{Phrase, say};
use crate::series::Opponent;

/// A page has an address to send. A window has only the moves.
pub const HAS_LINKS: bool = cfg!(target_arch = "wasm32");

pub fn kind_name(variant: Variant) -> Phrase {
    Phrase::of_board(variant, "name")
}

pub fn board_name(variant: Variant) -> Phrase {
    match variant.sizes().len() {
        1 => kind_name(variant),
        _ => say!("board-of-size", side = variant.description().side),
    }
}

pub fn opponent_kind(opponent: Opponent) -> Phrase {
    match opponent {
        Opponent::Human => say!("against-friend"),
        Opponent::Computer(_) => say!("against-computer"),
        Opponent::Remote | Opponent::Watched => say!("against-online"),
        Opponent::ByLink => say!("against-by-link"),
    }
}

pub fn level(level: Level, variant: Variant) -> Phrase {
    level_name(level, variant).unwrap_or(say!("level-numbered", number = level.number()))
}

/// A short ladder has names, and a long one only numbers.
pub fn level_name(level: Level, variant: Variant) -> Option<Phrase> {
    if Level::ladder(variant).len() > 3 {
        return None;
    }
    match level {
        Level::Easy => Some(say!("level-easy")),
        Level::Medium => Some(say!("level-medium")),
        Level::Hard => Some(say!("level-hard")),
        Level::Two | Level::Three | Level::Five | Level::Six | Level::Seven => None,
    }
}

//! The few things that a player can say across the table.

use crate::choice::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reaction {
    Hello,
    NiceMove,
    Oops,
    GoodGame,
}

impl Choice for Reaction {
    const IDS: &[(Self, &str)] = &[
        (Self::Hello, "hello"),
        (Self::NiceMove, "nice_move"),
        (Self::Oops, "oops"),
        (Self::GoodGame, "good_game"),
    ];
}

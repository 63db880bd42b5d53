//! The ways to say no.

use serde::{Deserialize, Serialize};

/// Why there is no connection to a room. It displays as what happened, then what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    #[error("the server cannot be reached. Check the address and the network, and that it runs")]
    Unreachable,
    #[error("there is no such game. The link is wrong or has expired, so ask for a new one")]
    NoSuchRoom,
    #[error("the server does not know this seat. Start a new game")]
    WrongSecret,
    #[error("your seat has moved to another device. Open the link to watch")]
    SeatTaken,
    #[error("this game is older than the server. Update the game")]
    OldClient,
    #[error("the server is older than this game. Ask its owner to update it")]
    OldServer,
    #[error("too many games from your address are under way. Leave some, or use another server")]
    TooManyRooms,
    #[error("the server has no room for another game. Try again later, or use another server")]
    NoMoreRooms,
    #[error("there are too many connections from your address. Close some games")]
    TooManyConnections,
    #[error("the server is full. Wait a little")]
    ServerFull,
    #[error("messages were sent too quickly. Wait a moment")]
    TooFast,
    #[error("a message was too large for the server. Update the game")]
    TooLarge,
    #[error("the server cannot store games just now. Wait a little, or tell its owner")]
    NotStored,
    #[error("the game and the server do not understand each other. Update them both")]
    #[serde(other)]
    BadMessage,
}

impl Fault {
    /// Whether it may pass by itself, so that the client keeps trying.
    pub fn is_temporary(self) -> bool {
        use Fault::*;
        matches!(self, Unreachable | TooManyConnections | ServerFull | TooFast | NotStored)
    }
}

/// Why the server did not carry out an act. The connection stays open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Denial {
    #[error("the game had moved on")]
    Stale,
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("the rules do not allow that")]
    Illegal,
    #[error("you are only watching")]
    Watching,
    #[error("this live game is closed")]
    Closed,
    #[error("the server could not store that. Try again in a while")]
    NotStored,
    #[error("that has been asked for already, and was declined or withdrawn")]
    Declined,
    #[error("the other player's game is too old to be asked")]
    NobodyToAsk,
    #[error("wait a few seconds before you say something again")]
    TooSoon,
}

//! What the note has to say about a live game, most pressing first.

use super::offers::Offer;
use crate::app::rules::Board;
use crate::game::Mark;
use crate::online::{Connection, Fault, Proposal, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveNote {
    Fault(Fault),
    Joining,
    Connecting,
    Retrying,
    Left(Mark),
    Closed,
    Watching,
    /// The friend, who has this mark, has made an offer.
    Asks(Mark, Proposal),
    Asked(Proposal),
    NobodyYet,
    Away(Mark),
}

impl LiveNote {
    pub fn of(board: &Board) -> Option<Self> {
        let view = board.live()?;
        let friend = board.seats().own_mark.other();
        Some(match (view.fault, view.role, view.connection, view.offer) {
            (Some(fault), ..) => Self::Fault(fault),
            (_, Role::Joining, ..) => Self::Joining,
            (_, _, Connection::Connecting, _) => Self::Connecting,
            (_, _, Connection::Retrying, _) => Self::Retrying,
            (_, _, Connection::Ended, _) => view.left.map_or(Self::Closed, Self::Left),
            (_, Role::Watching, ..) => Self::Watching,
            (.., Some(offer)) if offer.by == friend => Self::Asks(friend, offer.of),
            (.., Some(offer)) => Self::Asked(offer.of),
            (.., None) => match view.player(friend) {
                None => Self::NobodyYet,
                Some(player) if !player.connected => Self::Away(friend),
                Some(_) => return None,
            },
        })
    }

    pub fn offers(self, board: &Board) -> Vec<Offer> {
        match self {
            Self::Fault(_) | Self::Joining if board.current().live.is_none() => {
                vec![Offer::StopJoining]
            }
            Self::Fault(fault) if !fault.is_passing() => vec![Offer::BackToOwnGame],
            Self::Left(_) | Self::Closed | Self::Watching => vec![Offer::BackToOwnGame],
            Self::Asks(_, proposal) => vec![Offer::Accept(proposal), Offer::Decline],
            Self::Asked(_) => vec![Offer::Withdraw],
            Self::NobodyYet => vec![Offer::ShowLink],
            Self::Fault(_) | Self::Joining | Self::Connecting | Self::Retrying | Self::Away(_) => {
                Vec::new()
            }
        }
    }
}

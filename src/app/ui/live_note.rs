//! What the note has to say about a live game, most pressing first.

use super::offers::Offer;
use crate::app::rules::Board;
use crate::game::Mark;
use crate::online::{Connection, Fault, Role};
use crate::series::{Closure, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveNote {
    Fault(Fault),
    Joining,
    Connecting,
    Retrying,
    Left(Mark),
    Closed,
    Watching,
    /// Somebody waits for the player's answer.
    Asks(Request),
    Asked(Request),
    NobodyYet,
    Away(Mark),
}

impl LiveNote {
    pub fn of(board: &Board) -> Option<Self> {
        let view = board.live()?;
        let friend = board.seats().own_mark.other();
        Some(match (view.fault, view.role, view.connection, view.asked.or(view.asking)) {
            (Some(fault), ..) => Self::Fault(fault),
            (_, Role::Joining, ..) => Self::Joining,
            (_, _, Connection::Connecting, _) => Self::Connecting,
            (_, _, Connection::Retrying, _) => Self::Retrying,
            (_, _, Connection::Ended, _) => match view.closure {
                Some(Closure::Left(by) | Closure::Forfeited(by)) => Self::Left(by),
                _ => Self::Closed,
            },
            (_, Role::Watching, ..) => Self::Watching,
            (.., Some(request)) if request.by == friend => Self::Asks(request),
            (.., Some(request)) => Self::Asked(request),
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
            Self::Asks(request) => vec![Offer::Accept(request), Offer::Decline(request)],
            Self::Asked(request) => vec![Offer::Withdraw(request)],
            Self::NobodyYet => vec![Offer::ShowLink],
            Self::Fault(_) | Self::Joining | Self::Connecting | Self::Retrying | Self::Away(_) => {
                Vec::new()
            }
        }
    }
}

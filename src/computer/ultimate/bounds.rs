//! What is proven about a move, which may be less than its exact result.

use crate::computer::Prospect;
use crate::game::Ultimate;

/// With best play, the result lies between these two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bounds {
    pub at_least: Prospect,
    pub at_most: Prospect,
}

impl Bounds {
    pub const LOST: Self = Self { at_least: Prospect::Loss, at_most: Prospect::Loss };
    pub const WON: Self = Self { at_least: Prospect::Win, at_most: Prospect::Win };
    pub const UNKNOWN: Self = Self { at_least: Prospect::Loss, at_most: Prospect::Win };

    /// What is plain at once about the move that led to `after`, for the player who made it.
    #[inline(always)]
    pub fn at_a_glance(after: &Ultimate) -> Self {
        let (mover, opponent) = (after.turn().other(), after.turn());
        if after.boards_of(mover).has_line() {
            Self::WON
        } else if after.winning_move().is_some() {
            Self::LOST
        } else {
            let (can_win, can_lose) =
                (after.has_room_for_a_line(mover), after.has_room_for_a_line(opponent));
            Self {
                at_least: if can_lose { Prospect::Loss } else { Prospect::Draw },
                at_most: if can_win { Prospect::Win } else { Prospect::Draw },
            }
        }
    }

    /// The result, if nothing else is possible.
    #[inline(always)]
    pub fn proof(self) -> Option<Prospect> {
        if self.at_least == self.at_most { Some(self.at_least) } else { None }
    }

    /// The same bounds, as the opponent sees them.
    #[inline]
    pub fn reversed(self) -> Self {
        Self { at_least: self.at_most.reversed(), at_most: self.at_least.reversed() }
    }

    /// Brings an estimated share of the points within what is proven.
    #[inline(always)]
    pub fn limit(self, share: f32) -> f32 {
        share.max(share_of(self.at_least)).min(share_of(self.at_most))
    }
}

#[inline(always)]
const fn share_of(prospect: Prospect) -> f32 {
    match prospect {
        Prospect::Loss => 0.0,
        Prospect::Draw => 0.5,
        Prospect::Win => 1.0,
    }
}

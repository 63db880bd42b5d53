//! What each board's own file tells [`Position`].

use super::{IllegalMove, Mark, Move, Outcome, Position, Square};

/// The rules of one board. They are given only places that the board has.
///
/// Each method answers for the method of [`Position`] with the same name, which documents it. The
/// defaults suit a board with no groups, on which marks stay where they are put.
pub(super) trait Rules {
    fn turn(&self) -> Mark;

    fn outcome(&self) -> Option<Outcome>;

    fn mark_at(&self, place: Move) -> Option<Mark>;

    fn play(&self, place: Move) -> Result<Position, IllegalMove>;

    /// The legal moves, if the board has a quicker way to list them than to try every place.
    fn legal_moves(&self) -> Option<Vec<Move>> {
        None
    }

    fn nobody_can_win(&self) -> bool {
        false
    }

    /// Whether a mark could yet win, if the board is too large to find out by trying every game.
    fn can_still_win(&self, _mark: Mark) -> Option<bool> {
        None
    }

    /// The mark that has won a group.
    fn group_holder(&self, _group: Square) -> Option<Mark> {
        None
    }

    fn groups_in_play(&self) -> Vec<Square> {
        Vec::new()
    }

    fn fading(&self) -> Option<Move> {
        None
    }

    fn countdown(&self) -> Option<u8> {
        None
    }
}

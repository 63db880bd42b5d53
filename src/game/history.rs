use super::{IllegalMove, Move, Position, Variant};

/// A game: its variant and the legal moves played so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Move>,
    /// The position before each move, so that undo and review need no replay.
    earlier: Vec<Position>,
    position: Position,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(variant: Variant) -> Self {
        Self { moves: Vec::new(), earlier: Vec::new(), position: Position::new(variant) }
    }

    /// The variant being played.
    pub const fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// The moves so far, X's first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The board after the last move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Each move, with the position that it was played in.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Move)> {
        self.earlier.iter().copied().zip(self.moves.iter().copied())
    }

    /// The moves with spaces between them, as people write them.
    pub(crate) fn move_list(&self) -> String {
        self.notation().replace(',', " ")
    }

    /// Whether a player who leaves now has lost: both have moved, and the game could still be won.
    #[cfg(any(feature = "server", feature = "window"))]
    pub(crate) fn is_lost_by_leaving(&self) -> bool {
        self.moves.len() >= 2 && !self.position.nobody_can_win()
    }

    /// Plays a move. A refused move changes nothing.
    pub fn play(&mut self, place: Move) -> Result<(), IllegalMove> {
        let next = self.position.play(place)?;
        self.moves.push(place);
        self.earlier.push(self.position);
        self.position = next;
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.position = self.earlier.pop()?;
        self.moves.pop()
    }
}

//! An exact search for wins within so many moves, which is what puzzles are proved by.
//!
//! The other searches look for a good move, and a win that they prove need not be the quickest.

use std::collections::HashMap;
use std::hash::Hash;

use super::engine;
use super::mistake::wins;
use crate::game::{Move, Position};

/// How much work goes into one step: about a millisecond's.
const STEP: u64 = 1_000;
/// A win this near is quicker to find again than to remember.
const TOO_NEAR_TO_REMEMBER: u8 = 2;

/// The step's work is used up. Ask the same again, and it goes on from what it has found.
pub(crate) struct Paused;

/// Questions about one player's wins. `moves` counts that player's own.
pub(crate) trait Prover: Send + Sync {
    /// A move that wins within so many, for the attacker, who is to move.
    fn winning_move(&mut self, position: Position, moves: u8) -> Result<Option<Move>, Paused>;

    /// A move of the defender's, who is to move, after which there is no win within so many.
    fn escape(&mut self, position: Position, moves: u8) -> Result<Option<Move>, Paused>;

    /// How many moves it has tried.
    fn work(&self) -> u64;

    /// Whether the attacker's move at `place` wins within so many, itself included.
    fn wins_with(&mut self, position: Position, place: Move, moves: u8) -> Result<bool, Paused> {
        match position.play(place) {
            Ok(after) if after.outcome().is_none() && moves > 1 => {
                Ok(self.escape(after, moves - 1)?.is_none())
            }
            _ => Ok(wins(position, place)),
        }
    }
}

/// A position as the prover plays on it. Its lists may leave out only what cannot change the answer.
pub(super) trait Battleground: Sized + 'static {
    type Key: Hash + Eq + Send + Sync;

    fn of(position: Position) -> Option<Self>;

    fn key(&self) -> Self::Key;

    /// Looks at the position after a legal move.
    fn after<R>(&mut self, place: Move, look: impl FnOnce(&mut Self) -> R) -> R;

    /// A move with which the player to move wins the game.
    fn win_at_once(&self) -> Option<Move>;

    /// With no win at once, the moves that might win within so many, the likeliest first.
    fn attacks(&self, moves: u8) -> Vec<Move>;

    /// With no win at once, the moves that might hold out for so many of the attacker's, the
    /// likeliest first. It is empty only if the game is over.
    fn defences(&self, moves: u8) -> Vec<Move>;
}

/// What is known of how many moves the attacker needs from a position.
#[derive(Clone, Copy)]
struct Known {
    more_than: u8,
    at_most: u8,
}

struct Exact<Ground: Battleground> {
    known: HashMap<Ground::Key, Known>,
    work: u64,
    pause_at: u64,
}

pub(super) fn prover<Ground: Battleground>() -> Box<dyn Prover> {
    Box::new(Exact::<Ground> { known: HashMap::new(), work: 0, pause_at: STEP })
}

impl<Ground: Battleground> Prover for Exact<Ground> {
    fn winning_move(&mut self, position: Position, moves: u8) -> Result<Option<Move>, Paused> {
        Ground::of(position).map_or(Ok(None), |mut ground| self.attack(&mut ground, moves))
    }

    fn escape(&mut self, position: Position, moves: u8) -> Result<Option<Move>, Paused> {
        let Some(mut ground) = Ground::of(position) else { return Ok(None) };
        if let Some(win) = ground.win_at_once() {
            return Ok(Some(win));
        }
        let defences = ground.defences(moves);
        self.defend(&mut ground, defences, moves)
    }

    fn work(&self) -> u64 {
        self.work
    }
}

impl<Ground: Battleground> Exact<Ground> {
    /// It looks for the nearer wins first, since a poor defence usually allows one.
    fn attack(&mut self, ground: &mut Ground, most: u8) -> Result<Option<Move>, Paused> {
        if let Some(win) = ground.win_at_once() {
            return Ok((most > 0).then_some(win));
        }
        for moves in 2..=most {
            for place in ground.attacks(moves) {
                self.work += 1;
                if ground.after(place, |after| self.is_lost(after, moves - 1))? {
                    return Ok(Some(place));
                }
            }
        }
        Ok(None)
    }

    fn defend(
        &mut self,
        ground: &mut Ground,
        defences: Vec<Move>,
        moves: u8,
    ) -> Result<Option<Move>, Paused> {
        for place in defences {
            self.work += 1;
            if !ground.after(place, |after| self.is_won(after, moves))? {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    fn is_won(&mut self, ground: &mut Ground, moves: u8) -> Result<bool, Paused> {
        self.remembering(ground, moves, |this, ground| Ok(this.attack(ground, moves)?.is_some()))
    }

    fn is_lost(&mut self, ground: &mut Ground, moves: u8) -> Result<bool, Paused> {
        if ground.win_at_once().is_some() {
            return Ok(false);
        }
        self.remembering(ground, moves, |this, ground| {
            let defences = ground.defences(moves);
            Ok(!defences.is_empty() && this.defend(ground, defences, moves)?.is_none())
        })
    }

    /// It pauses only when it has just learned something, so every step gets further.
    fn remembering(
        &mut self,
        ground: &mut Ground,
        moves: u8,
        find_out: impl FnOnce(&mut Self, &mut Ground) -> Result<bool, Paused>,
    ) -> Result<bool, Paused> {
        if moves < TOO_NEAR_TO_REMEMBER {
            return find_out(self, ground);
        }
        let unknown = Known { more_than: 0, at_most: u8::MAX };
        let mut known = self.known.get(&ground.key()).copied().unwrap_or(unknown);
        if moves <= known.more_than || moves >= known.at_most {
            return Ok(moves >= known.at_most);
        }
        let is_won = find_out(self, ground)?;
        if is_won {
            known.at_most = moves;
        } else {
            known.more_than = moves;
        }
        self.known.insert(ground.key(), known);
        if self.work < self.pause_at {
            return Ok(is_won);
        }
        self.pause_at = self.work + STEP;
        Err(Paused)
    }
}

/// Every move is tried, which is quick enough for a small board.
impl Battleground for Position {
    type Key = Self;

    fn of(position: Position) -> Option<Self> {
        Some(position)
    }

    fn key(&self) -> Self {
        *self
    }

    fn after<R>(&mut self, place: Move, look: impl FnOnce(&mut Self) -> R) -> R {
        look(&mut self.play(place).unwrap_or(*self))
    }

    fn win_at_once(&self) -> Option<Move> {
        self.legal_moves().into_iter().find(|&place| wins(*self, place))
    }

    fn attacks(&self, _moves: u8) -> Vec<Move> {
        self.legal_moves()
    }

    fn defences(&self, _moves: u8) -> Vec<Move> {
        self.legal_moves()
    }
}

/// The quickest way in which the player to move can force a win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QuickestWin {
    /// Both players' moves to the end, against a defence that lasts as long as any.
    pub line: Vec<Move>,
    /// Whether no other first move wins so soon.
    pub is_unique: bool,
}

impl QuickestWin {
    /// Finds it in one go. It gives `None` if there is no win within `most_moves` of the player's
    /// own, or if it would have to try more than `most_work` moves to know.
    ///
    /// ```
    /// use tic_tac_toe::computer::QuickestWin;
    /// use tic_tac_toe::game::{Game, Variant};
    ///
    /// let game = Game::from_notation(Variant::Classic, "1 2")?;
    /// let win = QuickestWin::find(game.position(), 5, 10_000).ok_or("no win")?;
    /// assert_eq!((win.line.len(), win.is_unique), (5, false));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find(position: Position, most_moves: u8, most_work: u64) -> Option<Self> {
        let mut prover = Patient { prover: engine(&position).prover(), most_work };
        let mut depths = 1..=most_moves;
        let (moves, first) = loop {
            let moves = depths.next()?;
            if let Some(first) = prover.ask(|it| it.winning_move(position, moves))? {
                break (moves, first);
            }
        };
        let mut is_unique = true;
        for other in position.legal_moves().into_iter().filter(|&other| other != first) {
            is_unique = is_unique && !prover.ask(|it| it.wins_with(position, other, moves))?;
        }
        let (mut line, mut now) = (vec![first], position.play(first).ok()?);
        for left in (1..moves).rev() {
            let reply = prover.ask(|it| it.escape(now, left - 1))??;
            now = now.play(reply).ok()?;
            let next = prover.ask(|it| it.winning_move(now, left))??;
            now = now.play(next).ok()?;
            line.extend([reply, next]);
        }
        Some(Self { line, is_unique })
    }
}

/// Waits for each answer, until the work is too much.
struct Patient {
    prover: Box<dyn Prover>,
    most_work: u64,
}

impl Patient {
    fn ask<T>(&mut self, question: impl Fn(&mut dyn Prover) -> Result<T, Paused>) -> Option<T> {
        while self.prover.work() <= self.most_work {
            if let Ok(answer) = question(self.prover.as_mut()) {
                return Some(answer);
            }
        }
        None
    }
}

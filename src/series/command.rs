//! Everything that changes a series, and every reason to say no.

use super::round::Round;
use super::{Opponent, PlayAs, Scores, Series};
use crate::computer::Review;
use crate::game::{Game, IllegalMove, Move, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Move),
    ComputerPlays(Move),
    Undo,
    Redo,
    NewGame,
    OpenReview,
    ReviewBack,
    ReviewNext,
    CloseReview,
    TryFromHere,
    SetVariant(Variant),
    SetOpponent(Opponent),
    SetPlayAs(PlayAs),
    ResetScores,
    /// Leaves a guest game for the player's own.
    LeaveGuest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("a game can be reviewed once it is over")]
    NotOver,
    #[error("no review is open")]
    NoReview,
    #[error("there are no more moves that way")]
    NoMoreMoves,
}

impl Series {
    /// Carries out a command. A refused one changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let lineup = self.lineup();
        match command {
            Command::OpenReview => return self.open_review(),
            Command::ReviewBack => return self.step_review(-1),
            Command::ReviewNext => return self.step_review(1),
            Command::CloseReview => {}
            Command::Play(place) => self.play(place, false)?,
            Command::ComputerPlays(place) => self.play(place, true)?,
            Command::Undo => {
                self.table_mut().undo(lineup).then_some(()).ok_or(Refusal::NothingToUndo)?
            }
            Command::Redo => {
                self.table_mut().redo(lineup).then_some(()).ok_or(Refusal::NothingToRedo)?
            }
            Command::NewGame => self.new_game(),
            Command::TryFromHere => self.try_from_here()?,
            Command::SetVariant(variant) => {
                self.guest.take_if(|guest| guest.table.current.game.variant() != variant);
                self.choices.variant = variant;
            }
            Command::SetOpponent(opponent) => {
                self.choices.opponent = opponent;
                if let Some(guest) = &mut self.guest {
                    guest.opponent = opponent;
                }
            }
            Command::SetPlayAs(play_as) => {
                // Alternating starts from the side that the player has now.
                self.table_mut().current.alternate_mark = lineup.own_mark;
                self.choices.play_as = play_as;
            }
            Command::ResetScores => {
                self.banked = Scores::default();
                self.tables.iter_mut().for_each(|table| table.forget_results());
            }
            Command::LeaveGuest => self.guest = None,
        }
        self.review = None;
        Ok(())
    }

    /// Whether a command would be accepted. Trying it on a copy cannot disagree with `apply`.
    pub fn allows(&self, command: Command) -> bool {
        self.clone().apply(command).is_ok()
    }

    fn play(&mut self, place: Move, by_computer: bool) -> Result<(), Refusal> {
        self.check_turn(by_computer)?;
        let scoring = self.guest.is_none().then(|| self.lineup());
        Ok(self.table_mut().play(place, scoring)?)
    }

    pub(super) fn check_turn(&self, by_computer: bool) -> Result<(), Refusal> {
        if self.is_over() {
            Err(IllegalMove::GameOver.into())
        } else if self.computer_to_move().is_some() != by_computer {
            Err(Refusal::OutOfTurn)
        } else {
            Ok(())
        }
    }

    fn new_game(&mut self) {
        let own_mark = self.lineup().own_mark;
        let next_mark = if self.is_over() { own_mark.other() } else { own_mark };
        self.start(Round::new(Game::new(self.game().variant()), next_mark, None));
        self.games_started += 1;

        // A guest stays a guest only for as long as it would displace an unfinished game.
        let variant = self.game().variant();
        let own = &mut self.tables[variant as usize];
        if let Some(guest) = self.guest.take_if(|_| own.current.is_fresh() || own.current.is_over())
        {
            own.rounds().for_each(|round| self.banked.add(round));
            *own = guest.table;
            self.choices.variant = variant;
            self.choices.opponent = guest.opponent;
        }
    }

    fn start(&mut self, round: Round) {
        let own = &mut self.tables[round.game.variant() as usize];
        self.guest.as_mut().map_or(own, |guest| &mut guest.table).replace(round, &mut self.banked);
    }

    fn open_review(&mut self) -> Result<(), Refusal> {
        self.game().position().outcome().ok_or(Refusal::NotOver)?;
        self.review = Review::new(self.game());
        Ok(())
    }

    fn step_review(&mut self, by: isize) -> Result<(), Refusal> {
        let review = self.review.as_mut().ok_or(Refusal::NoReview)?;
        let index =
            review.index().checked_add_signed(by).filter(|&index| index < review.move_count());
        review.go_to(index.ok_or(Refusal::NoMoreMoves)?);
        Ok(())
    }

    /// The finished game keeps its point, and the practice game gets none.
    fn try_from_here(&mut self) -> Result<(), Refusal> {
        let kept = self.review.as_ref().ok_or(Refusal::NoReview)?.index();
        let mut game = self.game().clone();
        while game.moves().len() > kept {
            game.undo();
        }
        self.start(Round::new(game, self.lineup().own_mark, None));
        Ok(())
    }
}

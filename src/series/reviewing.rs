//! Going through the current game, and trying it another way.

use super::{Effect, Entry, Purpose, Refusal, Seats, Series};
use crate::computer::{Analysis, Review};
use crate::game::{Move, Position};

/// Where to go in a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    Back,
    Next,
    First,
    Last,
    /// To the move with so many before it.
    To(usize),
    /// After the last mistake, it goes round to the first.
    NextMistake,
}

#[derive(Clone, Debug)]
pub(super) struct OpenReview {
    review: Review,
    /// Once the player has chosen a move, an analysis that ends must not take them from it.
    is_steered: bool,
}

impl Series {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref().map(|open| &open.review)
    }

    /// The move to draw attention to: the last, or the one under review.
    pub fn featured_move(&self) -> Option<Move> {
        self.review().map(|review| review.step().played).or(self.game().moves().last().copied())
    }

    /// The position after the featured move.
    pub fn shown(&self) -> Position {
        let step = self.review().map(Review::step);
        step.and_then(|step| step.before.play(step.played).ok()).unwrap_or(self.position())
    }

    /// Takes in what an analysis of the current game has found so far.
    pub fn learn(&mut self, analysis: &Analysis) {
        let Some(OpenReview { review, is_steered }) = &mut self.review else { return };
        review.learn(analysis);
        if analysis.is_finished() && !*is_steered {
            review.go_to(review.deciding_index().unwrap_or(review.index()));
        }
    }

    pub(super) fn open_review(&mut self) -> Result<(), Refusal> {
        self.check_advice_is_fair()?;
        let mut review = Review::new(self.game()).ok_or(Refusal::NothingToReview)?;
        review.go_to(review.deciding_index().unwrap_or(0));
        self.review = Some(OpenReview { review, is_steered: false });
        Ok(())
    }

    pub(super) fn jump(&mut self, jump: Jump) -> Result<(), Refusal> {
        let OpenReview { review, is_steered } = self.review.as_mut().ok_or(Refusal::NoReview)?;
        let index = match jump {
            Jump::Back => review.index().checked_sub(1),
            Jump::Next => Some(review.index() + 1),
            Jump::First => Some(0),
            Jump::Last => Some(review.move_count() - 1),
            Jump::To(index) => Some(index),
            Jump::NextMistake => Some(review.next_mistake().ok_or(Refusal::NoMistakes)?),
        };
        let index = index.filter(|&index| index < review.move_count());
        review.go_to(index.ok_or(Refusal::NoMoreMoves)?);
        *is_steered = true;
        Ok(())
    }

    /// The original stays whole, with its point, and the practice game goes beside it.
    pub(super) fn try_from_here(&mut self, instead: Option<Move>) -> Result<Effect, Refusal> {
        let kept = self.review().ok_or(Refusal::NoReview)?.index();
        let mut game = self.game().clone();
        while game.moves().len() > kept {
            game.undo();
        }
        instead.map_or(Ok(()), |place| game.play(place))?;
        let purpose = match self.current.purpose {
            practice @ Purpose::Practice { .. } => practice,
            Purpose::Played | Purpose::Shared => Purpose::Practice { of: Some(self.current.id) },
        };
        let seats = Seats { opponent: self.seats().opponent.local(), ..self.seats() };
        let practice = Entry::new(self.new_id(), game, seats, purpose);
        self.show(practice);
        self.record();
        Ok(instead.map_or(Effect::Done, Effect::Moved))
    }
}

//! Going through the current game, and trying it another way.

use super::{Effect, Entry, GameId, Jump, Purpose, Refusal, Seats, Series};
use crate::computer::{Analysis, Review};
use crate::game::{Move, Position};

#[derive(Clone, Debug)]
pub(super) struct OpenReview {
    review: Review,
    /// Once the player has chosen a move, an analysis that ends must not take them from it.
    is_steered: bool,
    /// The game that was on the screen, if the review is of another.
    left_behind: Option<Box<Entry>>,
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
        let Some(OpenReview { review, is_steered, .. }) = &mut self.review else { return };
        review.learn(analysis);
        if analysis.is_finished() && !*is_steered {
            review.go_to(review.deciding_index().unwrap_or(review.index()));
        }
    }

    /// The game that closing the review would leave on the screen.
    pub fn before_review(&self) -> &Entry {
        let left_behind = self.review.as_ref().and_then(|open| open.left_behind.as_deref());
        left_behind.unwrap_or(&self.current)
    }

    /// A review that is open already stays as it is, with what it has judged.
    pub(super) fn open_review(&mut self) -> Result<(), Refusal> {
        if self.review.is_none() {
            self.check_advice_is_fair()?;
            let review = Review::new(self.game()).ok_or(Refusal::NothingToReview)?;
            self.review = Some(OpenReview { review, is_steered: false, left_behind: None });
            self.record_help();
        }
        Ok(())
    }

    pub(super) fn review_game(&mut self, id: GameId) -> Result<(), Refusal> {
        let entry = self.list.get(id).ok_or(Refusal::NoSuchGame)?.clone();
        if id == self.current.id {
            return self.open_review();
        }
        let left_behind = Some(self.before_review().clone()).filter(|before| before.id != id);
        // On a copy, since the review may yet be refused. It moves no bookmark, as `show` would.
        let mut next = Self {
            current: entry,
            undone: Vec::new(),
            other_game: None,
            review: None,
            ..self.clone()
        };
        next.open_review()?;
        if let Some(open) = &mut next.review {
            open.left_behind = left_behind.map(Box::new);
        }
        *self = next;
        Ok(())
    }

    pub(super) fn close_review(&mut self) {
        let Some(left_behind) = self.review.take().and_then(|open| open.left_behind) else {
            return;
        };
        // It may have been played on or deleted meanwhile, by a friend or in another window.
        match self.list.get(left_behind.id) {
            Some(listed) => self.show(listed.clone()),
            None if left_behind.is_empty() => self.show(*left_behind),
            None => self.show_own_game(),
        }
    }

    pub(super) fn jump(&mut self, jump: Jump) -> Result<(), Refusal> {
        let OpenReview { review, is_steered, .. } =
            self.review.as_mut().ok_or(Refusal::NoReview)?;
        let index = match jump {
            Jump::Back => review.index().checked_sub(1),
            Jump::Next => Some(review.index() + 1),
            Jump::First => Some(0),
            Jump::Last => Some(review.move_count() - 1),
            Jump::To(index) => Some(index),
            Jump::NextMistake if review.is_faultless() => return Err(Refusal::NoMistakes),
            Jump::NextMistake => review.next_mistake(),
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

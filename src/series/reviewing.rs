//! Going through the current game, and trying it another way.

use super::{Effect, Entry, GameId, Jump, Purpose, Refusal, Seats, Series};
use crate::computer::{Analysis, Branch, Explanation, Review, Sketch, turns};
use crate::game::{Move, Position};

#[derive(Clone, Debug)]
pub(super) struct OpenReview {
    review: Review,
    /// Once the player has chosen a move, an analysis that ends must not take them from it.
    is_steered: bool,
    /// The game that was on the screen, if the review is of another.
    left_behind: Option<Box<Entry>>,
    line: Option<OpenLine>,
}

/// What could have followed the open mistake or the better move, as far as it has been stepped through.
#[derive(Clone, Debug)]
pub struct OpenLine {
    pub explanation: Explanation,
    pub branch: Branch,
    /// How many of its moves are on the board.
    pub made: usize,
    /// The last of those, and the position after it.
    shown: (Move, Position),
}

impl OpenLine {
    fn new(explanation: Explanation, branch: Branch, made: usize) -> Option<Self> {
        let mut moves = turns(explanation.start, explanation.branch(branch));
        let (before, place) = moves.nth(made.checked_sub(1)?)?;
        let shown = (place, before.play(place).ok()?);
        drop(moves);
        Some(Self { explanation, branch, made, shown })
    }
}

impl OpenReview {
    fn new(review: Review, is_steered: bool) -> Self {
        Self { review, is_steered, left_behind: None, line: None }
    }

    pub fn sketch(&self) -> Sketch {
        let step = self.review.step();
        match (&self.line, &step.mistake, step.explanation()) {
            (Some(line), ..) => line.explanation.sketch_of(line.branch, line.made),
            (None, Some(mistake), Some(explanation)) => {
                Sketch { ticked: mistake.better.clone(), ..explanation.sketch_of_harm() }
            }
            _ => Sketch::default(),
        }
    }
}

impl Series {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref().map(|open| &open.review)
    }

    pub fn open_line(&self) -> Option<&OpenLine> {
        self.review.as_ref()?.line.as_ref()
    }

    /// A review begins with its summary, over the move that decided the game.
    pub fn shows_summary(&self) -> bool {
        self.review.as_ref().is_some_and(|open| !open.is_steered && open.review.is_fully_judged())
    }

    /// The move to draw attention to: the last, or the one under review.
    pub fn featured_move(&self) -> Option<Move> {
        if let Some(OpenLine { shown: (place, _), .. }) = self.open_line() {
            return Some(*place);
        }
        self.review().map(|review| review.step().played).or(self.game().moves().last().copied())
    }

    /// The position after the featured move.
    pub fn shown(&self) -> Position {
        if let Some(OpenLine { shown: (_, position), .. }) = self.open_line() {
            return *position;
        }
        let step = self.review().map(Review::step);
        step.and_then(|step| step.before.play(step.played).ok()).unwrap_or(self.position())
    }

    /// The work of judging the current game.
    pub fn analysis(&self) -> Analysis {
        Analysis::new(self.game())
            .with_hints_at(self.current.proven_hints.iter().copied().collect())
    }

    /// Takes in what an analysis of the current game has found so far.
    pub fn learn(&mut self, analysis: &Analysis) {
        let Some(OpenReview { review, is_steered, .. }) = &mut self.review else { return };
        review.learn(analysis);
        if analysis.is_finished() && !*is_steered {
            review.go_to(review.deciding_index().unwrap_or(review.index()));
        }
        self.record_accuracy();
    }

    /// The game that closing the review would leave on the screen.
    pub fn before_review(&self) -> &Entry {
        let left_behind = self.review.as_ref().and_then(|open| open.left_behind.as_deref());
        left_behind.unwrap_or(&self.current)
    }

    /// A review that is open already stays as it is, with what it has judged.
    pub(super) fn open_review(&mut self) -> Result<(), Refusal> {
        if self.current.purpose == Purpose::Exercise {
            return Err(Refusal::InExercise);
        }
        if self.review.is_none() {
            self.check_advice_is_fair()?;
            let review = Review::new(self.game()).ok_or(Refusal::NothingToReview)?;
            self.review = Some(OpenReview::new(review, false));
            self.hint = None;
            self.record_help();
            self.record_accuracy();
        }
        Ok(())
    }

    /// Takes up a review of the current game where it was left.
    pub(super) fn reopen_review(&mut self, review: Review) {
        self.review = Some(OpenReview::new(review, true));
    }

    /// The same after a launch. An analysis always finds the same, so only the place is saved.
    pub(super) fn resume_review(&mut self, id: GameId, index: usize) {
        // The game may be gone or shorter by now, and then there is nothing to take up.
        // A review that was left at its first move may not have been judged yet, and starts again.
        if self.review_game(id).is_ok() && index > 0 {
            let _ = self.jump(Jump::To(index));
        }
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
            exercise: None,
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
            None if left_behind.is_empty() && left_behind.purpose != Purpose::Exercise => {
                self.show(*left_behind)
            }
            None => self.show_own_game(),
        }
    }

    pub(super) fn jump(&mut self, jump: Jump) -> Result<(), Refusal> {
        let shows_summary = self.shows_summary();
        let OpenReview { review, is_steered, line, .. } =
            self.review.as_mut().ok_or(Refusal::NoReview)?;
        let index = match (jump, &*line) {
            (Jump::Line(branch), _) => {
                let explanation = review.step().explanation().ok_or(Refusal::NoLine)?;
                // The move that was played is on the board already.
                let made = if branch == Branch::Worse { 2 } else { 1 };
                *line = Some(OpenLine::new(explanation, branch, made).ok_or(Refusal::NoLine)?);
                *is_steered = true;
                return Ok(());
            }
            (Jump::Next, Some(open)) => {
                let next = OpenLine::new(open.explanation.clone(), open.branch, open.made + 1);
                *line = Some(next.ok_or(Refusal::NoMoreMoves)?);
                return Ok(());
            }
            (Jump::Back, Some(open)) => {
                let back = OpenLine::new(open.explanation.clone(), open.branch, open.made - 1);
                *line = back.filter(|back| back.made > 1 || back.branch == Branch::Better);
                return Ok(());
            }
            (Jump::Comment, _) => Some(review.index()),
            (Jump::Next, None) if shows_summary => Some(review.index()),
            (Jump::NextMistake, _) if shows_summary && review.step().mistake.is_some() => {
                Some(review.index())
            }
            (Jump::Back, None) => review.index().checked_sub(1),
            (Jump::Next, None) => Some(review.index() + 1),
            (Jump::First, _) => Some(0),
            (Jump::Last, _) => Some(review.move_count() - 1),
            (Jump::To(index), _) => Some(index),
            (Jump::NextMistake, _) if review.is_faultless() => return Err(Refusal::NoMistakes),
            (Jump::NextMistake, _) => review.next_mistake(),
        };
        let index = index.filter(|&index| index < review.move_count());
        review.go_to(index.ok_or(Refusal::NoMoreMoves)?);
        (*is_steered, *line) = (true, None);
        Ok(())
    }

    /// The original stays whole, with its point, and the practice game goes beside it.
    pub(super) fn try_from_here(&mut self, instead: Option<Move>) -> Result<Effect, Refusal> {
        let review = self.review().ok_or(Refusal::NoReview)?;
        let (kept, step) = (review.index(), review.step().clone());
        let mut game = self.game().clone();
        while game.moves().len() > kept {
            game.undo();
        }
        instead.map_or(Ok(()), |place| game.play(place))?;
        let purpose = match self.current.purpose {
            practice @ Purpose::Practice { .. } => practice,
            _ => Purpose::Practice { of: Some(self.current.id) },
        };
        let seats = Seats { opponent: self.seats().opponent.local(), ..self.seats() };
        let practice = Entry::new(self.new_id(), game, seats, purpose);
        self.show(practice);
        self.start_trial(step, kept);
        self.record();
        Ok(instead.map_or(Effect::Done, Effect::Moved))
    }
}

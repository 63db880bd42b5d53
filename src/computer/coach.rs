//! Hints and reviews in words. The window and the terminal both take them from here.

use std::fmt;

use super::{
    Comment, Hint, Lead, Missed, Mistake, Prospect, Reason, Review, ReviewStep, Severity,
    Situation, is_solved,
};
use crate::game::{Mark, Move};
use crate::language::{Phrase, Who, say};

/// What each side is called.
type Naming<'a> = &'a dyn Fn(Mark) -> Who;

fn by_mark(mark: Mark) -> Who {
    Who::Named(mark.into())
}

impl Hint {
    /// `keys` is what the player has to press for the move.
    pub(crate) fn phrase(&self, keys: Phrase, who: Naming) -> Phrase {
        let length = self.position.description().run_length;
        let run = say!("run", length = length);
        if (self.reason, self.prospect) == (Reason::Blocks, Some(Prospect::Loss)) {
            return say!("hint-blocks-in-vain", keys = keys, run = run);
        }
        let advice = match self.situation() {
            Some(Situation::FirstMove) => say!("hint-first-move", keys = keys),
            Some(Situation::OnlyMove) => say!("hint-only-move", keys = keys),
            None => self.reason.phrase(keys, length),
        };
        match self.prospect {
            None => advice.then(self.chances.lead().phrase(who)),
            Some(Prospect::Loss) if self.reason != Reason::NothingSaves => {
                advice.then(say!("hint-but-lost"))
            }
            // The reason has already said who is ahead.
            Some(_) => advice,
        }
    }
}

impl Reason {
    fn phrase(self, keys: Phrase, length: usize) -> Phrase {
        let run = say!("run", length = length);
        match self {
            Self::Wins => say!("hint-wins", keys = keys),
            Self::Blocks => say!("hint-blocks", keys = keys, run = run),
            Self::TwoThreats => say!("hint-two-threats", keys = keys),
            Self::ForcedWin => say!("hint-forced-win", keys = keys),
            Self::StopsFork => say!("hint-stops-fork", keys = keys),
            Self::KeepsDraw => say!("hint-keeps-draw", keys = keys),
            Self::NothingSaves => say!("hint-nothing-saves", keys = keys),
            Self::BestFound => say!("hint-best-found", keys = keys),
            Self::ThreatensGame => say!("hint-threatens-game", keys = keys),
            Self::TakesBoard => say!("hint-takes-board", keys = keys),
            Self::BlocksGame => say!("hint-blocks-game", keys = keys),
            Self::BlocksBoard => say!("hint-blocks-board", keys = keys),
            Self::ThreatensBoard => say!("hint-threatens-board", keys = keys),
            Self::SendsSafely => say!("hint-sends-safely", keys = keys),
            Self::AvoidsLoss => say!("hint-avoids-loss", keys = keys),
            Self::MakesFour => say!("hint-makes-four", keys = keys, length = length),
            Self::MakesOpenThree => say!("hint-makes-open-three", keys = keys, length = length),
            Self::BlocksOpenThree => say!("hint-blocks-open-three", keys = keys, length = length),
            Self::ForcingMoves => say!("hint-forcing-moves", keys = keys),
        }
    }
}

impl Lead {
    fn phrase(self, who: Naming) -> Phrase {
        match self {
            Self::Even => say!("lead-even"),
            Self::Slight(mark) => say!("lead-slight").about(who(mark)),
            Self::Clear(mark) => say!("lead-clear").about(who(mark)),
        }
    }
}

impl Review {
    /// The comment on the open move.
    pub(crate) fn phrase(&self, who: Naming) -> Phrase {
        let step = self.step();
        let (mark, place) = (step.before.turn(), step.played);
        let played = say!("comment-played", mark = mark, place = place);
        match self.comment() {
            Comment::Won => say!("comment-won", mark = mark, place = place),
            Comment::NotJudged => played,
            Comment::MissedBlock { block, lost_from_the_start } => {
                let missed =
                    say!("comment-missed-block", mark = mark, place = place, block = block);
                if lost_from_the_start {
                    missed.then(say!("lost-from-the-start"))
                } else {
                    missed.then(say!("nothing-saves"))
                }
            }
            Comment::WinsFromTheStart => {
                say!("comment-wins-from-the-start", mark = mark, place = place)
            }
            Comment::LostFromTheStart => played.then(say!("lost-from-the-start")),
            Comment::Faultless if step.is_certain() => played.then(say!("faultless-proven")),
            Comment::Faultless => played.then(say!("faultless-found")),
            Comment::KeepsWin => say!("comment-keeps-win", mark = mark, place = place),
            Comment::KeepsDraw => say!("comment-keeps-draw", mark = mark, place = place),
            Comment::NothingSaves => played.then(say!("nothing-saves")),
            Comment::Fine => {
                let lead = step.chances_after.map(|chances| chances.lead().phrase(who));
                say!("comment-fine", mark = mark, place = place).then(lead.unwrap_or_default())
            }
            Comment::Mistake { mistake, decided } => Phrase::Sentences(vec![
                step.verdict(mistake, decided),
                step.harm(mistake),
                step.remedy(mistake),
            ]),
        }
    }
}

impl ReviewStep {
    /// A solved board can state as fact what a search only believes.
    fn is_certain(&self) -> bool {
        is_solved(self.before.variant())
    }

    fn verdict(&self, mistake: &Mistake, decided: bool) -> Phrase {
        let (mark, place) = (self.before.turn(), self.played);
        if decided {
            return say!("comment-decided", mark = mark, place = place);
        }
        if self.is_certain() {
            return say!("comment-slip", mark = mark, place = place);
        }
        match mistake.severity {
            Severity::Inaccuracy => say!("comment-inaccuracy", mark = mark, place = place),
            Severity::Mistake => say!("comment-mistake", mark = mark, place = place),
            Severity::Blunder => say!("comment-blunder", mark = mark, place = place),
        }
    }

    fn harm(&self, mistake: &Mistake) -> Phrase {
        // On a solved board, the remedy already says that a forced result was thrown away.
        if self.is_certain() && matches!(mistake.missed, Missed::ForcedWin | Missed::GivesForcedWin)
        {
            return Phrase::NONE;
        }
        let mover = self.before.turn();
        let fall = match (self.chances_before, self.chances_after, &self.slip) {
            (Some(from), Some(to), None) => {
                say!("chances-fell", from = from.of(mover), to = to.of(mover))
            }
            _ => Phrase::NONE,
        };
        fall.then(mistake.missed.phrase(self.before.description().run_length))
    }

    fn remedy(&self, mistake: &Mistake) -> Phrase {
        let moves = any_of(&mistake.better);
        match self.slip.as_ref().filter(|_| self.is_certain()).map(|slip| slip.had) {
            Some(Prospect::Win) => say!("better-keeps-win", moves = moves),
            Some(Prospect::Draw) => say!("better-keeps-draw", moves = moves),
            Some(Prospect::Loss) | None => say!("better-found", moves = moves),
        }
    }
}

impl Missed {
    /// `length` is how many in a row win.
    fn phrase(self, length: usize) -> Phrase {
        match self {
            Self::Win => say!("missed-win"),
            Self::GivesGame => say!("missed-gives-game"),
            Self::ForcedWin => say!("missed-forced-win"),
            Self::GivesForcedWin => say!("missed-gives-forced-win"),
            Self::GivesBoard(board) => say!("missed-gives-board", board = board),
            Self::GivesFreeChoice => say!("missed-gives-free-choice"),
            Self::Board(board) => say!("missed-board", board = board),
            Self::Block(board) => say!("missed-block", board = board),
            Self::GameThreat => say!("missed-game-threat"),
            Self::SendsTo(board) => say!("missed-sends-to", board = board),
            Self::StrongerMove => say!("missed-stronger-move"),
            Self::OpenThree => say!("missed-open-three", length = length),
            Self::TwoThreats => say!("missed-two-threats"),
            Self::GivesTwoThreats => say!("missed-gives-two-threats"),
        }
    }
}

/// `5`, `5 or 7`, `1, 5 or 7`.
fn any_of(places: &[Move]) -> Phrase {
    let Some((&last, others)) = places.split_last() else { return Phrase::NONE };
    let others = others.iter().copied().map(Phrase::from);
    match others.reduce(|list, next| say!("list-more", list = list, next = next)) {
        Some(list) => say!("list-or", list = list, last = last),
        None => last.into(),
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase(self.place.into(), &by_mark).fmt(f)
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase(&by_mark).fmt(f)
    }
}

impl fmt::Display for Lead {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase(&by_mark).fmt(f)
    }
}

impl fmt::Display for Missed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // With no board to go by, shapes have the names of five in a row.
        self.phrase(5).fmt(f)
    }
}
